package dev.tailbound.proofs.internal.common;

import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Gives every case and trial a stream of its own, so that each can be replayed alone. */
public final class Seeds {
  public static final String PROPERTY = "tailbound.seed";

  private Seeds() {}

  /** Returns the seed that the system property gives, or 1. A misspelt one is refused. */
  public static long fromSystemProperty() {
    String given = System.getProperty(PROPERTY, "1");
    try {
      return Long.parseLong(given);
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException(
          "-D" + PROPERTY + " must be a whole number, but is " + given, e);
    }
  }

  /** Returns the seed of one index under a parent seed. */
  public static long derive(long seed, long index) {
    return scramble(scramble(seed) + index);
  }

  /** Returns a generator whose {@code nextLong} is the same on every JVM. */
  public static RandomGenerator generator(long seed) {
    UniformRandomProvider source = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    return source::nextLong;
  }

  /** Returns a uniform draw from (0, 1], whose negative powers are finite whatever the bits. */
  public static double uniform(RandomGenerator random) {
    return ((random.nextLong() >>> 11) + 1) * 0x1p-53;
  }

  private static long scramble(long value) {
    return RandomSource.SPLIT_MIX_64.create(value).nextLong();
  }
}
