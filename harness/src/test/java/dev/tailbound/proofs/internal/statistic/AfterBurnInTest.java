package dev.tailbound.proofs.internal.statistic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AfterBurnInTest {

  private static final Objective F = Objective.separable(Shape.LOG_COSH, 1, 2);

  /** There is no burn-in, and the threshold is about 20. A momentum of 100 must lower F by 0.5. */
  private static final Guarantee GUARANTEE =
      Planner.of(Method.NSGD, Assumptions.of(2, 1, 1, 1), 0.5)
          .withRates(4, 1, 0.01)
          .guarantee(Constants.SHARP);

  /** The norms of a made-up path, on which the gradient at step t is reported as t. */
  private record Scripted(double gradient, double momentum, double momentumError)
      implements Statistic.Norms {}

  private static Step.State at(double point) {
    return new Step.State(new double[] {point}, new double[] {point}, new double[0]);
  }

  @ParameterizedTest
  @CsvSource({
    // points, momenta, steps of the output and the witness, and failures of descent and corollary
    "9 8 7 6 5, 100 90 95 100, 2, 2, 0, 0",
    "9 8 7 6 5, 1 2 100 100, 1, 2, 0, 0",
    "9 8 7 8 9, 100 100 1 2, 3, 4, 0, 0",
    "9 8 7.6 6 5, 100 100 100 100, 1, 1, 1, 0",
    "9 5 8 7 6, 100 1 100 100, 2, 2, 0, 1"
  })
  void findsTheOutputAndTheWitness(
      String points, String momenta, int output, int witness, int badDescents, int badWitnesses) {
    Statistic.Tracker error = new AfterBurnIn.MomentumError(GUARANTEE, F);
    Statistic.Tracker atOutput = new AfterBurnIn.Output(GUARANTEE, F);
    Statistic.Tracker atWitness = new AfterBurnIn.Witness(GUARANTEE, F);
    List<Double> w = parse(points);
    for (int t = 1; t < w.size(); t++) {
      Step step = new Step(t, at(w.get(t - 1)), new double[1], at(w.get(t)));
      for (Statistic.Tracker tracker : List.of(error, atOutput, atWitness)) {
        tracker.observe(step, new Scripted(t, parse(momenta).get(t - 1), t % 3));
      }
    }
    assertEquals(2, error.value());
    assertEquals(output, atOutput.value());
    assertEquals(witness, atWitness.value());
    assertEquals(badDescents == 0, error.restHeld());
    assertEquals(badWitnesses == 0, atWitness.restHeld());
  }

  private static List<Double> parse(String numbers) {
    return Arrays.stream(numbers.split(" ", -1)).map(Double::valueOf).toList();
  }
}
