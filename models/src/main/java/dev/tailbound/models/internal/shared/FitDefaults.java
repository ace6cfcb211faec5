package dev.tailbound.models.internal.shared;

import java.util.OptionalInt;

/**
 * Default settings, taken from the data. They are rules of thumb that scale rightly with the data's
 * units, and not the settings of a theorem.
 */
public record FitDefaults(
    LinearModel model, Scales scales, int batch, long steps, double primalExponent) {
  private static final int USUAL_BATCH = 32;
  private static final long USUAL_STEPS = 50_000;
  private static final long FEWEST_STEPS = 500;
  private static final double PASSES = 30;

  /** Matrix entries and parameters touched in a default run. */
  private static final double WORK = 1e9;

  /** A quadratic decay ends with far shorter steps than a linear one, and so with more digits. */
  private static final double DECAY = 2;

  private static final double USUAL_ALPHA = 0.1;

  /** Correlated columns put the minimiser several times as far away as the scores move. */
  private static final double RADII = 8;

  /** The run lasts at least this many of the momentum's memories. */
  private static final double MEMORIES = 100;

  /** An entry of a sparse step, fetched from anywhere in memory, costs as many streamed ones. */
  private static final double SPARSE_COST = 8;

  /** Whether sparse steps are the cheaper kind. For l_1 they never are. */
  public static boolean sparse(LinearModel model, OptionalInt batch, double primalExponent) {
    return primalExponent > 1
        && SPARSE_COST * batch.orElse(USUAL_BATCH) * entriesPerRow(model) < model.dimension();
  }

  /** Returns 32 rows, or for dense steps on wide data as many as cost the same as a step. */
  public static int batch(LinearModel model, boolean sparse) {
    double balanced = sparse ? 0 : model.dimension() / entriesPerRow(model);
    return (int) Math.min(model.data().rows(), Math.max(USUAL_BATCH, balanced));
  }

  public static long steps(LinearModel model, int batch, boolean sparse) {
    double wanted = Math.max(USUAL_STEPS, PASSES * model.data().rows() / batch);
    double entries = batch * entriesPerRow(model);
    double affordable = WORK / (sparse ? SPARSE_COST * entries : entries + model.dimension());
    double onePass = Math.ceil(model.data().rows() / (double) batch);
    return (long) Math.max(Math.min(wanted, affordable), Math.max(FEWEST_STEPS, onePass));
  }

  private static double entriesPerRow(LinearModel model) {
    return Math.max(1, model.design().nonZeros() / (double) model.data().rows());
  }

  /** For Algorithms 1 and 2. */
  public SuggestedSettings normalised() {
    double lengthOfUnitVector = Math.pow(model.dimension(), 1 / primalExponent - 0.5);
    return SuggestedSettings.NONE
        .withEta(stride() * lengthOfUnitVector)
        .withAlpha(alpha())
        .withTau(tau() * Math.max(1, 1 / lengthOfUnitVector))
        .withDecay(DECAY);
  }

  /**
   * For SGD, clipped or not: well below the step at which the longest row could make it unstable.
   * The logistic loss flattens as the fit improves and cannot blow up, so it gets a longer step.
   */
  public SuggestedSettings sgd() {
    double share = batch < model.data().rows() ? 1.0 / batch : 0;
    double bend = scales.slope() / scales.residual();
    double eta =
        model.loss() == RowLoss.LOGISTIC
            ? 16 / (scales.eigenvalue() + share * scales.meanRow())
            : 1 / (bend * (scales.eigenvalue() + 2 * share * scales.longestRow()));
    return SuggestedSettings.NONE
        .withEta(eta)
        .withAlpha(USUAL_ALPHA)
        .withTau(tau())
        .withDecay(DECAY);
  }

  /** For Adam, whose step has about the length η in every coordinate. */
  public SuggestedSettings adam() {
    return SuggestedSettings.NONE
        .withEta(stride())
        .withAlpha(USUAL_ALPHA)
        .withEpsilon(1e-8 * batchGradient())
        .withDecay(DECAY);
  }

  /** For LAMB, whose step has the length η·‖w‖, where ‖w‖ grows to about the distance. */
  public SuggestedSettings lamb() {
    return adam().withEta(Math.min(0.5, 2 / Math.sqrt((double) steps)));
  }

  /** For the conversions. A ball that is too small loses far more than one that is too large. */
  public SuggestedSettings convex() {
    return SuggestedSettings.NONE.withRadius(RADII * distance()).withGradient(batchGradient());
  }

  /** Returns the length of a w that moves the scores as far as they have to go. */
  public double distance() {
    return scales.residual() * Math.sqrt(model.dimension() / scales.meanRow());
  }

  /** Returns G, the root mean square of a batch gradient's Euclidean norm at the start. */
  public double batchGradient() {
    return Math.hypot(scales.fullGradient(), scales.rowGradient() / Math.sqrt(batch));
  }

  /** All steps together are about √T times the distance, which allows for correlated columns. */
  private double stride() {
    return 2 * distance() / Math.sqrt((double) steps);
  }

  /**
   * The momentum remembers one pass over the rows, if the run is long enough for that. With a
   * shorter memory, normalising would discount the rare large gradients and bias the answer.
   */
  private double alpha() {
    double onePass = batch / (double) model.data().rows();
    return Math.min(USUAL_ALPHA, Math.max(onePass, MEMORIES / steps));
  }

  /** The theorems' level G/√α for a finite variance, with room for gradients to grow. */
  private double tau() {
    return 4 * batchGradient() / Math.sqrt(alpha());
  }
}
