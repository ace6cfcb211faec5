package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.DOUBLES;
import static dev.tailbound.core.online.Fixtures.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Space;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScheduleFreeTest {
  @ParameterizedTest
  @MethodSource("dev.tailbound.core.online.Fixtures#spaces")
  <V> void itsEndsAreAveragedAndAnytime(Space<V> space) {
    Weights weights = Weights.linear();
    for (Learner<V> learner : Fixtures.learners(Domain.ball(space, 1))) {
      assertSameRun(
          Conversion.averaged(learner, weights), Conversion.scheduleFree(learner, weights, 0));
      assertSameRun(
          Conversion.anytime(learner, weights), Conversion.scheduleFree(learner, weights, 1));
    }
  }

  private static <V> void assertSameRun(Conversion<V> expected, Conversion<V> actual) {
    Space<V> space = expected.space();
    ConversionRun<V> first = expected.start(space.zeros(3));
    ConversionRun<V> second = actual.start(space.zeros(3));
    Random random = new Random(1);
    for (int t = 0; t < 20; t++) {
      V g = space.of(Fixtures.gradient(random, 3));
      first.step(g);
      second.step(g);
      assertEquals(Fixtures.shown(space, first), Fixtures.shown(space, second));
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {-0.1, 1.1, Double.NaN})
  void anInterpolationOutsideItsEndsIsRefused(double b) {
    Learner<double[]> learner = Learner.fixedStep(Domain.whole(DOUBLES), 1);
    assertRefused(
        "the interpolation", () -> Conversion.scheduleFree(learner, Weights.uniform(), b));
  }
}
