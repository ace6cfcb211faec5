package dev.tailbound.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;

/** A whole run in a new JVM, from its launch to its exit. */
final class FreshRun implements Entrant {
  /** Fewer than others take, since each is a launch. */
  static final int LAUNCHES = 5;

  private final List<String> command = new ArrayList<>();
  private final LongSummaryStatistics nanos = new LongSummaryStatistics();

  FreshRun(Contender contender, Work work) {
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            FreshRun.class.getName(),
            contender.name(),
            work.toString()));
  }

  /** Takes the contender and the work. */
  public static void main(String[] args) {
    Work work = Work.parse(args[1]);
    Stepper stepper = Contender.valueOf(args[0]).start(work);
    stepper.load(work.gradient(Work.CHECK_STEPS - 1));
    for (int t = work.count(); t > 0; t--) {
      stepper.step();
    }
  }

  @Override
  public void takeTurn() throws IOException {
    long began = System.nanoTime();
    Process run =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
    if (run.onExit().join().exitValue() != 0) {
      throw new IOException(String.join(" ", command) + " failed");
    }
    nanos.accept(System.nanoTime() - began);
  }

  @Override
  public double finish() {
    return nanos.getAverage();
  }
}
