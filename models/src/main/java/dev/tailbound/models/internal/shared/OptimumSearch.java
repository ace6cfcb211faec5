package dev.tailbound.models.internal.shared;

import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;

/**
 * Brackets an {@link Optimum} by damped Newton steps, within a budget of passes over the data.
 *
 * <p>Put a line of slope u_i below each row's loss. If Σu_i·z_i = 0, the mean of those lines is the
 * same at every point, and so is a lower bound. A Newton step that changes the scores by δ gives
 * such slopes, u_i = loss′_i + h_i·δ_i, whatever weights h it was solved with.
 */
final class OptimumSearch {
  private static final int MOST_STEPS = 200;
  private static final int MOST_HALVINGS = 40;
  private static final double CLOSE = 1e-7;

  /** The lower bound is exact for a design that differs from the model's by this share. */
  private static final double BALANCE = 0x1p-40;

  /** Solving goes further than that, to leave room for the rounding of the slopes. */
  private static final double SOLVED = 0x1p-46;

  /** A move against a row's label that is this small beside the others is taken for none. */
  private static final double NO_MOVE = 1e-9;

  /** Entries touched in all. On whitened columns the search ends soon, so it may always finish. */
  private static final double WORK = 3e8;

  private static final double WHITENED_PASSES = 300;

  private final LinearModel model;
  private final ConvexLoss loss;
  private final SparseRows z;
  private final double rowLength;
  private final double[] products;
  private double passesLeft;
  private double lower;
  private double upper;

  OptimumSearch(LinearModel model, ConvexLoss loss) {
    this.model = model;
    this.loss = loss;
    this.z = model.design();
    this.products = new double[z.rows()];
    double squares = 0;
    for (int i = 0; i < z.rows(); i++) {
      squares += z.squaredNorm(i);
    }
    this.rowLength = Math.sqrt(squares / z.rows());
    double pass = z.nonZeros() + 4.0 * z.rows() + 4.0 * z.width();
    this.passesLeft = Math.max(model.isWhitened() ? WHITENED_PASSES : 4, WORK / pass);
  }

  Optimum run() {
    int n = z.rows();
    double[] slopes = new double[n];
    double[] weights = new double[n];
    double damping = 1;
    upper = valueAfter(products, 0);
    for (int step = 0; step < MOST_STEPS && passesLeft > 0; step++) {
      for (int i = 0; i < n; i++) {
        slopes[i] = model.slope(i, products[i]);
        weights[i] = loss.weight(model.score(products[i]), model.aim(i), damping);
      }
      double[] change = newtonChange(slopes, weights);
      Arrays.setAll(slopes, i -> slopes[i] + weights[i] * change[i]);
      // Weights of very different sizes leave rounding errors that a second solve removes.
      double[] correction = newtonChange(slopes, weights);
      Arrays.setAll(slopes, i -> slopes[i] + weights[i] * correction[i]);
      raiseLower(slopes);
      if (loss == ConvexLoss.LOGISTIC && separates(change)) {
        return new Optimum(lower, upper, true);
      }
      double share = descend(change);
      // Rows that can be separated go on moving by about 1 a step, however little that gains.
      boolean settled =
          loss != ConvexLoss.LOGISTIC || Arrays.stream(change).allMatch(c -> Math.abs(c) < 0.1);
      if (share == 0 || (settled && upper - lower <= CLOSE * lower)) {
        break;
      }
      damping = Math.min(1, damping / (4 * share * share));
    }
    return new Optimum(Math.min(lower, upper), upper, false);
  }

  /** Returns Zx, where Zᵀ(slopes + weights·Zx) = 0, by conjugate gradients. */
  private double[] newtonChange(double[] slopes, double[] weights) {
    double[] change = new double[slopes.length];
    double[] along = new double[slopes.length];
    double[] pulls = new double[slopes.length];
    double[] residual = imbalance(slopes);
    double[] direction = residual.clone();
    double size = Vectors.norm(residual);
    double goal = SOLVED * scale(slopes);
    for (int k = 0; k < 50 + 10L * z.width() && size > goal && passesLeft > 0; k++) {
      double bend = 0;
      for (int i = 0; i < along.length; i++) {
        along[i] = z.dot(i, direction);
        pulls[i] = weights[i] * along[i];
        bend += pulls[i] * along[i] / along.length;
      }
      double length = size * size / bend;
      if (!Double.isFinite(length)) {
        break;
      }
      double[] pull = imbalance(pulls);
      Arrays.setAll(change, i -> change[i] - length * along[i]);
      Arrays.setAll(residual, j -> residual[j] - length * pull[j]);
      double kept = Vectors.square(Vectors.norm(residual) / size);
      Arrays.setAll(direction, j -> residual[j] + kept * direction[j]);
      size = Vectors.norm(residual);
    }
    return change;
  }

  /** Returns Σu_i·z_i/n. */
  private double[] imbalance(double[] slopes) {
    passesLeft--;
    double[] sum = new double[z.width()];
    for (int i = 0; i < slopes.length; i++) {
      z.addTo(sum, slopes[i] / slopes.length, i);
    }
    return sum;
  }

  /** Bounds the norm of {@link #imbalance}, had none of its terms cancelled. */
  private double scale(double[] slopes) {
    return rowLength * Vectors.norm(slopes) / Math.sqrt(slopes.length);
  }

  private void raiseLower(double[] slopes) {
    loss.confine(slopes, model);
    if (Vectors.norm(imbalance(slopes)) <= BALANCE * scale(slopes)) {
      double bound = 0;
      for (int i = 0; i < slopes.length; i++) {
        bound += loss.tangent(slopes[i], model.score(products[i]), model.aim(i)) / slopes.length;
      }
      lower = bound > lower ? bound : lower;
    }
  }

  /** Whether the scores already separate the classes, or the change helps a row and harms none. */
  private boolean separates(double[] change) {
    boolean allRight = true;
    double most = 0;
    double least = 0;
    for (int i = 0; i < change.length; i++) {
      allRight &= model.aim(i) * model.score(products[i]) > NO_MOVE;
      most = Math.max(most, model.aim(i) * change[i]);
      least = Math.min(least, model.aim(i) * change[i]);
    }
    return allRight || (most > 0.5 && least >= -NO_MOVE * most);
  }

  /**
   * Makes the best share 2^−k of the change, and returns it, or 0. The first share that gains
   * anything could hop across a kink for ever.
   */
  private double descend(double[] change) {
    double best = 0;
    for (int k = 0; k < MOST_HALVINGS; k++) {
      double share = Math.scalb(1.0, -k);
      double value = valueAfter(change, share);
      if (value < upper) {
        upper = value;
        best = share;
      } else if (best > 0) {
        break;
      }
    }
    for (int i = 0; i < products.length && best > 0; i++) {
      products[i] += best * change[i];
    }
    return best;
  }

  private double valueAfter(double[] change, double share) {
    passesLeft--;
    double sum = 0;
    for (int i = 0; i < change.length; i++) {
      sum += model.rowLoss(i, products[i] + share * change[i]) / change.length;
    }
    return sum;
  }
}
