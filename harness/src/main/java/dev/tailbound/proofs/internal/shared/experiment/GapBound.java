package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.proofs.convex.ClippedGuarantee;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;

/**
 * What F(answer) − F(u) stays below after T rounds, with probability 1 − δ, for one fixed u in the
 * domain. See docs/anytime-proofs.md.
 *
 * <p>Each pathwise bound is a constant plus multiples of √(Σ α_t²‖g_t‖²), √(Σ α_t²‖ξ_t‖²) and the
 * martingale M_T. Their L^p norms and Markov's inequality give one bound; bounded gradients and
 * Hoeffding's lemma give another. This is the smaller.
 *
 * @param firstSlope G_1 = ‖∇F(w_1)‖
 */
record GapBound(
    NamedMethod method,
    GradientLaw law,
    double diameter,
    double smoothness,
    double firstSlope,
    double delta) {
  private static final double ROOT_TWO = Math.sqrt(2);

  /**
   * What may stand for the random terms, over Σ α_t^q to the power 1/q.
   *
   * @param power q
   */
  private record Envelope(double power, double gradients, double noises, double martingale) {}

  double after(long rounds) {
    if (method == NamedMethod.CLIPPED_ANYTIME) {
      return new ClippedGuarantee(law.gradientMoment(), law.moment(), delta).gap(diameter, rounds);
    }
    double p = law.moment();
    // The accelerated method spends half of δ on the sum inside its logarithm.
    double markov = Math.pow(method == NamedMethod.ACCELERATED ? delta / 2 : delta, -1 / p);
    // By von Bahr and Esseen, E|M|^p is at most twice the sum of its terms' moments; once at p = 2.
    double sigma = law.noiseMoment() * markov;
    double bound =
        within(
            new Envelope(
                p,
                law.gradientMoment() * markov,
                sigma,
                p == 2 ? sigma : Math.pow(2, 1 / p) * sigma),
            (double) rounds);
    if (Double.isInfinite(law.largestGradient())) {
      return bound;
    }
    double hoeffding =
        Math.min(law.largestGradient(), law.largestNoise()) * Math.sqrt(-2 * Math.log(delta));
    return Math.min(
        bound,
        within(
            new Envelope(2, law.largestGradient(), law.largestNoise(), hoeffding),
            (double) rounds));
  }

  /** Returns the exponent of T with which the bound ends up falling. */
  double rate() {
    if (method.linearWeights() && law.largestNoise() == 0) {
      return 2;
    }
    boolean light = method != NamedMethod.CLIPPED_ANYTIME && Double.isFinite(law.largestGradient());
    return light ? 0.5 : 1 - 1 / law.moment();
  }

  private double within(Envelope envelope, double t) {
    double q = envelope.power;
    // A convex term is at most its mean over the unit interval around it.
    double weights =
        Math.pow(method.linearWeights() ? Math.pow(t + 0.5, q + 1) / (q + 1) : t, 1 / q);
    double errors = firstSlope + 2 * envelope.noises * weights;
    double curved = smoothness * diameter;
    double regret =
        switch (method) {
          case OPTIMISTIC -> 4 * curved + ROOT_TWO * errors;
          case LOOK_AHEAD -> (3 * ROOT_TWO + 2 * Math.sqrt(6)) * curved + 3 / ROOT_TWO * errors;
          case ACCELERATED -> coupled(envelope, t);
          case AVERAGED, ANYTIME -> ROOT_TWO * envelope.gradients * weights;
          default -> throw new IllegalStateException("no gap bound is known for " + method);
        };
    return diameter
        * (regret + envelope.martingale * weights)
        / (method.linearWeights() ? t * (t + 1) / 2 : t);
  }

  /** Its sums have √A_t ≤ (t + ½)/√2 in place of α_t. */
  private double coupled(Envelope envelope, double t) {
    double q = envelope.power;
    double roots = Math.pow(Math.pow(t + 1, q + 1) / (q + 1), 1 / q) / ROOT_TWO;
    double logarithm = Math.log1p(Math.pow(envelope.gradients * roots, 2));
    return 2
        * (1 + smoothness * diameter * logarithm + Math.sqrt(logarithm) * envelope.noises * roots);
  }
}
