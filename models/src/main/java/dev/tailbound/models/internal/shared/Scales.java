package dev.tailbound.models.internal.shared;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import java.util.Arrays;

/**
 * The sizes of a fitting problem at its start, in Euclidean norms.
 *
 * @param residual how far the scores have to move
 * @param slope the root mean square of the loss's slope over the rows
 * @param rowGradient the root mean square of the norm of one row's gradient
 * @param fullGradient ‖∇F(0)‖
 * @param meanRow the mean of ‖z_i‖²
 * @param longestRow the largest ‖z_i‖²
 * @param eigenvalue an upper bound on the largest eigenvalue of ZᵀZ/n
 */
public record Scales(
    double residual,
    double slope,
    double rowGradient,
    double fullGradient,
    double meanRow,
    double longestRow,
    double eigenvalue) {
  private static final double ROBUST_QUANTILE = 0.9;

  public static Scales of(LinearModel model) {
    SparseRows z = model.design();
    int n = z.rows();
    double[] slopes = new double[n];
    double[] gradients = new double[n];
    double meanRow = 0;
    double longestRow = 0;
    for (int i = 0; i < n; i++) {
      double row = z.squaredNorm(i);
      slopes[i] = model.slope(i, 0);
      gradients[i] = slopes[i] * Math.sqrt(row);
      meanRow += row / n;
      longestRow = Math.max(longestRow, row);
    }
    return new Scales(
        orOne(residual(model)),
        orOne(norm(slopes) / Math.sqrt(n)),
        orOne(norm(gradients) / Math.sqrt(n)),
        norm(model.gradient(new double[model.dimension()])),
        orOne(meanRow),
        orOne(longestRow),
        orOne(model.eigenvalue()));
  }

  /** A robust loss will ignore the outliers, so they must not set its scale. */
  private static double residual(LinearModel model) {
    if (model.loss() == RowLoss.LOGISTIC) {
      return 1;
    }
    int n = model.data().rows();
    double[] residuals = new double[n];
    for (int i = 0; i < n; i++) {
      residuals[i] = Math.abs(model.aim(i));
    }
    Arrays.sort(residuals);
    double typical = residuals[(int) (ROBUST_QUANTILE * (n - 1))];
    return model.loss() == RowLoss.SQUARED || typical == 0
        ? norm(residuals) / Math.sqrt(n)
        : typical;
  }

  private static double norm(double[] v) {
    return Space.doubles(Kernel.scalar()).euclideanNorm(v);
  }

  /** A size of 0 means that the start is already optimal, and then any scale will do. */
  private static double orOne(double size) {
    return size == 0 ? 1 : size;
  }
}
