package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.problem.StartedProblem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LaneNoiseTest {
  private static final double ROUNDOFF = 0x1p-53;
  private static final Objective PLANE = Objective.separable(Shape.LOG_SQUARE, 2, 2);

  private interface Tolerance {
    double of(double sample, long firstBits);
  }

  private static LaneNoise inLanes(Problem problem) {
    LaneNoise noise = ((StartedProblem) problem).inLanes(2 * LaneNoise.STEPS);
    for (int lane = 0; lane < WIDTH; lane++) {
      noise.join(Seeds.generator(lane));
    }
    return noise;
  }

  private static double[] samples(LaneNoise noise, int step, double slope) {
    double[] g = Rows.of(2);
    double[] slopes = Rows.of(2);
    Arrays.fill(slopes, slope);
    noise.mix(g, Rows.of(2), 1, LaneNorm.ones(), slopes, step);
    return g;
  }

  /** The second stretch shows that the first took no more and no less from the generator. */
  private static void assertDrawsAsAlone(Problem problem, Tolerance tolerance) {
    LaneNoise noise = inLanes(problem);
    List<Long> bits = new ArrayList<>();
    List<Problem.Oracle> alone = new ArrayList<>();
    for (int lane = 0; lane < WIDTH; lane++) {
      RandomGenerator random = Seeds.generator(lane);
      alone.add(
          problem.oracle(
              () -> {
                bits.add(random.nextLong());
                return bits.get(bits.size() - 1);
              }));
    }
    double[] w = problem.start();
    double[] due = new double[2];
    for (int step = 0; step < 2 * LaneNoise.STEPS; step++) {
      if (step % LaneNoise.STEPS == 0) {
        noise.draw();
      }
      double[] g = samples(noise, step % LaneNoise.STEPS, Shape.LOG_SQUARE.slope(w[0]));
      for (int lane = 0; lane < WIDTH; lane++) {
        bits.clear();
        alone.get(lane).sample(w, due);
        for (int i = 0; i < 2; i++) {
          assertEquals(due[i], g[i * WIDTH + lane], tolerance.of(Math.abs(due[i]), bits.get(0)));
        }
      }
    }
  }

  @Test
  void aLawWithNoFormulaInLanesKeepsItsBits() {
    for (Noise noise : List.of(Noise.pareto(1.9, 0.1).times(3), Noise.studentT(1e17))) {
      assertDrawsAsAlone(Problem.additive(PLANE, new double[2], noise), (y, bits) -> 0);
      assertDrawsAsAlone(Problem.inRandomEntries(PLANE, new double[2], noise), (y, bits) -> 0);
    }
  }

  /** The power errs by 8 + 2.1/index roundoffs against the library's, and each product by 1. */
  @ParameterizedTest
  @ValueSource(doubles = {1.01, 1.9, 40})
  void aFactorIsThatOfTheOracle(double index) {
    assertDrawsAsAlone(
        Problem.multiplicative(PLANE, new double[] {1, 1}, index), (y, bits) -> 13 * ROUNDOFF * y);
  }

  /**
   * The power errs by 12 roundoffs, and the rest by 12 on both sides. Up to ν = 25 the sampler
   * subtracts 1 from a rounded power, which moves Y² by 2ν roundoffs more.
   */
  @ParameterizedTest
  @ValueSource(doubles = {1.01, 1.9, 25, 26, 1e15})
  void studentsDrawsAreThoseOfTheSampler(double nu) {
    Noise noise = Noise.studentT(nu).times(0.5);
    Tolerance tolerance = (y, bits) -> y == 0 ? 0 : ROUNDOFF * (24 * y + (nu > 25 ? 0 : nu / y));
    assertDrawsAsAlone(Problem.additive(PLANE, new double[2], noise), tolerance);
    assertDrawsAsAlone(Problem.inRandomEntries(PLANE, new double[2], noise), tolerance);
  }

  /**
   * Each side rounds some 32 times. The sampler adds a shift, and an angle at a share d of the way
   * from its end magnifies the sampler's errors by 1/d.
   */
  @ParameterizedTest
  @CsvSource({"1.9, 1", "1.9, -1", "1.5, 0", "1.3, 0.4", "1.01, 1", "1.999, -0.7"})
  void stableDrawsAreThoseOfTheSampler(double index, double skew) {
    double shift = Math.abs(skew * Math.tan(Math.PI * index / 2));
    assertDrawsAsAlone(
        Problem.additive(PLANE, new double[2], Noise.stable(index, skew)),
        (y, bits) -> 64 * ROUNDOFF * (1 + y + shift) / (1 - Math.abs(bits * 0x1p-63)));
  }

  @Test
  void aDrawIsLargeJustWhenTheWorstSlopeWouldReachTheSize() {
    double[] start = {1, 1};
    Noise student = Noise.studentT(1.5);
    for (Problem problem :
        List.of(
            Problem.additive(PLANE, start, student),
            Problem.inRandomEntries(PLANE, start, student),
            Problem.multiplicative(PLANE, start, 1.5))) {
      LaneNoise noise = inLanes(problem);
      noise.watchFor(9);
      noise.draw();
      for (int step = 0; step < LaneNoise.STEPS; step++) {
        double[] up = samples(noise, step, 1);
        double[] down = samples(noise, step, -1);
        boolean any = false;
        for (int lane = 0; lane < WIDTH; lane++) {
          double worst = 0;
          for (int at = lane; at < up.length; at += WIDTH) {
            worst += Math.max(Math.abs(up[at]), Math.abs(down[at]));
          }
          assertEquals(worst >= 9, noise.isLarge(step, lane));
          any |= worst >= 9;
        }
        assertEquals(any, noise.anyLarge(step));
      }
    }
  }
}
