package dev.tailbound.catalogue.internal.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Verdict;
import org.junit.jupiter.api.Test;

class ConversionMonitorTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Learner<double[]> LEARNER = Learner.fixedStep(Domain.whole(SPACE), 0.01);

  private static ClaimResult watch(Conversion<double[]> method, Weights claimed) {
    Objective objective = Objective.separable(Shape.LOG_COSH, 1, 2);
    ConversionMonitor<double[]> monitor =
        new ConversionMonitor<>(
            "anytime", SPACE, method.start(new double[] {5}), claimed, objective, 10);
    for (int t = 0; t < 30; t++) {
      monitor.step(new double[] {1});
    }
    return monitor.result();
  }

  @Test
  void countsRoundsAndNotGradients() {
    ClaimResult result = watch(Conversion.lookAhead(LEARNER, Weights.linear()), Weights.linear());
    assertEquals(Verdict.HOLDS, result.verdict());
    assertEquals(10, result.applicable());
  }

  @Test
  void refutesARunWithOtherWeights() {
    assertEquals(
        Verdict.REFUTED,
        watch(Conversion.anytime(LEARNER, Weights.uniform()), Weights.linear()).verdict());
  }
}
