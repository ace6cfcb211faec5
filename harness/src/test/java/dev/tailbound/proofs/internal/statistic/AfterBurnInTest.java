package dev.tailbound.proofs.internal.statistic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AfterBurnInTest {
  private static final Statement MOMENTUM = statement("momentum");
  private static final Statement OUTPUT = statement("output");
  private static final Statement WITNESS = statement("witness");
  private static final Objective F = Objective.separable(Shape.LOG_COSH, 1, 2);

  /** There is no burn-in, and the threshold is about 20. A momentum of 100 must lower F by 0.5. */
  private static final Guarantee GUARANTEE =
      Planner.of(Method.NSGD, Assumptions.of(2, 1, 1, 1), 0.5)
          .withRates(4, 1, 0.01)
          .guarantee(Constants.SHARP);

  private static Statement statement(String id) {
    return new Statement(id, id, 10, 0.5, true, true);
  }

  /** Follows a made-up path, on which the gradient at step t is reported as t. */
  private record Scripted(List<Double> points, List<Double> momenta) implements Experiment {
    @Override
    public long steps() {
      return momenta.size();
    }

    @Override
    public List<Statement> statements() {
      return List.of();
    }

    @Override
    public void run(Trial trial) {
      AfterBurnIn path = new AfterBurnIn(GUARANTEE, F);
      for (int t = 1; t <= momenta.size(); t++) {
        path.step(
            t,
            new double[] {points.get(t - 1)},
            new double[] {points.get(t)},
            momenta.get(t - 1),
            t,
            t % 3);
      }
      path.report(trial, MOMENTUM, OUTPUT, WITNESS);
    }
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
    Summary summary = Summary.of(new Scripted(parse(points), parse(momenta)), 1, 0, 1);
    assertEquals(2, summary.get("momentum").max());
    assertEquals(output, summary.get("output").max());
    assertEquals(witness, summary.get("witness").max());
    assertEquals(badDescents, summary.get(MOMENTUM.failures()).count());
    assertEquals(badWitnesses, summary.get(WITNESS.failures()).count());
  }

  private static List<Double> parse(String numbers) {
    return Arrays.stream(numbers.split(" ", -1)).map(Double::valueOf).toList();
  }
}
