package dev.tailbound.burnin.internal;

import java.util.Random;
import java.util.SplittableRandom;

/** The uses of randomness. Each draw depends on its seed and index alone, so runs can resume. */
enum Draws {
  WEIGHTS(1),
  TRAINING(2),
  HELD_OUT(3),
  PROBE(4);

  private final long salt;

  Draws(long salt) {
    this.salt = salt;
  }

  /** {@link Random} has a specified algorithm, so every JDK gives the same draws. */
  Random random(long seed, long index) {
    return new Random(mix(mix(mix(salt) + seed) + index));
  }

  private static long mix(long value) {
    return new SplittableRandom(value).nextLong();
  }
}
