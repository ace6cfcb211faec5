package dev.tailbound.proofs;

import static dev.tailbound.proofs.Messages.assertFails;
import static dev.tailbound.proofs.Messages.assertRefused;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import java.util.Arrays;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ProblemLawTest {
  /** A user's F(w) = Σ (1 − cos w_i) in three dimensions, with noise uniform in a cube. */
  private static final class Waves implements Problem, Objective {
    private final Map<String, Double> edits;

    Waves(Map<String, Double> edits) {
      this.edits = edits;
    }

    private double stated(String what, double truth) {
      return edits.getOrDefault(what, truth);
    }

    @Override
    public int dimension() {
      return 3;
    }

    @Override
    public Norm<double[]> norm() {
      return Norm.euclidean(Space.doubles());
    }

    @Override
    public double value(double[] w) {
      return w[0] > stated("NaN from", Double.POSITIVE_INFINITY)
          ? Double.NaN
          : Arrays.stream(w).map(x -> 1 - Math.cos(x)).sum();
    }

    @Override
    public void gradient(double[] w, double[] out) {
      Arrays.setAll(out, i -> Math.sin(w[i]));
      out[(int) stated("last index", 2)] *= stated("last slope", 1);
    }

    @Override
    public double gradientLipschitz() {
      return stated("L", 1);
    }

    @Override
    public double hessianLipschitz() {
      return stated("rho", 1);
    }

    @Override
    public double gradientBound() {
      return stated("steepest", Math.sqrt(3));
    }

    @Override
    public double infimum() {
      return stated("infimum", 0);
    }

    @Override
    public Objective objective() {
      return this;
    }

    @Override
    public double[] start() {
      return new double[] {1, -2, 0.5};
    }

    @Override
    public double noiseMoment(double moment) {
      return stated("sigma", 1);
    }

    @Override
    public double momentBound(double moment) {
      return stated("G", 2);
    }

    @Override
    public Oracle oracle(RandomGenerator random) {
      return (w, out) -> {
        gradient(w, out);
        Arrays.setAll(out, i -> out[i] + random.nextDouble(-1, 1));
        out[1] += stated("bias", 0);
      };
    }
  }

  @Test
  void aTrueProblemPassesAndLearnsWhatBiasWouldShow() {
    double unseen = Laws.checkProblem(new Waves(Map.of()));
    assertTrue(unseen > 0 && unseen < 0.05, "unseen " + unseen);
    assertFails(() -> Laws.checkProblem(new Waves(Map.of("bias", 2 * unseen))), "biased");
  }

  @ParameterizedTest
  @CsvSource({
    "last slope, 0.99, gradient is wrong",
    "L, 0.99, L is wrong",
    "rho, 0.99, ρ is wrong",
    "steepest, 1.715, bound on the gradient is wrong",
    "infimum, 0.001, lower bound is wrong",
    "sigma, 0.97, σ is wrong",
    "G, 1.6, G is wrong",
    "NaN from, 2, gave the value NaN",
    "last index, 3, threw java.lang.ArrayIndexOutOfBoundsException"
  })
  void aFalseOneIsNamedWithItsPointAndSeed(String what, double value, String finding) {
    assertFails(
        () -> Laws.checkProblem(new Waves(Map.of(what, value))),
        finding,
        "at w = [",
        "-Dtailbound.seed=");
  }

  @Test
  void noiseWithNoKnownMomentIsNoPass() {
    assertRefused(
        () -> Laws.checkProblem(new Waves(Map.of("sigma", Double.POSITIVE_INFINITY))),
        "noiseMoment");
  }

  @ParameterizedTest
  @EnumSource
  void theBuiltInObjectivesObeyThem(Shape shape) {
    double[] centre = {1, -0.5, 2};
    Laws.checkObjective(Objective.separable(shape, 3, 1.5), centre);
    Laws.checkObjective(
        Objective.ridge(shape, new double[] {1, 2, -3}, Norm.lp(Space.doubles(), 3)), centre);
  }

  @Test
  void soDoTheBuiltInProblemsWithInfiniteVariance() {
    double[] start = {1, 2};
    Laws.checkProblem(Problem.additive(Objective.quadratic(0.5, 3), start, Noise.pareto(1.6, 0.1)));
    Laws.checkProblem(
        Problem.multiplicative(Objective.separable(Shape.COSINE, 2, 1.5), start, 1.6));
  }
}
