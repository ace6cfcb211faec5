package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The reference values are five steps down the bowl by torch.optim 2.10, in double precision. */
class BaselinesTest {
  private static final Schedule HALF = Schedule.constant(0.5);

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void adamAgreesWithPyTorch(Space<V> space) {
    assertEndsAt(Adam.of(space, HALF), 0.5969074613549619, 1.5575214101194719);
    assertEndsAt(Adam.of(space, HALF, 0.5, 0.75, 0.25), 0.893882419502779, 1.7097187786112915);
  }

  /** PyTorch's heavy ball had the rate α·η = 0.125. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void sgdAgreesWithPyTorch(Space<V> space) {
    assertEndsAt(Sgd.withMomentum(space, HALF, 0.75), 0.013824462890625, -1.6875);
    Settings clipped = Settings.ofBeta(Schedule.constant(0.25), 0, 5);
    assertEndsAt(Sgd.clipped(space, clipped), 0.8630382054625418, 0.21134732311823076);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void adamTakesGradientsWhoseSquaresAreOutOfRange(Space<V> space) {
    double huge = Spaces.maxValue(space) / 2;
    double tiny = 0x1p20 * space.minNormal();
    Run<V> run = Adam.of(space, HALF, 0.9, 0.999, tiny).start(space.zeros(3));
    run.step(space.of(huge, -tiny, 0));
    assertArrayEquals(
        new double[] {-0.5, 0.25, 0}, space.toDoubles(run.iterate()), 8 * space.unitRoundoff());
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void theClipComesBeforeAnythingElse(Space<V> space) {
    Adam<V> adam = Adam.of(space, HALF);
    Lamb<V> lamb = Lamb.of(space, HALF, new int[] {1, 1});
    for (List<Algorithm<V>> pair :
        List.<List<Algorithm<V>>>of(
            List.of(adam, adam.withClip(5)), List.of(lamb, lamb.withClip(5)))) {
      Run<V> plain = pair.get(0).start(space.of(1, 2));
      Run<V> clipped = pair.get(1).start(space.of(1, 2));
      for (double excess : new double[] {1, 0x1p100, 4}) {
        plain.step(space.of(3, -4));
        clipped.step(space.of(3 * excess, -4 * excess));
      }
      assertArrayEquals(
          space.toDoubles(plain.iterate()),
          space.toDoubles(clipped.iterate()),
          3 * 8 * 4 * space.unitRoundoff());
    }
    Refusals.assertRefused("tau", () -> adam.withClip(0));
    Refusals.assertRefused("tau", () -> lamb.withClip(Double.NaN));
    Refusals.assertRefused("weight decay", () -> adam.withWeightDecay(-1));
  }

  /** Five steps, each some eight roundings of numbers up to 4. */
  private static <V> void assertEndsAt(Algorithm<V> method, double... expected) {
    Space<V> space = method.space();
    assertArrayEquals(
        expected,
        Methods.descendBowl(space, method.start(space.of(3, 4)), 5),
        5 * 8 * 4 * space.unitRoundoff());
  }
}
