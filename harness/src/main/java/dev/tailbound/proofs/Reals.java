package dev.tailbound.proofs;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Doubles with all 53 bits in use. jqwik's own have two decimals, and hide rounding faults. */
public final class Reals {
  private static final long FRACTIONS = 1L << 52;

  private Reals() {}

  /** Returns uniform integers, which shrink towards zero. jqwik's own favour small ones. */
  public static Arbitrary<Integer> integers(int from, int to) {
    return Arbitraries.integers().between(from, to).withDistribution(RandomDistribution.uniform());
  }

  /** Returns uniform numbers in the closed interval, which shrink towards {@code from}. */
  public static Arbitrary<Double> between(double from, double to) {
    return Arbitraries.longs()
        .between(0, FRACTIONS)
        .withDistribution(RandomDistribution.uniform())
        .<Double>map(k -> k == FRACTIONS ? to : from + (to - from) * ((double) k / FRACTIONS));
  }

  /** Returns f·2^e for f in [1, 2) and e uniform in the range. They shrink towards 1. */
  public static Arbitrary<Double> magnitudes(int lowestExponent, int highestExponent) {
    return Combinators.combine(
            integers(lowestExponent, highestExponent), between(1, Math.nextDown(2.0)))
        .<Double>as((exponent, fraction) -> Math.scalb(fraction, exponent));
  }

  /** Returns such magnitudes with either sign, and now and then 0.0 or −0.0. */
  public static Arbitrary<Double> signed(int lowestExponent, int highestExponent) {
    return withSigns(magnitudes(lowestExponent, highestExponent));
  }

  private static Arbitrary<Double> withSigns(Arbitrary<Double> magnitudes) {
    Arbitrary<Double> signs =
        Arbitraries.<Double>frequency(
            Tuple.of(1, 0.0), Tuple.of(1, -0.0), Tuple.of(9, 1.0), Tuple.of(9, -1.0));
    return Combinators.combine(signs, magnitudes).<Double>as((sign, size) -> sign * size);
  }

  /**
   * Returns k·2^e for k from 1 to 15. A failure that shrinks on these stays readable, and does not
   * dwindle to the size of a rounding error.
   */
  public static Arbitrary<Double> roundMagnitudes(int lowestExponent, int highestExponent) {
    return Combinators.combine(integers(lowestExponent, highestExponent), integers(1, 15))
        .<Double>as((exponent, whole) -> Math.scalb((double) whole, exponent));
  }

  /** Returns such numbers with either sign, and now and then a zero. */
  public static Arbitrary<Double> roundSigned(int lowestExponent, int highestExponent) {
    return withSigns(roundMagnitudes(lowestExponent, highestExponent));
  }

  /** Returns finite doubles of every size, subnormal ones too. */
  public static Arbitrary<Double> anyFinite() {
    return signed(Double.MIN_EXPONENT - 52, Double.MAX_EXPONENT);
  }

  /** Returns primal exponents in (1, 2], whose duals the theorems accept. */
  public static Arbitrary<Double> smoothPrimalExponents() {
    return Arbitraries.<Double>oneOf(
        Arbitraries.<Double>of(2.0, 1.5, 1.25, 1.01), between(1.02, 2));
  }

  /** Returns primal exponents from 1 to ∞. */
  public static Arbitrary<Double> primalExponents() {
    return Arbitraries.<Double>oneOf(
        smoothPrimalExponents(),
        Arbitraries.<Double>of(2.0, 1.0, 3.0, Double.POSITIVE_INFINITY),
        between(1, 12));
  }
}
