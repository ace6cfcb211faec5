package dev.tailbound.proofs.internal.shared.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Validation;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import org.junit.jupiter.api.Test;

class FingerprintsTest {
  @Test
  void problemsThatAgreeAtTheStartAreToldApart() {
    Problem known = problem(0.5);
    Problem bounded =
        Problem.additive(Objective.separable(Shape.LOG_SQUARE, 2, 2), known.start(), Noise.none());
    Plan plan = Validation.planner(bounded, Method.NSGD, 2, 0.25).withRates(200, 0.25, 0.01);
    Campaign one = Fingerprints.ofPlan(known, plan);
    Campaign other = Fingerprints.ofPlan(problem(0.25), plan);
    assertEquals(one.without(Campaign.DATA), other.without(Campaign.DATA));
    assertNotEquals(one, other);
    assertEquals(one, Fingerprints.ofPlan(problem(0.5), plan));
  }

  private static Problem problem(double second) {
    return Problem.additive(Objective.quadratic(1, second), new double[] {1, 0}, Noise.studentT(3));
  }
}
