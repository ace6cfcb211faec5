package dev.tailbound.cli.internal.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.catalogue.internal.shared.PathMonitor;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.models.internal.shared.CheckedRun;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.reference.Reference;
import org.junit.jupiter.api.Test;

class CheckedRunTest {
  @Test
  void aWrongStepLateInTheRunIsCaught() {
    Objective objective = Objective.quadratic(1, 2, 3);
    Settings claimed = Settings.ofBeta(Schedule.constant(0.01), 0.9, 1);
    Settings actual = Settings.ofBeta(t -> t < 500 ? 0.01 : 0.0101, 0.9, 1);
    PathMonitor monitor =
        new PathMonitor(
            Reference.of(Method.NSGD, objective.norm(), claimed), Rounding.DOUBLE, objective);
    CheckedRun<double[]> run =
        new CheckedRun<>(
            Space.doubles(),
            NormalizedSgd.of(objective.norm(), actual).start(new double[] {9, 8, 7}),
            monitor,
            1000,
            30);
    double[] gradient = new double[3];
    for (int t = 1; t <= 1000; t++) {
      objective.gradient(run.query(), gradient);
      run.step(gradient);
    }
    ClaimResult step = monitor.results().get(1);
    assertEquals(30, step.cases());
    assertEquals(Verdict.REFUTED, step.verdict());
    assertEquals(501, step.counterexample().violation().step());
  }
}
