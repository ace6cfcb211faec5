package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a replay knows of a run before one of its steps. Immutable. */
public final class Memory {
  /** The steps so far, with those that were skipped. */
  final long lines;

  /** The steps that the optimiser has counted. */
  final long count;

  final Enclosure momentum;

  /** The root of Adam's second moment. */
  final Enclosure root;

  final double @Primal @Nullable [] iterate;

  /** The iterate before that, where an extrapolation needs it. */
  final double @Primal @Nullable [] previous;

  Memory(
      long lines,
      long count,
      Enclosure momentum,
      Enclosure root,
      double @Primal @Nullable [] iterate,
      double @Primal @Nullable [] previous) {
    this.lines = lines;
    this.count = count;
    this.momentum = momentum;
    this.root = root;
    this.iterate = iterate;
    this.previous = previous;
  }

  /** Without a starting point or a first query, the first move goes unchecked. */
  public static Memory atStart(int dimension, double @Primal @Nullable [] start) {
    Enclosure zero = Enclosure.zero(dimension);
    return new Memory(0, 0, zero, zero, start, start);
  }

  public long lines() {
    return lines;
  }

  public double[] momentum() {
    return momentum.mid;
  }

  /** Returns the point from which the step starts, if it is known. */
  public double @Primal @Nullable [] before(LoggedStep step) {
    return iterate != null ? iterate : step.query;
  }

  Memory afterSkip(LoggedStep step) {
    return new Memory(lines + 1, count, momentum, root, step.iterate, previous);
  }

  Memory reset(boolean keepsCount, boolean keepsMoments) {
    Enclosure zero = Enclosure.zero(momentum.mid.length);
    return new Memory(
        lines,
        keepsCount ? count : 0,
        keepsMoments ? momentum : zero,
        keepsMoments ? root : zero,
        iterate,
        previous);
  }
}
