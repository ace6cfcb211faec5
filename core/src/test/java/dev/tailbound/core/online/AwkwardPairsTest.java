package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Space;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Uses of a conversion that are each allowed, and must also work together. */
class AwkwardPairsTest {
  @Test
  void theLearnersPointMayServeAsTheAcceleratedGradient() {
    Learner<double[]> learner = Learner.adaGradNorm(Domain.ball(DOUBLES, 10));
    ConversionRun<double[]> run =
        Conversion.accelerated(learner, Weights.linear()).start(new double[] {3});
    run.step(run.learnerPoint());
    assertEquals(3 - 120 / Math.sqrt(10), run.iterate()[0], 1e-13);
  }

  @ParameterizedTest
  @MethodSource("dev.tailbound.core.online.Fixtures#spaces")
  <V> void anyLentArrayServesAsItsCopyWould(Space<V> space) {
    List<Function<ConversionRun<V>, V>> arrays =
        List.of(ConversionRun::query, ConversionRun::iterate, ConversionRun::learnerPoint);
    for (Domain<V> domain : List.of(Domain.ball(space, 4), Fixtures.cube(space, 3, -3, 3))) {
      for (Learner<V> learner : Fixtures.learners(domain)) {
        for (Fixtures.Method method : Fixtures.Method.values()) {
          for (Function<ConversionRun<V>, V> array : arrays) {
            Conversion<V> conversion = method.of(learner, Weights.linear());
            ConversionRun<V> lent = conversion.start(space.of(3, -1, 2));
            ConversionRun<V> copied = conversion.start(space.of(3, -1, 2));
            for (int t = 0; t < 6; t++) {
              lent.step(array.apply(lent));
              copied.step(space.copy(array.apply(copied)));
              assertArrayEquals(
                  space.toDoubles(copied.iterate()),
                  space.toDoubles(lent.iterate()),
                  method + " with " + learner);
            }
          }
        }
      }
    }
  }

  @Test
  void aClipStopsAtTheLearnersBound() {
    Learner<double[]> bettor = Learner.coinBetting(Domain.whole(DOUBLES), 1, 1);
    for (Weights weights : List.of(Weights.uniform(), Weights.linear())) {
      ConversionRun<double[]> growing =
          Conversion.clippedAnytime(bettor, weights, 1, 2, 0.05).start(new double[1]);
      ConversionRun<double[]> constant =
          Conversion.clippedAnytime(bettor, weights, 3).start(new double[1]);
      ConversionRun<double[]> byHand = Conversion.anytime(bettor, weights).start(new double[1]);
      for (int t = 1; t <= 100; t++) {
        double sign = t % 2 == 1 ? 1 : -1;
        double most = 1 / weights.at(t);
        double level = Math.min(most, Math.sqrt(t / Math.log(2.0 * t * (t + 1) / 0.05)));
        growing.step(new double[] {100 * sign});
        constant.step(new double[] {100 * sign});
        byHand.step(new double[] {level * sign});
        assertEquals(level, 100 * growing.clipFactor(), 1e-14);
        assertEquals(most, 100 * constant.clipFactor(), 1e-14);
        assertEquals(byHand.query()[0], growing.query()[0], 1e-12);
      }
    }
  }
}
