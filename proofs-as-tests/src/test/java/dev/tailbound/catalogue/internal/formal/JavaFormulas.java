package dev.tailbound.catalogue.internal.formal;

import static dev.tailbound.concentration.guarantee.Constants.PAPER;
import static dev.tailbound.concentration.guarantee.Constants.SHARP;
import static dev.tailbound.concentration.guarantee.Method.NIGT;
import static dev.tailbound.concentration.guarantee.Method.NSGD;

import dev.tailbound.catalogue.internal.online.ConvexBounds;
import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.Pinelis;
import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.concentration.UniformBoundary;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.concentration.internal.StepRoundoff;
import dev.tailbound.core.DirectionError;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.convex.ClippedGuarantee;
import java.util.Optional;
import java.util.function.DoubleFunction;

/** The Java call behind each definition of Formulas.v, with Coq's order of arguments. */
final class JavaFormulas {
  private static final Norm<double[]> EUCLIDEAN = Norm.euclidean(Space.doubles());

  private JavaFormulas() {}

  static double evaluate(String formula, double[] a) {
    Method method = formula.matches("nigt.*|k_6|theorem5.*") ? NIGT : NSGD;
    Constants constants = formula.contains("sharp") ? SHARP : PAPER;
    return switch (formula) {
      case "bias_constant" -> TruncatedSum.of(Smoothness.HILBERT, a[0], 1).plus(1, 1).bias();
      case "kappa" -> TruncatedSum.of(new Smoothness(2, a[0]), 2, 1).plus(1, 1).variance();
      case "bernstein" -> Freedman.scalarSharp(a[0], a[1]).deviation(Math.exp(-a[2]));
      case "bennett_h" -> Math.log(2 / Pinelis.bennett(Smoothness.HILBERT, 1, 1).probability(a[0]));
      case "freedman_bound" -> Freedman.scalarSharp(a[0], a[1]).deviation(a[2]);
      case "lemma11_bound" -> Freedman.scalar(a[0], a[1]).deviation(a[2]);
      case "pinelis_bound" ->
          Pinelis.bernstein(new Smoothness(2, a[2]), a[0], a[1]).deviation(a[3]);
      case "bennett_tail" -> Pinelis.bennett(new Smoothness(2, a[2]), a[0], a[1]).probability(a[3]);
      case "uniform_freedman_bound" -> UniformBoundary.scalar(a[0]).deviation(epochBudget(a), a[2]);
      case "uniform_pinelis_bound" ->
          UniformBoundary.vector(new Smoothness(2, a[2]), a[0]).deviation(epochBudget(a), a[3]);
      // Coq follows the paper, where these three fail with probability 3δ.
      case "lemma12_bound" -> Freedman.hilbert(a[0], a[1]).deviation(3 * a[2]);
      case "lemma14_first_bound" ->
          Freedman.banach(new Smoothness(a[3], a[4]), a[0], a[1], a[2]).deviation(3 * a[5]);
      case "lemma14_sharp_bound" ->
          Freedman.banachSharp(new Smoothness(a[3], a[4]), a[0], a[1], a[2]).deviation(3 * a[5]);
      case "lemma14_bound" ->
          Freedman.banachSimplified(new Smoothness(a[2], a[3]), a[0], a[1]).deviation(a[4]);
      case "lemma8_bound" -> sum(Smoothness.HILBERT, a).hilbert().deviation(a[5]);
      case "lemma9_bound" -> sum(new Smoothness(a[5], a[6]), a).banach().deviation(a[7]);
      case "lemma9_sharp_bound" -> sum(new Smoothness(2, a[5]), a).sharp().deviation(a[6]);

      case "k_3", "k_6" ->
          planner(method, 2, a[1], 1, 1, 1, 1, a[2]).withRates(a[0], 1, 1).guarantee(PAPER).k();
      case "k_sharp" ->
          planner(method, a[2], a[1], 1, 1, 1, 1, a[4])
              .withRates(a[0], a[3], 1)
              .guarantee(SHARP)
              .k();
      case "nsgd_drift", "nsgd_drift_sharp", "nigt_drift", "nigt_drift_sharp" ->
          planner(method, 2, 0.5, 1, a[0], a[0], 1, 1)
              .withRates(1, a[2], a[1])
              .guarantee(constants)
              .drift();
      case "nsgd_alpha", "nigt_alpha" ->
          planner(method, a[1], 0.5, 1, 1, 1, 1, 1).plan(a[0], a[2], 1).alpha();
      case "nsgd_eta", "nigt_eta" ->
          planner(method, a[1], 0.5, 1, 1, 1, 1, 1).plan(a[0], 1, a[2]).eta();
      case "clip_level" -> planner(method, a[2], 0.5, a[0], 1, 1, 1, 1).withRates(1, a[1], 1).tau();
      case "error_level" ->
          planner(NSGD, a[4], deltaForK(a[2]), a[1], a[0], 1, 1, 1)
              .withRates(1, a[3], a[3])
              .guarantee(PAPER)
              .errorLevel();
      case "burn_in" -> withErrorLevel(1, a[2], 1, a[0], 1, 1, a[1]).burnIn();
      case "average_bound" ->
          withErrorLevel(a[0], a[1], a[2], a[3], a[4], a[5], a[6]).averageGradientBound();
      case "tracking_error" ->
          withErrorLevel(a[0], a[1], 1, a[2], 1, 1, a[3]).momentumErrorBound(a[0]);
      case "descent_threshold", "descent_threshold_sharp" ->
          planner(NSGD, 2, 0.5, 1e-30, a[1], 0, 1, 1)
              .withRates(1, alphaForDrift(constants, a[1] * a[0], a[2]), a[0])
              .guarantee(constants)
              .descentThreshold();
      case "best_bound" -> withFirstStep(a).outputBound().getAsDouble();
      case "witness_bound" -> withFirstStep(a).witnessBound().getAsDouble();
      case "theorem2_bound", "theorem2_sharp_bound" ->
          planner(NSGD, a[1], a[2], a[3], a[4], 0, a[5], a[8])
              .plan(a[0], a[6], a[7])
              .guarantee(constants)
              .averageGradientBound();
      case "theorem5_bound", "theorem5_sharp_bound" ->
          planner(NIGT, a[1], a[2], a[3], a[4], a[5], a[6], a[9])
              .plan(a[0], a[7], a[8])
              .guarantee(constants)
              .averageGradientBound();

      case "adagrad_bound" -> ConvexBounds.adaGradRegret(a[0], a[1]);
      case "coin_betting_bound" ->
          ConvexBounds.coinBettingRegret((long) a[0], a[1], a[2], a[3], a[4]);
      case "optimistic_bound" ->
          gap(ConvexBounds.optimistic((long) a[0], a[1], a[2], a[3], a[4]), a[5], a[0]);
      case "optimistic_fast_bound" ->
          gap(ConvexBounds.optimisticFast(a[1], a[2], a[3], a[4]), a[5], a[0]);
      case "look_ahead_bound" -> gap(ConvexBounds.lookAhead(a[1], a[2], a[3], a[4]), a[5], a[0]);
      case "accelerated_bound" ->
          gap(
              ConvexBounds.accelerated(a[1], a[3] * a[2], a[5], a[6] - a[5], a[7])
                  - (a[3] - Math.sqrt(2) * a[4]) * a[2] * Math.sqrt(a[6]),
              a[8],
              a[0]);
      case "noise_margin" -> ConvexBounds.noiseMargin(a[2] * a[3], (long) a[0], a[4], a[1]);
      case "anytime_log" ->
          a[0] / Math.pow(new ClippedGuarantee(1, 2, a[1]).clipLevel((long) a[0]), 2);
      case "anytime_clip_level" -> new ClippedGuarantee(a[3], a[1], a[2]).clipLevel((long) a[0]);
      case "clipped_anytime_bound" -> new ClippedGuarantee(a[3], a[1], a[2]).gap(a[4], (long) a[0]);
      case "k_log_free" ->
          twoNorms(a[1], a[2], 1, a[4])
              .withRates(a[0], a[3], 1)
              .guarantee(Constants.LOG_FREE)
              .averageK();
      case "k_two_norms_log_free" ->
          twoNorms(a[1], a[2], a[4], a[5])
              .withRates(a[0], a[3], 1)
              .guarantee(Constants.LOG_FREE)
              .averageK();
      case "k_two_norms" ->
          twoNorms(a[1], a[2], a[5], a[6])
              .withGradientShare(a[4])
              .withRates(a[0], a[3], 1)
              .guarantee(SHARP)
              .k();
      case "dimension_factor" ->
          Assumptions.of(2, a[2], 1, 1).clippedIn(EUCLIDEAN, EUCLIDEAN, a[0], a[1]).chi();
      case "inexact_average_bound" ->
          withErrorLevel(a[0], a[1], a[2], a[4], a[5], a[6], a[7], a[3]).averageGradientBound();
      case "inexact_best_bound" ->
          withErrorLevel(
                  a[0], Math.log(a[4] / a[7]) / (a[1] - 0.5), a[2], a[4], a[5], a[6], a[7], a[3])
              .outputBound()
              .getAsDouble();
      case "norm_roundoff" -> StepRoundoff.ofNorm(a[0], a[1]);
      case "momentum_roundoff" -> new StepRoundoff(a[0], a[1], a[2], a[3]).momentum(a[4], a[5]);
      case "iterate_roundoff" -> new StepRoundoff(a[0], a[1], a[2], a[3]).iterate(a[4], a[5], a[6]);
      case "longest_move" -> new StepRoundoff(1, a[0], a[1], a[2]).longestMove(a[3]);
      // Java derives K and r. The enclosures take those of δ = 0.05 and the scalar kernel on
      // floats.
      case "theorem2_rounded_bound" ->
          planner(NSGD, a[1], 0.05, a[4], a[5], 0, a[6], 1)
              .withRates(a[0], a[2], a[3])
              .rounded(SHARP, Space.floats(Kernel.scalar()), (int) a[8], a[12])
              .averageGradientBound()
              .getAsDouble();
      case "hinted_batch_bound" ->
          (ConvexBounds.hinted(a[1], a[2], a[3] + Math.sqrt(a[4])) + a[5]) / a[0];
      case "stable_batch_bound" ->
          (ConvexBounds.hintedStable((long) a[0], a[1], a[2], a[4], a[3] + Math.sqrt(a[5])) + a[6])
              / a[0];
      case "accelerated_mean_bound" ->
          ConvexBounds.acceleratedMean((long) a[0], a[1], a[2], a[3], a[4]);
      case "accelerated_rough_bound" -> ConvexBounds.acceleratedRoughMean((long) a[0], a[1], a[2]);
      default -> throw new AssertionError("no Java function is tied to " + formula);
    };
  }

  /** Java bounds A_T·gap − M_T, and Coq the gap. */
  private static double gap(double excess, double noiseTerm, double rounds) {
    return (excess + noiseTerm) / (rounds * (rounds + 1) / 2);
  }

  private static double epochBudget(double[] a) {
    return Math.pow(2, a[1]) * a[0] * a[0];
  }

  /** Coq takes B, Σ|b|G^p, Σ|b|^r G^p, τ and p. The enclosures are all of sums with one weight. */
  private static TruncatedSum sum(Smoothness smoothness, double[] a) {
    return TruncatedSum.of(smoothness, a[4], a[3]).plusRepeated(Math.round(a[1] / a[0]), a[0], 1);
  }

  private static Planner planner(
      Method method, double p, double delta, double g, double l, double rho, double gap, double c) {
    Norm<double[]> norm = Norm.lp(Space.doubles(), 1 + 1 / c);
    return Planner.of(
        method, Assumptions.of(p, g, l, gap).withHessianLipschitz(rho).in(norm), delta);
  }

  /** Inverts K = 10D + 4√D + 1, where D = log(3/δ) for one step. */
  private static double deltaForK(double k) {
    return 3 * Math.exp(-Math.pow((Math.sqrt(16 + 40 * (k - 1)) - 4) / 20, 2));
  }

  /** Inverts Algorithm 1's drift, which is all of E when G is negligible. */
  private static double alphaForDrift(Constants constants, double stepError, double drift) {
    return stepError / (constants == SHARP ? drift + stepError : drift);
  }

  /** Takes T, t_0, η, G, L, Δ and E. Java derives t_0, which α steers. */
  private static Guarantee withFirstStep(double[] a) {
    return withErrorLevel(a[0], Math.log(a[3] / a[6]) / (a[1] - 0.5), a[2], a[3], a[4], a[5], a[6]);
  }

  /** Java derives E. Only E depends on ρ, and does so linearly, so ρ can steer it. */
  private static Guarantee withErrorLevel(
      double steps, double alpha, double eta, double g, double l, double gap, double level) {
    return withErrorLevel(steps, alpha, eta, g, l, gap, level, 1);
  }

  private static Guarantee withErrorLevel(
      double steps,
      double alpha,
      double eta,
      double g,
      double l,
      double gap,
      double level,
      double omega) {
    DoubleFunction<Guarantee> atRho =
        rho ->
            Planner.of(
                    NIGT,
                    Assumptions.of(2, g, l, gap)
                        .withHessianLipschitz(rho)
                        .in(new FallingShort(omega)),
                    0.9)
                .withRates(steps, alpha, eta)
                .guarantee(SHARP);
    return atRho.apply((level - atRho.apply(0).errorLevel()) / atRho.apply(1).drift());
  }

  private static Planner twoNorms(double delta, double p, double chi, double c) {
    Norm<double[]> clip = Norm.lp(Space.doubles(), 1 + 1 / c);
    return Planner.of(
        NSGD, Assumptions.of(p, 1, 1, 1).clippedIn(clip, clip, Math.sqrt(chi), 1), delta);
  }

  /** The Euclidean norm, with a direction of length ω. */
  private record FallingShort(double omega) implements Norm<double[]> {
    @Override
    public Space<double[]> space() {
      return EUCLIDEAN.space();
    }

    @Override
    public double primal(double[] w) {
      return EUCLIDEAN.primal(w);
    }

    @Override
    public double dual(double[] g) {
      return EUCLIDEAN.dual(g);
    }

    @Override
    public void direction(double[] g, double[] out) {
      EUCLIDEAN.direction(g, out);
      space().scale(out, omega);
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return EUCLIDEAN.dualSmoothness();
    }

    @Override
    public DirectionError directionError() {
      return new DirectionError(0, 1 - omega);
    }
  }
}
