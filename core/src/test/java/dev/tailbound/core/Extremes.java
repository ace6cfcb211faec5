package dev.tailbound.core;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.arbitraries.DoubleArbitrary;

/** Vectors from the whole range of a precision. jqwik's own doubles have two decimals. */
final class Extremes {
  /** Each size is a significand times a power of two, placed within the precision's range. */
  record Recipe(double place, List<Size> sizes, int length, long shuffle) {
    <V> V in(Space<V> space) {
      int lowest = Spaces.isFloat(space) ? -149 : -1074;
      int highest = Spaces.isFloat(space) ? 127 : 1023;
      Random random = new Random(shuffle);
      V v = space.zeros(length);
      for (int i = 0; i < length; i++) {
        Size size = sizes.get(random.nextInt(sizes.size()));
        int exponent = (int) (lowest + (place - size.drop()) * (highest - lowest));
        double entry = Math.scalb(size.significand(), exponent);
        space.set(v, i, random.nextBoolean() ? entry : -entry);
      }
      return v;
    }
  }

  /** The drop is the share of the range of exponents by which it lies below the vector's place. */
  record Size(double significand, double drop) {}

  private Extremes() {}

  static Arbitrary<Recipe> vectors() {
    DoubleArbitrary share = Arbitraries.doubles().between(0, 1).ofScale(4);
    Arbitrary<Double> anywhere = share.withDistribution(RandomDistribution.uniform());
    Arbitrary<Size> size =
        Combinators.combine(
                Arbitraries.doubles().between(1, 1.9999998).ofScale(15),
                Arbitraries.oneOf(Arbitraries.of(0.0, 0.001, 0.01), share))
            .as(Size::new);
    return Combinators.combine(
            Arbitraries.oneOf(anywhere, Arbitraries.of(0.0, 0.01, 0.05, 0.5, 0.999, 1.0)),
            size.list().ofMinSize(1).ofMaxSize(4),
            Arbitraries.of(1, 2, 3, 17, 33, 70),
            Arbitraries.longs())
        .as(Recipe::new);
  }
}
