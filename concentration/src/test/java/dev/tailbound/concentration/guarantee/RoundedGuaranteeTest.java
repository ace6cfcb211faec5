package dev.tailbound.concentration.guarantee;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundedGuaranteeTest {
  private static final Planner PLANNER = Planner.of(Method.NSGD, Assumptions.of(2, 1, 1, 1), 0.05);
  private static final Plan PLAN = PLANNER.tuned(1e6, Constants.SHARP);
  private static final Space<float[]> FLOATS = Space.floats(Kernel.scalar());

  @Test
  void aStartThatNoStepCanChangeIsRefusedWithTheRemedy() {
    Norm<float[]> norm = Norm.euclidean(FLOATS);
    String message =
        assertThrows(
                IllegalArgumentException.class, () -> PLAN.start(norm, new float[] {300, -300}))
            .getMessage();
    assertTrue(message.contains("use doubles"), message);
    assertEquals(0, PLAN.start(norm, new float[] {300, 1}).steps());
    assertEquals(0, PLAN.start(Norm.euclidean(Space.doubles()), new double[] {300}).steps());
    assertEquals(0, PLANNER.tuned(1e6, Constants.LOG_FREE).start(norm, new float[] {300}).steps());
  }

  @Test
  void aStartThatCanMoveOnlyTowardsZeroIsAccepted() {
    // The step is between half the spacings below and above 256.
    MomentumRun<float[]> run = PLAN.start(Norm.euclidean(FLOATS), new float[] {256});
    run.step(new float[] {1});
    assertEquals(Math.nextDown(256f), run.iterate()[0]);
  }

  @ParameterizedTest
  @CsvSource({
    "1e6, 1e-3, 8.7e-6, 300, shift the parameters",
    "2e7, 1e-3, 1e-3, 0, so long a run",
    "100, 1e-7, 1e-3, 0, raise alpha"
  })
  void eachObstacleHasItsRemedy(
      double steps, double alpha, double eta, double start, String remedy) {
    Plan plan = PLANNER.withRates(steps, alpha, eta);
    RoundedGuarantee rounded = plan.rounded(Constants.SHARP, FLOATS, 1, start);
    assertTrue(rounded.averageGradientBound().isEmpty());
    assertTrue(rounded.obstacle().orElseThrow().contains(remedy), rounded.obstacle().toString());
    assertTrue(plan.rounded(Constants.SHARP, Space.doubles(), 1, start).obstacle().isEmpty());
  }

  @Test
  void otherPlansHaveNoRoundedBound() {
    Plan nesterov = PLANNER.withNesterov().tuned(1e6, Constants.SHARP);
    assertThrows(
        IllegalArgumentException.class, () -> nesterov.rounded(Constants.SHARP, FLOATS, 1, 0));
  }
}
