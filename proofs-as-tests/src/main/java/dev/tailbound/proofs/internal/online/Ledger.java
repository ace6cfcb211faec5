package dev.tailbound.proofs.internal.online;

import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;

/** The sums along one path against one comparator u. {@link #next} takes in one more round. */
final class Ledger {
  static final String HINT_ERROR = "the bound on the hint's error";

  final double @Primal [] u;

  /** The latest round, T. */
  Round round;

  /** The round before it, or the same one if T = 1. */
  Round previous;

  /** A_T·(F(answer) − F(u)). */
  double weightedGap;

  /** R_T(u) = Σ α_t·⟨g_t, w_t − u⟩. */
  double regret;

  /** M_T = −Σ α_t·⟨ξ_t, w_t − u⟩. */
  double noiseTerm;

  /** Σ α_t·B_F(u, x_t) + Σ A_{t−1}·B_F(answer_{t−1}, x_t), where x_t is the query. */
  double divergences;

  /** Σ A_t·(F(answer_t) − F(x_t)). */
  double gradientSteps;

  /** N_T = Σ α_t²·‖ξ_t − ξ̃_t‖², where ξ̃_t is the noise in the hint. */
  double noiseSquares;

  /** Σ α_t². */
  double weightSquares;

  /** G_1 = ‖∇F(w_1)‖. */
  final double firstSlope;

  private final Trial<?> trial;
  private final List<Round> path;
  private final Tally tally = new Tally();
  private final double valueAtU;
  private final double termsAtU;
  private int done;
  private double reach;
  private double terms;

  Ledger(Trial<?> trial, double @Primal [] u, List<Round> path) {
    this.trial = trial;
    this.u = u;
    this.path = path;
    this.round = path.get(0);
    this.previous = path.get(0);
    this.firstSlope = Euclid.norm(path.get(0).slope());
    this.valueAtU = trial.bowl().value(u);
    this.termsAtU = trial.bowl().terms(u);
  }

  /** Takes in the next round and tells the scrutiny of it, or returns false after the last. */
  boolean next(Scrutiny scrutiny) {
    if (done == path.size()) {
      return false;
    }
    previous = round;
    round = path.get(done++);
    scrutiny.at(done);
    Bowl bowl = trial.bowl();
    double alpha = round.alpha();
    double @Primal [] x = round.query();
    double atQuery = bowl.value(x);
    double atAnswer = bowl.value(round.answer());
    double @Primal [] before = previous.answer();

    weightedGap = round.total() * (atAnswer - valueAtU);
    regret += alpha * Euclid.pair(round.g(), round.w(), u);
    if (trial.fault() != Fault.NO_NOISE_TERM) {
      noiseTerm -=
          alpha
              * Euclid.pair(
                  round.noise(), trial.fault() == Fault.NOISE_WITH_AVERAGE ? x : round.w(), u);
    }
    divergences += alpha * (valueAtU - atQuery - Euclid.pair(round.slope(), u, x));
    if (done > 1) {
      divergences +=
          previous.total() * (bowl.value(before) - atQuery - Euclid.pair(round.slope(), before, x));
    }
    gradientSteps += round.total() * (atAnswer - atQuery);
    noiseSquares += Euclid.square(alpha * Euclid.distance(round.noise(), round.hintNoise()));
    weightSquares += alpha * alpha;
    tally.add(round.loss(), round.hint());

    reach = Math.max(reach, Math.max(Euclid.norm(round.w()), Euclid.norm(round.answer())));
    double slopes =
        Euclid.norm(round.slope()) + Euclid.norm(round.g()) + Euclid.norm(round.noise());
    terms +=
        Math.max(round.total(), done * alpha)
            * (bowl.terms(x) + termsAtU + slopes * (reach + Euclid.norm(u)));
    return true;
  }

  /** Returns A_T·gap − M_T, the left side of every pathwise bound. */
  double excess() {
    return weightedGap - noiseTerm;
  }

  /** Returns the sums of what the learner was sent. */
  LearnerLaws.Prefix sent() {
    return tally.against(trial.ground(), u);
  }

  /**
   * Bounds the rounding in a comparison with this right side. An error in x_t enters with the
   * weight A_t, and the t errors that w_t has gathered with the weight α_t.
   */
  double allowance(double right) {
    return trial.ground().rounding * (terms + done * Math.abs(right));
  }

  /** Records A_T·gap − M_T ≤ right. */
  void bound(String rule, double right, Scrutiny scrutiny) {
    scrutiny.atMost(rule, excess(), right, allowance(right));
  }

  /** Records the exact identity, whose last sum is zero unless the method takes gradient steps. */
  void identity(Scrutiny scrutiny) {
    scrutiny.equal("the identity", excess(), regret - divergences + gradientSteps, allowance(0));
  }

  /** Records that the learner got α_t·g_t. */
  void delivery(Scrutiny scrutiny) {
    double @Dual [] owed = Euclid.times(round.alpha(), round.g());
    scrutiny.equal(
        "‖ℓ_t − α_t·g_t‖",
        Euclid.distance(round.loss(), owed),
        0,
        trial.ground().rounding * Euclid.norm(owed));
  }

  /**
   * Records ‖ℓ_t − h_t‖ ≤ drift + α_t·‖ξ_t − ξ̃_t‖ for t ≥ 2, with the hint that the learner got.
   */
  void hintError(double drift, Scrutiny scrutiny) {
    if (done > 1) {
      double right = drift + round.alpha() * Euclid.distance(round.noise(), round.hintNoise());
      double sizes =
          Euclid.norm(round.loss())
              + Euclid.norm(round.hint())
              + right
              + round.alpha() * trial.bowl().smoothness() * reach;
      scrutiny.atMost(
          HINT_ERROR,
          Euclid.distance(round.loss(), round.hint()),
          right,
          trial.ground().rounding * sizes);
    }
  }
}
