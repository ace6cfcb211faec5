package dev.tailbound.models.internal.shared;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataProblemTest {
  private static LinearModel model(RowLoss loss) {
    Random random = new Random(3);
    SparseRows.Builder rows = new SparseRows.Builder(12, 36);
    double[] targets = new double[12];
    for (int i = 0; i < targets.length; i++) {
      for (int j = 0; j < 3; j++) {
        rows.add(j, random.nextGaussian() * (1 + j));
      }
      rows.endRow();
      targets[i] = loss == RowLoss.LOGISTIC ? (i % 3 == 0 ? 1 : -1) : random.nextGaussian();
    }
    return LinearModel.raw(new Dataset(rows.build(0, 3), targets), loss, true);
  }

  @ParameterizedTest
  @CsvSource({"LOGISTIC, 2, 2", "LOG_COSH, 1.5, 1.3", "CAUCHY, 2, 1.5", "LOG_COSH, 2, 2"})
  void theMomentBoundHoldsOverAllPairsOfRows(RowLoss loss, double primal, double moment) {
    LinearModel model = model(loss);
    DataProblem single = new DataProblem(model, 1, primal);
    DataProblem pairs = new DataProblem(model, 2, primal);
    Random random = new Random(4);
    double largest = 0;
    for (int point = 0; point < 100; point++) {
      double[] w = random.doubles(4, -point / 5.0 - 0.1, point / 5.0 + 0.1).toArray();
      double mean = 0;
      for (int pair = 0; pair < 144; pair++) {
        double[] gradient = new double[4];
        model.addGradient(gradient, 0.5, pair / 12, w);
        model.addGradient(gradient, 0.5, pair % 12, w);
        mean += Math.pow(pairs.objective().norm().dual(gradient), moment) / 144;
      }
      assertTrue(Math.pow(mean, 1 / moment) <= pairs.momentBound(moment));
      largest = Math.max(largest, single.momentAt(w, moment) / single.momentBound(moment));
    }
    assertTrue(largest <= 1 && largest > 0.8, "tightness " + largest);
  }

  @Test
  void theOracleIsUnbiased() {
    DataProblem problem = new DataProblem(model(RowLoss.CAUCHY), 100_000, 2);
    double[] w = {0.1, -0.2, 0.3, 0};
    double[] sample = {9, 9, 9, 9};
    double[] exact = new double[4];
    problem.oracle(Seeds.generator(1)).sample(w, sample);
    problem.objective().gradient(w, exact);
    // Six standard errors, for rows whose gradients have a root mean square below 5.
    assertArrayEquals(exact, sample, 6 * 5 / Math.sqrt(100_000));
  }

  @Test
  void aStaleGradientOverstatesByNoMoreThanTheNoteSays() {
    DataProblem data = new DataProblem(model(RowLoss.LOGISTIC), 1, 2);
    Plan plan = Planner.of(Method.NSGD, Hypotheses.of(data, 2), 0.1).withRates(3000, 0.002, 1e-4);
    Experiment stale = new TheoremExperiment(data, plan, new long[0]);
    Experiment exact = new TheoremExperiment(new Cheap(data), plan, new long[0]);
    Summary staleRun = Summary.of(stale, 1, 0, 1);
    Summary exactRun = Summary.of(exact, 1, 0, 1);
    assertTrue(stale.notes(staleRun).toString().contains("overstates"));
    assertFalse(exact.notes(exactRun).toString().contains("overstates"));
    for (Bound bound : stale.bounds()) {
      double excess = staleRun.get(bound.id()).max() - exactRun.get(bound.id()).max();
      assertTrue(excess >= 0 && excess <= 0.02 * Hypotheses.startingGradient(data), bound.id());
    }
  }

  private record Cheap(Problem data) implements Problem {
    @Override
    public Objective objective() {
      return data.objective();
    }

    @Override
    public double[] start() {
      return data.start();
    }

    @Override
    public double momentBound(double moment) {
      return data.momentBound(moment);
    }

    @Override
    public Oracle oracle(RandomGenerator random) {
      return data.oracle(random);
    }
  }
}
