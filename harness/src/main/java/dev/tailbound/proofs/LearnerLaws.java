package dev.tailbound.proofs;

import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.internal.law.LearnerChecks;
import dev.tailbound.qual.Primal;

/**
 * Checks of your own online learner, each one line in a test of any framework.
 *
 * <pre>{@code
 * LearnerLaws.checkRegret(learner, start, p -> p.diameter() * Math.sqrt(2 * p.lossSquares()));
 * }</pre>
 *
 * <p>A check that fails throws an {@link AssertionError} with the broken rule and a shrunk input.
 * Inputs are seeded by the system property {@code tailbound.seed}, which is 1 if unset. Every run
 * begins at the given point, which so fixes the dimension, and no loss exceeds {@link
 * Learner#lossBound}. Rounding is allowed for as if the learner did not magnify its own errors.
 */
public final class LearnerLaws {
  /**
   * What a regret bound may depend on: the first T rounds, and one comparator u. Not for others to
   * implement: it may gain methods.
   */
  public interface Prefix {
    /** Returns T. */
    long rounds();

    /** Returns D, which may be infinite. */
    double diameter();

    /** Returns ‖u − w_1‖. */
    double distance();

    /** Returns Σ ‖ℓ_t‖². */
    double lossSquares();

    /** Returns Σ ‖ℓ_t − h_t‖², where a hint that was not given is zero. */
    double errorSquares();

    /** Returns max ‖ℓ_t‖. */
    double largestLoss();

    /** Returns max ‖ℓ_t − h_t‖. */
    double largestError();
  }

  /** Your learner's bound on R_T(u), which must be finite. */
  @FunctionalInterface
  public interface Bound {
    double at(Prefix prefix);
  }

  private LearnerLaws() {}

  /**
   * Checks that the learner stays in its domain and within the bound, at every prefix of games
   * against adaptive and random adversaries, with and without hints.
   */
  public static <V> void checkRegret(Learner<V> learner, @Primal V start, Bound bound) {
    new LearnerChecks<V>(learner, start).checkRegret(bound);
  }

  /**
   * Checks that in every conversion, on noisy convex functions, A_T·(F(x_T) − F(u)) is at most the
   * bound plus the noise term, and that the anytime identity holds where it applies.
   */
  public static <V> void checkConversions(Learner<V> learner, @Primal V start, Bound bound) {
    new LearnerChecks<V>(learner, start).checkConversions(bound);
  }

  /** Checks that a run saved to a temporary file and resumed goes on with the same bits. */
  public static <V> void checkCheckpoints(Learner<V> learner, @Primal V start) {
    new LearnerChecks<V>(learner, start).checkCheckpoints();
  }
}
