package dev.tailbound.bench;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.net.InetAddress;
import java.net.Socket;
import java.util.concurrent.TimeUnit;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/** Times one contender on one piece of work, and fails if its compiled step allocates. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 100, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(
    iterations = Entrant.TURNS,
    time = Entrant.TURN_MILLIS,
    timeUnit = TimeUnit.MILLISECONDS)
public class StepBenchmark {
  private static final long SILENCE_NANOS = 250_000_000;
  private static final long LONGEST_COMPILATION_NANOS = 30_000_000_000L;

  @Param("TAILBOUND")
  public String contender = "TAILBOUND";

  @Param("nsgd:float:65536:2.0:1")
  public String work = "nsgd:float:65536:2.0:1";

  /** Where a {@link JmhFork} gives out the turns, or 0 to run without waiting. */
  @Param("0")
  public int turnPort;

  private @Nullable Socket link;

  private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @SuppressWarnings("nullness:initialization.field.uninitialized") // JMH calls start() first.
  private Stepper stepper;

  private int batch;
  private boolean timed;

  /**
   * Steps until the JIT compiler falls silent and, since vectors are boxed before, allocation ends.
   */
  @Setup
  public void start() throws IOException {
    link = turnPort == 0 ? null : new Socket(InetAddress.getLoopbackAddress(), turnPort);
    Work parsed = Work.parse(work);
    stepper = Contender.valueOf(contender).start(parsed);
    stepper.load(parsed.gradient(Work.CHECK_STEPS - 1));
    stepper.prepareForTiming();
    long began = System.nanoTime();
    // Small steps come in batches, which for sparse ones include a fold.
    batch = contender.equals("SPARSE") ? 3000 : Math.max(2, 1_000_000 / parsed.dimension());
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    long compiling = -1;
    for (long lastBusy = began; System.nanoTime() - lastBusy < SILENCE_NANOS; ) {
      if (bytesAllocated() > 0 || compiler.getTotalCompilationTime() > compiling + 10) {
        compiling = compiler.getTotalCompilationTime();
        lastBusy = System.nanoTime();
      }
      if (System.nanoTime() - began > LONGEST_COMPILATION_NANOS) {
        throw new IllegalStateException(contender + " never stops allocating on " + work);
      }
    }
  }

  @Setup(Level.Iteration)
  public void startTurn(IterationParams iteration) throws IOException {
    if (iteration.getType() == IterationType.MEASUREMENT) {
      awaitTurn();
      // The other contenders have had the cache.
      stepper.step();
    }
  }

  private void awaitTurn() throws IOException {
    Socket host = link;
    if (host != null) {
      host.getOutputStream().write(0);
      if (host.getInputStream().read() < 0) {
        throw new IOException("the suite has stopped");
      }
    }
  }

  @Benchmark
  public void step() {
    stepper.step();
  }

  @TearDown
  public void requireNoAllocation() throws IOException {
    awaitTurn();
    timed = true;
    long bytes = Math.min(bytesAllocated(), bytesAllocated());
    if (bytes > 0) {
      throw new IllegalStateException(contender + " allocates " + bytes + " bytes on " + work);
    }
  }

  private long bytesAllocated() {
    long others = bytesOfOtherThreads();
    long own = threads.getCurrentThreadAllocatedBytes();
    for (int t = 0; t < batch; t++) {
      stepper.step();
    }
    return (threads.getCurrentThreadAllocatedBytes() - own) + (bytesOfOtherThreads() - others);
  }

  private long bytesOfOtherThreads() {
    long bytes = 0;
    for (ThreadInfo thread : threads.dumpAllThreads(false, false, 0)) {
      // A minor loop may start its warm-up late, which is no part of a step.
      if (thread.getThreadName().matches(timed ? "tailbound-[0-9]+" : "tailbound-.*")) {
        bytes += threads.getThreadAllocatedBytes(thread.getThreadId());
      }
    }
    return bytes;
  }
}
