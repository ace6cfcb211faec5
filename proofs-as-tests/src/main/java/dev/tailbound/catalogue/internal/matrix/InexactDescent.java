package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.catalogue.internal.pathwise.Cubic;
import dev.tailbound.core.DirectionError;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Lemma 1 for an inexact direction, and under weight decay. Let η and d be the step size and the
 * direction rescaled by 1 + δ₁, λ the decay over it, ε = u − ∇F(w), and w′ = (1 − ηλ)·w − η·d. For
 * λ = 0:
 *
 * <pre>
 * F(w′) ≤ F(w) − η⟨u, d⟩ + η‖ε‖ + Lη²/2
 * F(w′) ≤ F(w) − ηω‖∇F(w)‖ + (1 + ω)η‖ε‖ + Lη²/2
 * </pre>
 *
 * <p>For λ &gt; 0, ηλ ≤ 1 and ‖w‖ ≤ 1/λ, also ‖w′‖ ≤ 1/λ, and the second holds with −ηλ⟨∇F(w), w⟩
 * added and 2Lη² last. A parabola on the line attains each. The step is the shipped one.
 */
public final class InexactDescent {
  /**
   * @param error ε, before it is scaled
   * @param filled λ‖w‖, under decay
   */
  record Input(
      Layout layout,
      Cubic curve,
      List<Double> w,
      List<Double> error,
      double errorScale,
      double eta,
      double filled) {}

  /** What a statement takes for 1 + δ₁ and for ω, and its factors on η‖ε‖ and Lη². */
  private record Reading(boolean stretched, boolean shortened, double error, double curvature) {
    static final Reading RIGHT = new Reading(true, true, 1, 1);
  }

  private static final Layout LINE = Layout.single(Layout.Kind.ENTRIES, 1, 1);

  private InexactDescent() {}

  private static Arbitrary<Input> inputs() {
    return Combinators.combine(
            Layout.ofSteps(),
            Combinators.combine(Reals.signed(-4, 2), Reals.signed(-4, 1))
                .<Cubic>as((a, b) -> new Cubic(a, b, 0)),
            Layout.entries(Reals.signed(-3, 0)),
            Layout.entries(Reals.signed(-2, 0)),
            Reals.magnitudes(-12, 2),
            Reals.magnitudes(-10, 0),
            Reals.between(0.05, 1))
        .<Input>as(Input::new);
  }

  public static Claim claim() {
    Cubic parabola = new Cubic(1, 1, 0);
    List<Double> zeros = Collections.nCopies(4, 0.0);
    Layout quintic = Layout.single(Layout.Kind.QUINTIC, 2, 2);
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "lemma-1:inexact", "an inexact step gains ηω‖∇F‖, less (1 + ω)η‖ε‖ and Lη²/2")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("inexact_descent", ""),
            inputs(),
            by(Reading.RIGHT, false))
        .cases(500)
        .tightAt(new Input(LINE, parabola, zeros, List.of(-1.0), 2, 0.5, 1))
        .tightAt(new Input(LINE, parabola, zeros, List.of(-1.0), 1 + 1e-9, 0.5, 1))
        .including(
            List.of(
                new Input(
                    quintic, new Cubic(0, 1, 0), zeros, List.of(1.0, 0.0, 0.0, 1.0), 1e-9, 0.5, 1),
                new Input(quintic, new Cubic(1, 1e-6, 0), zeros, zeros, 0, 0.5, 1)))
        .mutant("δ₁ is ignored", by(new Reading(false, true, 1, 1), false))
        .mutant("ω = 1", by(new Reading(true, false, 1, 1), false))
        .mutant("99% of the term in ‖ε‖", by(new Reading(true, true, 0.99, 1), false))
        .mutant("0.49Lη²", by(new Reading(true, true, 1, 0.98), false));
  }

  /** Returns the part of the claim about weight decay that concerns one step. */
  static Claim underDecay(ClaimInfo info) {
    return Claim.<Input>forAll(info, inputs(), by(Reading.RIGHT, true))
        .cases(500)
        .tightAt(new Input(LINE, new Cubic(1, 1, 0), List.of(1.0), List.of(0.0), 0, 0.5, 1))
        .mutant("1.98Lη²", by(new Reading(true, true, 1, 0.99), true))
        .mutant("ω = 1", by(new Reading(true, false, 1, 1), true))
        .understated("‖w′‖ ≤ 1/λ", 0.99);
  }

  private static Claim.Check<Input> by(Reading reading, boolean decays) {
    return (input, evidence) -> {
      Norm<double[]> norm = input.layout().norm(evidence.kernel());
      double @Primal [] w = input.layout().fit(input.w());
      double size = norm.primal(w);
      DirectionError declared = norm.directionError();
      double stretch = reading.stretched() ? 1 + declared.excess() : 1;
      double eta = stretch * input.eta();
      double lambda = decays && size > 0 ? Math.min(input.filled() / size, 1 / eta) : 0;
      Objective objective = Objective.separable(input.curve(), w.length, norm);
      Evaluation from = new Evaluation(objective, w);
      double @Dual [] u =
          Vectors.gradients(
              1, from.gradient, input.errorScale(), input.layout().fit(input.error()));
      // With α = 1 and no clip, the first momentum is the first gradient.
      MomentumRun<double[]> run =
          NormalizedSgd.of(
                  norm,
                  Settings.ofAlpha(Schedule.constant(input.eta()), 1, Double.POSITIVE_INFINITY))
              .withWeightDecay(stretch * lambda)
              .start(w);
      run.step(u);
      Evaluation to = new Evaluation(objective, run.iterate());
      double omega = reading.shortened() ? declared.omega() : 1;
      double slope = norm.dual(from.gradient);
      double error = reading.error() * eta * norm.dual(Vectors.gradients(1, u, -1, from.gradient));
      double curvature = reading.curvature() * objective.gradientLipschitz() * eta * eta;
      double rise = to.value - from.value;
      double misplaced = 4 * Rounding.DOUBLE.ofNorm(w.length) * (size + eta);
      double allowance =
          from.valueError
              + to.valueError
              + 4 * eta * from.gradientError
              + misplaced * (slope + 2 * norm.dual(u) + 3 * objective.gradientLipschitz() * eta);
      if (!decays) {
        double alignment = run.alignment() * (1 + declared.excess()) / stretch;
        evidence.atMost(
            "F(w′) − F(w) + η⟨u, d⟩ ≤ η‖ε‖ + Lη²/2",
            rise + eta * alignment,
            error + curvature / 2,
            allowance);
        evidence.atMost(
            "F(w′) − F(w) + ηω‖∇F‖ ≤ (1 + ω)η‖ε‖ + Lη²/2",
            rise + eta * omega * slope,
            (1 + omega) * error + curvature / 2,
            allowance);
      } else if (lambda > 0) {
        evidence.atMost("‖w′‖ ≤ 1/λ", norm.primal(run.iterate()), 1 / lambda, misplaced);
        evidence.atMost(
            "F(w′) − F(w) + η(ω‖∇F‖ + λ⟨∇F, w⟩) ≤ (1 + ω)η‖ε‖ + 2Lη²",
            rise + eta * (omega * slope + lambda * Vectors.pair(from.gradient, w)),
            (1 + omega) * error + 2 * curvature,
            allowance);
      }
    };
  }
}
