package dev.tailbound.proofs.internal.lanes;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.lanes.LaneReadings.Reading;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimdTrialsTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final double[] START = {1, 0.5, 2};
  private static final double[] DIRECTION = {0.6, -0.8, 0.1};
  private static final int STEPS = 6;

  /**
   * A step adds about 50 roundoffs, and with ‖m‖ above 0.1 magnifies earlier ones under 3 times.
   */
  private static final double TOLERANCE = 50 * 0x1p-53 * Math.pow(3, STEPS);

  private static final Settings SETTINGS = Settings.ofAlpha(Schedule.constant(0.01), 0.25, 2);

  /** Takes the noise of each step as one row of lanes. */
  private static SimdTrials trials(double[] start, boolean transport, double[] noise) {
    LaneNoise draws =
        LaneNoise.along(
            noise.length / SimdTrials.WIDTH,
            DIRECTION,
            LaneLaw.asDrawn(random -> () -> Double.longBitsToDouble(random.nextLong())));
    for (int lane = 0; lane < SimdTrials.WIDTH; lane++) {
      PrimitiveIterator.OfLong own =
          IntStream.iterate(lane, at -> at + SimdTrials.WIDTH)
              .mapToLong(at -> Double.doubleToLongBits(noise[at]))
              .iterator();
      draws.join(own::nextLong);
    }
    LaneMethod method =
        new LaneMethod(NormLayout.lp(start.length, 2), SETTINGS, false, transport, 0, 0);
    SimdTrials trials = SimdTrials.start(start, LaneSlope.LOG_SQUARE, draws, method, false, 0);
    draws.draw();
    trials.readings().clear();
    return trials;
  }

  private static double[] slope(double[] w) {
    return Arrays.stream(w).map(x -> 2 * x / (1 + x * x)).toArray();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void eachLaneFollowsTheShippedOptimiser(boolean transport) {
    double[] noise = new Random(1).doubles((long) STEPS * SimdTrials.WIDTH, -3, 3).toArray();
    SimdTrials trials = trials(START, transport, noise);
    trials.advance(1, 0, 2);
    trials.readings().clear();
    trials.readings().clearError();
    trials.save();
    trials.advance(3, 0, 1);
    trials.restore();
    trials.advance(3, 2, STEPS);

    Norm<double[]> norm = Norm.euclidean(SPACE);
    for (int lane = 0; lane < SimdTrials.WIDTH; lane++) {
      MomentumRun<double[]> run =
          transport
              ? Nigt.of(norm, SETTINGS).start(START)
              : NormalizedSgd.of(norm, SETTINGS).start(START);
      double gradient = 0;
      double error = 0;
      double total = 0;
      double largest = 0;
      double largestError = 0;
      double smallest = Double.POSITIVE_INFINITY;
      double atSmallest = 0;
      for (int t = 0; t < STEPS; t++) {
        double[] exact = slope(run.iterate());
        double[] sample = slope(run.query());
        SPACE.addDual(sample, noise[t * SimdTrials.WIDTH + lane], DIRECTION);
        run.step(sample);
        assertTrue(run.momentumNorm() > 0.1);
        gradient = norm.dual(exact);
        SPACE.addDual(exact, -1, run.momentum());
        error = norm.dual(exact);
        total += gradient;
        if (t >= 2) {
          largest = Math.max(largest, run.momentumNorm());
          largestError = Math.max(largestError, error);
          atSmallest = run.momentumNorm() < smallest ? gradient : atSmallest;
          smallest = Math.min(smallest, run.momentumNorm());
        }
      }
      double[] due = {
        run.momentumNorm(),
        gradient,
        error,
        total,
        STEPS,
        largestError,
        largest,
        smallest,
        atSmallest
      };
      int each = lane;
      assertArrayEquals(
          due,
          Arrays.stream(Reading.values())
              .mapToDouble(r -> trials.readings().read(r, each))
              .toArray(),
          TOLERANCE);
      double[] iterate = new double[START.length];
      trials.copyIterate(lane, iterate);
      assertArrayEquals(run.iterate(), iterate, TOLERANCE);
      assertTrue(trials.readings().inRange(lane));
    }
  }

  @Test
  void aLaneThatLeavesTheRangeSaysSo() {
    double[] noise = new double[SimdTrials.WIDTH];
    noise[1] = 1e150;
    noise[2] = 1;
    SimdTrials trials = trials(new double[3], false, noise);
    trials.advance(1, 0, 1);
    LaneReadings readings = trials.readings();
    assertFalse(readings.inRange(0));
    assertFalse(readings.inRange(1));
    assertTrue(readings.inRange(2));
    readings.clear();
    assertEquals(0, readings.read(Reading.LARGEST_MOMENTUM, 2));
  }
}
