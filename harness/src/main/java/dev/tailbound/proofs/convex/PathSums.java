package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;

/** The sums along one path against one comparator u. {@link #next} takes in one more round. */
public final class PathSums {
  /** The rule that {@link #hintError} records. */
  public static final String HINT_ERROR = "‖ℓ_t − h_t‖ ≤ drift + α_t‖ξ_t − ξ̃_t‖";

  private final double @Primal [] u;
  private Round round;
  private Round previous;
  private double weightedGap;
  private double regret;
  private double noiseTerm;

  /** Σ α_t·B_F(u, x_t) + Σ A_{t−1}·B_F(answer_{t−1}, x_t), where x_t is the query. */
  private double divergences;

  private double gradientSteps;
  private double noiseSquares;
  private double weightSquares;

  private final ConversionSetup<?> setup;
  private final List<Round> path;
  private final RegretSums sent = new RegretSums();
  private final double valueAtU;
  private final double termsAtU;
  private int done;
  private double reach;
  private double terms;

  public PathSums(ConversionSetup<?> setup, double @Primal [] u, List<Round> path) {
    this.setup = setup;
    this.u = u;
    this.path = path;
    this.round = path.get(0);
    this.previous = path.get(0);

    this.valueAtU = setup.function().value(u);
    this.termsAtU = setup.function().terms(u);
  }

  /** Takes in the next round and tells the evidence of it, or returns false after the last. */
  public boolean next(Evidence evidence) {
    if (done == path.size()) {
      return false;
    }
    previous = round;
    round = path.get(done++);
    evidence.at(done);
    ConvexFunction function = setup.function();
    double alpha = round.alpha();
    double @Primal [] x = round.query();
    double atQuery = function.value(x);
    double atAnswer = function.value(round.answer());
    double @Primal [] before = previous.answer();

    weightedGap = round.total() * (atAnswer - valueAtU);
    regret += alpha * Vectors.pair(round.g(), round.w(), u);
    noiseTerm -= alpha * Vectors.pair(round.noise(), round.w(), u);
    divergences += alpha * (valueAtU - atQuery - Vectors.pair(round.slope(), u, x));
    if (done > 1) {
      divergences +=
          previous.total()
              * (function.value(before) - atQuery - Vectors.pair(round.slope(), before, x));
    }
    gradientSteps += round.total() * (atAnswer - atQuery);
    noiseSquares += Vectors.square(alpha * Vectors.distance(round.noise(), round.hintNoise()));
    weightSquares += alpha * alpha;
    sent.add(round.loss(), round.hint());

    reach = Math.max(reach, Math.max(Vectors.norm(round.w()), Vectors.norm(round.answer())));
    double slopes =
        Vectors.norm(round.slope()) + Vectors.norm(round.g()) + Vectors.norm(round.noise());
    terms +=
        Math.max(round.total(), done * alpha)
            * (function.terms(x) + termsAtU + slopes * (reach + Vectors.norm(u)));
    return true;
  }

  public double @Primal [] comparator() {
    return u.clone();
  }

  /** Returns the latest round, T. */
  public Round round() {
    return round;
  }

  /** Returns the round before it, or the same one if T = 1. */
  public Round previous() {
    return previous;
  }

  /** Returns A_T·(F(answer) − F(u)). */
  public double weightedGap() {
    return weightedGap;
  }

  /** Returns R_T(u) = Σ α_t·⟨g_t, w_t − u⟩. */
  public double regret() {
    return regret;
  }

  /** Returns Σ A_t·(F(answer_t) − F(x_t)). */
  public double gradientSteps() {
    return gradientSteps;
  }

  /** Returns N_T = Σ α_t²·‖ξ_t − ξ̃_t‖², where ξ̃_t is the noise in the hint. */
  public double noiseSquares() {
    return noiseSquares;
  }

  /** Returns Σ α_t². */
  public double weightSquares() {
    return weightSquares;
  }

  /** Returns G_1 = ‖∇F(w_1)‖. */
  public double firstSlope() {
    return Vectors.norm(path.get(0).slope());
  }

  /**
   * Returns A_T·gap − M_T, the left side of every pathwise bound, where M_T = −Σ α_t·⟨ξ_t, w_t −
   * u⟩.
   */
  public double excess() {
    return weightedGap - noiseTerm;
  }

  /** Returns the sums of what the learner was sent. */
  public LearnerLaws.Prefix sent() {
    return sent.against(setup.region(), u);
  }

  /**
   * Bounds the rounding in a comparison with this right side. An error in x_t enters with the
   * weight A_t, and the t errors that w_t has gathered with the weight α_t.
   */
  public double allowance(double right) {
    return setup.region().rounding() * (terms + done * Math.abs(right));
  }

  /** Records A_T·gap − M_T ≤ right. */
  public void bound(String rule, double right, Evidence evidence) {
    evidence.atMost(rule, excess(), right, allowance(right));
  }

  /** Records the exact identity, whose last sum is zero unless the method takes gradient steps. */
  public void identity(Evidence evidence) {
    evidence.equal(
        "A_T·gap − M_T = R_T(u) − the divergences",
        excess(),
        regret - divergences + gradientSteps,
        allowance(0));
  }

  /** Records that the learner got α_t·g_t. */
  public void delivery(Evidence evidence) {
    double @Dual [] owed = Vectors.times(round.alpha(), round.g());
    evidence.equal(
        "ℓ_t = α_t·g_t",
        Vectors.distance(round.loss(), owed),
        0,
        setup.region().rounding() * Vectors.norm(owed));
  }

  /**
   * Records ‖ℓ_t − h_t‖ ≤ drift + α_t·‖ξ_t − ξ̃_t‖ for t ≥ 2, with the hint that the learner got.
   */
  public void hintError(double drift, Evidence evidence) {
    if (done > 1) {
      double right = drift + round.alpha() * Vectors.distance(round.noise(), round.hintNoise());
      double sizes =
          Vectors.norm(round.loss())
              + Vectors.norm(round.hint())
              + right
              + round.alpha() * setup.function().smoothness() * reach;
      evidence.atMost(
          HINT_ERROR,
          Vectors.distance(round.loss(), round.hint()),
          right,
          setup.region().rounding() * sizes);
    }
  }
}
