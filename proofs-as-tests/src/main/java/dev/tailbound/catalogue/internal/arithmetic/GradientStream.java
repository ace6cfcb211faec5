package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Gradients that come from no objective, and so can have any length and pattern. No entry exceeds
 * 1.
 */
public record GradientStream(int dimension, int steps, Pattern pattern, int seed) {
  /** What the gradients are like. In each of the first four, one gradient in eight is zero. */
  public enum Pattern {
    /** The entries are of about one size. */
    DENSE,
    /** About four entries are not zero. */
    FEW,
    /** The same, with a size that jumps by up to 2^60 from step to step. */
    JUMPING,
    /** The entries of one gradient span 2^60. */
    SPREAD,
    /** All but the first gradient are zero. */
    FADING,
    /** Every second gradient is the one before times −1/2, but for one part in 2^20. */
    CANCELLING,
    /** One entry is 1, and the square of any other is lost when a float adds it to 1. */
    LOPSIDED
  }

  public static Arbitrary<GradientStream> arbitrary(
      Arbitrary<Integer> dimensions, int mostSteps, Pattern... patterns) {
    return Combinators.combine(
            dimensions,
            Reals.integers(1, mostSteps),
            Arbitraries.<Pattern>of(patterns),
            Reals.integers(0, 9999))
        .<GradientStream>as(GradientStream::new);
  }

  /** Returns a point to start from. */
  public double @Primal [] point() {
    return Vectors.times(1, new SplittableRandom(~seed).doubles(dimension, -1, 1).toArray());
  }

  public List<double @Dual []> gradients() {
    RandomGenerator random = new SplittableRandom(seed);
    List<double @Dual []> all = new ArrayList<>();
    for (int t = 0; t < steps; t++) {
      double @Dual [] g = Vectors.zeros(dimension);
      double size =
          random.nextInt(8) == 0
              ? 0
              : Math.scalb(1.0, -random.nextInt(pattern == Pattern.JUMPING ? 60 : 4));
      for (int i = 0; i < dimension; i++) {
        double entry = random.nextDouble(-1, 1);
        g[i] =
            switch (pattern) {
              case DENSE -> size * entry;
              case FEW, JUMPING -> random.nextInt(dimension) < 4 ? size * entry : 0;
              case SPREAD -> size * Math.scalb(entry, -random.nextInt(60));
              case FADING -> t == 0 ? entry : 0;
              case CANCELLING -> t % 2 == 0 ? entry : all.get(t - 1)[i] * (0x1p-20 * entry - 0.5);
              case LOPSIDED -> i == 0 ? 1 : Math.copySign(0x1.fp-13, entry);
            };
      }
      all.add(g);
    }
    return all;
  }
}
