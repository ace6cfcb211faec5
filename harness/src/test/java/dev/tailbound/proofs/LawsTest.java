package dev.tailbound.proofs;

import static dev.tailbound.proofs.Messages.assertFails;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LawsTest {
  private static final Norm<double[]> EUCLIDEAN = Norm.euclidean(Space.doubles());

  /** The norm √(wᵀAw) for A = [[2, 1], [1, 1]], whose inverse is [[1, −1], [−1, 2]]. */
  private static class Skewed implements Norm<double[]> {
    @Override
    public Space<double[]> space() {
      return Space.doubles();
    }

    @Override
    public double primal(double[] w) {
      return Math.sqrt(2 * w[0] * w[0] + 2 * w[0] * w[1] + w[1] * w[1]);
    }

    @Override
    public double dual(double[] g) {
      return Math.sqrt(g[0] * g[0] - 2 * g[0] * g[1] + 2 * g[1] * g[1]);
    }

    double divisor(double[] g) {
      return dual(g) > 0 ? dual(g) : 1;
    }

    @Override
    public void direction(double[] g, double[] out) {
      out[0] = (g[0] - g[1]) / divisor(g);
      out[1] = (2 * g[1] - g[0]) / divisor(g);
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return Optional.of(Smoothness.HILBERT);
    }
  }

  private static class Handwritten implements Optimizer<double[]> {
    final double eta;
    final double beta;
    final double tau;
    final double[] w;
    final double[] m;

    Handwritten(double eta, double beta, double tau, double[] start) {
      this.eta = eta;
      this.beta = beta;
      this.tau = tau;
      this.w = start.clone();
      this.m = new double[start.length];
    }

    double clipped(double[] g, int i) {
      return g[i] * Math.min(1, tau / EUCLIDEAN.dual(g));
    }

    double epsilon() {
      return 0;
    }

    @Override
    public void step(double[] g) {
      Arrays.setAll(m, i -> beta * m[i] + (1 - beta) * clipped(g, i));
      double size = EUCLIDEAN.dual(m) + epsilon();
      Arrays.setAll(w, i -> size > 0 ? w[i] - eta * m[i] / size : w[i]);
    }

    @Override
    public double[] query() {
      return w;
    }

    @Override
    public double[] iterate() {
      return w;
    }
  }

  private static Settings settings(double eta, double beta, double tau) {
    return Settings.ofBeta(Schedule.constant(eta), beta, tau);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1, 1.1, 3, Double.POSITIVE_INFINITY})
  void theShippedCodeObeysThem(double primal) {
    Norm<float[]> norm = Norm.lp(Space.floats(), primal);
    Laws.checkNorm(norm);
    Laws.checkNigt(norm, (eta, beta, tau, w) -> Nigt.of(norm, settings(eta, beta, tau)).start(w));
  }

  @Test
  void rightCodeOfOthersObeysThem() {
    Norm<double[]> norm = new Skewed();
    Laws.checkNorm(norm, 2);
    Laws.checkNormalizedSgd(
        norm, 2, (eta, beta, tau, w) -> NormalizedSgd.of(norm, settings(eta, beta, tau)).start(w));
    Laws.checkNigt(
        norm, 2, (eta, beta, tau, w) -> Nigt.of(norm, settings(eta, beta, tau)).start(w));
    Laws.checkNormalizedSgd(EUCLIDEAN, Handwritten::new);
  }

  @Test
  void wrongNormsAreCaught() {
    Norm<double[]> selfDual =
        new Skewed() {
          @Override
          public double dual(double[] g) {
            return primal(g);
          }
        };
    assertFails(() -> Laws.checkNorm(selfDual, 2), "the norm", "-Dtailbound.seed=");
    Norm<double[]> padded =
        new Skewed() {
          @Override
          double divisor(double[] g) {
            return dual(g) + 1e-12;
          }
        };
    assertFails(() -> Laws.checkNorm(padded, 2), "d(x)");
    Norm<double[]> undefinedAtZero =
        new Skewed() {
          @Override
          double divisor(double[] g) {
            return dual(g);
          }
        };
    assertFails(() -> Laws.checkNorm(undefinedAtZero, 2), "0 at x = 0", "NaN");
    Norm<double[]> overclaimed =
        new Skewed() {
          @Override
          public Optional<Smoothness> dualSmoothness() {
            return Optional.of(new Smoothness(1.5, 1));
          }
        };
    assertFails(() -> Laws.checkNorm(overclaimed, 2), "C‖y‖^r");
  }

  @Test
  void aWrongOptimiserIsDiagnosedOnAShrunkInput() {
    Laws.Starter<double[]> clamping =
        (eta, beta, tau, w) ->
            new Handwritten(eta, beta, tau, w) {
              @Override
              double clipped(double[] g, int i) {
                return Math.max(-tau, Math.min(tau, g[i]));
              }
            };
    String message =
        assertFails(() -> Laws.checkNormalizedSgd(EUCLIDEAN, clamping), "per-coordinate")
            .getMessage();
    assertTrue(message.contains("eta 1.0,") && message.contains("start [0.0, 0.0],"), message);

    Laws.Starter<double[]> padded =
        (eta, beta, tau, w) ->
            new Handwritten(eta, beta, tau, w) {
              @Override
              double epsilon() {
                return 1e-8;
              }
            };
    assertFails(() -> Laws.checkNormalizedSgd(EUCLIDEAN, padded), "‖m‖ + 1e-8");
    assertFails(() -> Laws.checkNigt(EUCLIDEAN, Handwritten::new), "no extrapolation");
  }

  @Test
  void anExceptionIsAFailureWithItsCause() {
    AssertionError failure = assertFails(() -> Laws.checkNorm(new Skewed(), 1), "threw");
    assertEquals(ArrayIndexOutOfBoundsException.class, failure.getCause().getClass());
    assertThrows(IllegalArgumentException.class, () -> Laws.checkNorm(EUCLIDEAN, 0));
  }
}
