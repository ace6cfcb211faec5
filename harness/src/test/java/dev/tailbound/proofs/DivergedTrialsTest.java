package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import org.junit.jupiter.api.Test;

class DivergedTrialsTest {
  @Test
  void aStepThatWouldOverflowFailsItsTrialAndNotTheCampaign() {
    assertEquals(3, validation(Schedule.constant(100)).run().get("small").failures());
  }

  @Test
  void otherArithmeticErrorsAreStillTheUsersFault() {
    assertThrows(IllegalStateException.class, validation(t -> Math.floorDiv(1, t - 1))::run);
  }

  private static Validation validation(Schedule schedule) {
    Problem problem = Problem.additive(Objective.quadratic(1), new double[] {1}, Noise.studentT(3));
    return Validation.of(problem, Sgd.withMomentum(Space.doubles(), schedule, 0)::start, 1000)
        .bound(Bound.withProbability("small", Statistic.AVERAGE_GRADIENT, 0.5, 0.1))
        .trials(3);
  }
}
