package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.core.Lion;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Muon;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Scion;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;

/**
 * Muon, Scion and Lion are the steps that their authors describe. Muon ends at values worked
 * independently for a 3 × 2 matrix, which PyTorch's own gives too when its cast to bfloat16 is
 * removed.
 */
final class NamedIterates {
  private static final MatrixShape SHAPE = new MatrixShape(3, 2);
  private static final Schedule RATE = Schedule.constant(0.1);
  private static final double[] PLAIN = {
    -0.064484065, -0.078916375, 0.544407971, 0.003915521, 0.518291148, 0.510525057
  };
  private static final double[] NESTEROV = {
    -0.086775221, -0.185715902, 0.518713385, -0.056143693, 0.519365235, 0.479476405
  };

  /** Half a unit in the last place of six values. */
  private static final double PRINTED = 0.5e-9 * Math.sqrt(6);

  private NamedIterates() {}

  static Claim claim(ClaimInfo info) {
    return Claim.<Boolean>forAll(
            info,
            Arbitraries.<Boolean>of(false, true),
            by(space -> Muon.of(space, List.of(SHAPE), RATE)))
        .cases(2)
        .including(List.of(false, true))
        .mutant("Muon with four iterations", by(space -> muon(space, 4, Math.sqrt(1.5))))
        .mutant("Muon with no shape factor", by(space -> muon(space, 5, 1)))
        .and(
            Claim.<Boolean>forAll(info, Arbitraries.<Boolean>of(false, true), lion(0.25, 0.5))
                .cases(2)
                .including(List.of(false, true))
                .mutant("Lion steps along its new momentum", lion(0.5, 0.5))
                .mutant("Lion's decay is 1% too large", lion(0.25, 0.505)));
  }

  private static Claim.Check<Boolean> lion(double beta1, double lambda) {
    return (single, evidence) ->
        examineLion(Magnitudes.space(single, evidence.kernel()), beta1, lambda, evidence);
  }

  /** Every number here has few enough bits that floats hold it exactly. */
  private static <V> void examineLion(
      Space<V> space, double beta1, double lambda, Evidence evidence) {
    Settings settings = Settings.ofBeta(Schedule.constant(0.125), 0.5, Double.POSITIVE_INFINITY);
    double @Primal [] w = Vectors.zeros(37);
    double @Dual [] m = Vectors.zeros(w.length);
    Run<V> run = Lion.<V>of(space, settings, beta1).withWeightDecay(lambda).start(space.of(w));
    for (int t = 1; t <= 4; t++) {
      double @Dual [] g = Vectors.zeros(w.length);
      for (int i = 0; i < w.length; i++) {
        g[i] = (t * i + t * t + i * i) % 11 - 5;
        w[i] -= 0.125 * (0.5 * w[i] + Math.signum(0.25 * m[i] + 0.75 * g[i]));
      }
      m = Vectors.gradients(0.5, m, 0.5, g);
      run.step(space.of(g));
    }
    evidence.equal(
        "Lion with a decay moves by η·(λ·w + the sign)",
        Vectors.distance(space.toDoubles(run.iterate()), w),
        0,
        0);
  }

  private static NormalizedSgd<double[]> muon(
      Space<double[]> space, int iterations, double radius) {
    Norm<double[]> matrix = NewtonSchulz.muon(iterations).applyTo(Norm.spectral(space, SHAPE));
    Norm<double[]> norm =
        Norm.<double[]>blocks(List.of(new Norm.Block<double[]>(SHAPE.size(), matrix, radius)), 2);
    return NormalizedSgd.of(norm, Settings.ofBeta(RATE, 0.95, Double.POSITIVE_INFINITY))
        .withNesterov()
        .withWeightDecay(0.1);
  }

  private static Claim.Check<Boolean> by(Function<Space<double[]>, NormalizedSgd<double[]>> muon) {
    return (nesterov, evidence) -> {
      Space<double[]> space = Space.doubles(evidence.kernel());
      NormalizedSgd<double[]> method = muon.apply(space);
      evidence.equal(
          "Muon's iterates = their reference values",
          Vectors.distance(
              end(nesterov ? method : method.withGradientShare(0)), nesterov ? NESTEROV : PLAIN),
          0,
          PRINTED);
      // A tall matrix has the same shape factor in both.
      evidence.equal(
          "Scion = Muon with plain momentum and no decay",
          Vectors.distance(
              end(Scion.of(space, List.of(SHAPE), method.settings()).withWeightDecay(0.1)), PLAIN),
          0,
          PRINTED);
      double @Primal [] w = start();
      double @Dual [] m = Vectors.zeros(w.length);
      for (int t = 1; t <= 3; t++) {
        for (int i = 0; i < w.length; i++) {
          w[i] -= 0.1 * Math.signum(0.9 * m[i] + 0.1 * gradient(t)[i]);
        }
        m = Vectors.gradients(0.99, m, 0.01, gradient(t));
      }
      evidence.equal(
          "Lion steps along the sign of β₁·m_{t−1} + (1 − β₁)·g_t",
          Vectors.distance(end(Lion.of(space, RATE)), w),
          0,
          Rounding.DOUBLE.ofTerms(1));
    };
  }

  private static double @Primal [] end(NormalizedSgd<double[]> method) {
    Run<double[]> run = method.start(start());
    for (int t = 1; t <= 3; t++) {
      run.step(gradient(t));
    }
    return run.iterate();
  }

  private static double @Primal [] start() {
    return new double @Primal [] {0, -0.25, 0.25, 0, 0.5, 0.25};
  }

  private static double @Dual [] gradient(int t) {
    double @Dual [] g = Vectors.zeros(SHAPE.size());
    for (int k = 0; k < g.length; k++) {
      int i = k / 2 + 1;
      int j = k % 2 + 1;
      g[k] = (t * i + t * t * j + i * j) % 5 - 2;
    }
    return g;
  }
}
