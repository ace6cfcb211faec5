package dev.tailbound.core.internal.kernel;

import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Decides whether a loop takes its vector form or its plain one. The bits are the same, so only the
 * speed depends on it.
 *
 * <p>The Vector API is up to fifty times slower than plain loops until the optimising compiler has
 * seen it. So a warming gate stays shut at first. Once a loop has done enough work to repay it, a
 * daemon thread rehearses the vector form, and opens the gate when that has become the faster.
 */
final class VectorGate {
  static final VectorGate OPEN = new VectorGate(null, true);
  static final VectorGate SHUT = new VectorGate(null, false);

  /** The work after which a rehearsal is worth its cost: some tens of milliseconds. */
  private static final long WORK_BEFORE = 1 << 26;

  private static final int CALLS_TIMED = 64;
  private static final int WINS_NEEDED = 3;
  private static final long LONGEST_NANOS = 30_000_000_000L;

  /** Null for a gate that never changes. */
  private final @Nullable Precision precision;

  // Threads race on both arrays, which can only delay a gate or repeat a rehearsal.
  private final boolean[] open = new boolean[VectorTask.values().length];
  private final long[] work = new long[open.length];

  private VectorGate(@Nullable Precision precision, boolean opened) {
    this.precision = precision;
    Arrays.fill(open, opened);
  }

  static VectorGate warming(Precision precision) {
    return new VectorGate(precision, false);
  }

  /** Whether the loop is to take its vector form for these terms. */
  @SuppressWarnings({
    "index",
    "EnumOrdinal"
  }) // Both arrays have a place for every task, and a map is slower.
  boolean admits(VectorTask task, long terms) {
    int at = task.ordinal();
    if (open[at]) {
      return true;
    }
    if (precision != null && (work[at] += task.cost * terms) >= WORK_BEFORE) {
      work[at] = Long.MIN_VALUE;
      Thread thread = new Thread(() -> open[at] = rehearse(task), "tailbound-warm-up");
      thread.setDaemon(true);
      thread.start();
    }
    return false;
  }

  private boolean rehearse(VectorTask task) {
    IntConsumer vector = rehearsal(task, OPEN);
    IntConsumer plain = rehearsal(task, SHUT);
    long plainNanos = Long.MAX_VALUE;
    int wins = 0;
    for (long began = System.nanoTime(); System.nanoTime() - began < LONGEST_NANOS; ) {
      plainNanos = Math.min(plainNanos, nanos(plain));
      long vectorNanos = nanos(vector);
      wins = vectorNanos < plainNanos ? wins + 1 : 0;
      if (wins == WINS_NEEDED) {
        return true;
      }
      // The compiler and the run itself may need this core.
      LockSupport.parkNanos(1_000_000 + Math.min(4 * vectorNanos, 20_000_000));
    }
    return false;
  }

  private IntConsumer rehearsal(VectorTask task, VectorGate gate) {
    return precision == Precision.FLOAT
        ? task.<float[]>rehearsal(new SimdFloatLoops(gate))
        : task.<double[]>rehearsal(new SimdDoubleLoops(gate));
  }

  private static long nanos(IntConsumer loop) {
    long began = System.nanoTime();
    for (int round = 0; round < CALLS_TIMED; round++) {
      loop.accept(round);
    }
    return System.nanoTime() - began;
  }
}
