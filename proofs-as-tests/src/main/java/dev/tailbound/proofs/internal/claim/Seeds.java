package dev.tailbound.proofs.internal.claim;

import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** Gives every case and trial a stream of its own, so that each can be replayed alone. */
public final class Seeds {
  private Seeds() {}

  /** Returns the seed of one index under a parent seed. */
  public static long derive(long seed, long index) {
    return scramble(scramble(seed) + index);
  }

  /** Returns a generator whose {@code nextLong} is the same on every JVM. */
  public static RandomGenerator generator(long seed) {
    UniformRandomProvider source = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    return source::nextLong;
  }

  private static long scramble(long value) {
    return RandomSource.SPLIT_MIX_64.create(value).nextLong();
  }
}
