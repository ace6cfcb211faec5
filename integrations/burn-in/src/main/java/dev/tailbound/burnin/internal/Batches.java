package dev.tailbound.burnin.internal;

import java.util.Random;

/** What a run trains on. */
enum Batches {
  CLEAN("clean"),

  /**
   * One batch in 50 adds to its loss that of random labels, times a weight with a Pareto tail. The
   * weight's sign is random, so the gradient keeps its mean and only its noise changes.
   */
  CORRUPTED("corrupted");

  static final double CORRUPTED_SHARE = 0.02;
  static final double LEAST_WEIGHT = 10;
  static final double TAIL_INDEX = 1.5;

  final String key;

  Batches(String key) {
    this.key = key;
  }

  /** Draws the weight of the random labels, which is 0 for a clean batch. */
  double weightOfRandomLabels(Random random) {
    if (this == CLEAN || random.nextDouble() >= CORRUPTED_SHARE) {
      return 0;
    }
    double size = LEAST_WEIGHT * StrictMath.pow(1 - random.nextDouble(), -1 / TAIL_INDEX);
    return random.nextBoolean() ? size : -size;
  }
}
