package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.proofs.internal.common.Seeds;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.analysis.integration.IterativeLegendreGaussIntegrator;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.special.Gamma;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NoiseTest {
  private static final int DRAWS = 200_000;

  /** By Hoeffding, a mean of terms in [−1, 1] strays this far with probability below 1e-9. */
  private static final double SAMPLING = Math.sqrt(2 * Math.log(2e9) / DRAWS);

  /** The quadrature's requested accuracy, with room for the tails that each integral cuts off. */
  private static final double QUADRATURE = 1e-7;

  private static double mean(Noise noise, DoubleUnaryOperator statistic) {
    return DoubleStream.generate(noise.sampler(Seeds.generator(1)))
            .limit(DRAWS)
            .map(statistic)
            .sum()
        / DRAWS;
  }

  /** Integrates over y from e^from to e^to, on a log scale, where power tails decay quickly. */
  private static double integral(DoubleUnaryOperator f, double from, double to) {
    return new IterativeLegendreGaussIntegrator(32, 1e-9, 1e-12, 6, 40)
        .integrate(10_000_000, s -> f.applyAsDouble(Math.exp(s)) * Math.exp(s), from, to);
  }

  @Test
  void twoPointNoiseIsCentred() {
    Noise noise = Noise.twoPoint(3, 0.25);
    assertEquals(0.25 * 9 + 0.75, noise.absoluteMoment(2), 1e-15);
    assertEquals(0, mean(noise, y -> y / 3), SAMPLING);
    assertEquals(0.25, mean(noise, y -> y == 3 ? 1 : y == -1 ? 0 : Double.NaN), SAMPLING);
    assertEquals(4 * 3, noise.times(2).absoluteMoment(2), 1e-14);
    assertEquals(0.25, mean(noise.times(2), y -> y == 6 ? 1 : 0), SAMPLING);
    assertEquals(0, Noise.none().absoluteMoment(1.5));
  }

  @Test
  void paretoNoiseHasItsMomentAndItsClippingBias() {
    Noise noise = Noise.pareto(1.8, 0.2);
    double usual = 0.2 * integral(y -> y * 1.8 * Math.pow(y, -2.8), 0, 100) / 0.8;
    double tail = integral(y -> Math.pow(y, 1.5) * 1.8 * Math.pow(y, -2.8), 0, 100);
    assertEquals(0.2 * tail + 0.8 * Math.pow(usual, 1.5), noise.absoluteMoment(1.5), QUADRATURE);
    assertEquals(1.5375, noise.absoluteMoment(1.5), 1e-15);
    assertEquals(0.2 * Math.pow(2, -1.8), mean(noise, y -> y > 2 ? 1 : 0), SAMPLING);
    assertEquals(-0.2 / 0.8, mean(noise, y -> Math.min(y, 1)), SAMPLING);
  }

  @Test
  void studentNoiseHasItsMoment() {
    TDistribution law = new TDistribution(1.8);
    Noise noise = Noise.studentT(1.8);
    assertEquals(
        2 * integral(y -> Math.pow(y, 1.5) * law.density(y), -20, 100),
        noise.absoluteMoment(1.5),
        QUADRATURE);
    assertEquals(law.cumulativeProbability(2), mean(noise, y -> y <= 2 ? 1 : 0), SAMPLING);
  }

  /** A law with mean 0 has no linear term in the exponent of its characteristic function. */
  @ParameterizedTest
  @CsvSource({"1.5, 1", "1.5, 0", "1.8, -0.5"})
  void stableNoiseIsCentredAndHasItsMoment(double index, double skew) {
    Noise noise = Noise.stable(index, skew);
    double twist = skew * Math.tan(Math.PI * index / 2);
    assertEquals(Math.exp(-1) * Math.cos(twist), mean(noise, Math::cos), SAMPLING);
    assertEquals(Math.exp(-1) * Math.sin(twist), mean(noise, Math::sin), SAMPLING);

    // E|Y| = (2/π)∫(1 − Re φ(t))/t² dt, with 1 − Re φ in a form that does not cancel.
    DoubleUnaryOperator shortfall =
        t -> {
          double s = Math.pow(t, index);
          return -Math.expm1(-s) + Math.exp(-s) * 2 * Math.pow(Math.sin(twist * s / 2), 2);
        };
    for (double p : new double[] {1, 1.2}) {
      double constant = 2 / Math.PI * Gamma.gamma(p + 1) * Math.sin(Math.PI * p / 2);
      double expected =
          constant * integral(t -> shortfall.applyAsDouble(t) / Math.pow(t, p + 1), -100, 30);
      assertEquals(expected, noise.absoluteMoment(p), QUADRATURE);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1})
  void aStuckGeneratorGivesFiniteParetoSamples(long bits) {
    assertTrue(Double.isFinite(Noise.pareto(1.01, 0.2).sampler(() -> bits).getAsDouble()));
    double[] gradient = new double[1];
    Problem.multiplicative(Objective.separable(Shape.COSINE, 1, 2), new double[] {1}, 1.01)
        .oracle(() -> bits)
        .sample(new double[] {1}, gradient);
    assertTrue(Double.isFinite(gradient[0]) && gradient[0] > 0);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.5, 1.7})
  void aMomentFromTheTailIndexUpIsRefused(double moment) {
    for (Noise noise :
        List.of(Noise.pareto(1.5, 0.2), Noise.studentT(1.5).times(2), Noise.stable(1.5, 0))) {
      assertEquals(1.5, noise.tailIndex());
      String message =
          assertThrows(IllegalArgumentException.class, () -> noise.absoluteMoment(moment))
              .getMessage();
      assertTrue(message.contains("infinite"), message);
    }
  }

  @Test
  void lawsWithoutAMeanAreRefused() {
    assertThrows(IllegalArgumentException.class, () -> Noise.pareto(1, 0.2));
    assertThrows(IllegalArgumentException.class, () -> Noise.studentT(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> Noise.stable(1, 0));
    assertThrows(IllegalArgumentException.class, () -> Noise.twoPoint(1, 1));
  }
}
