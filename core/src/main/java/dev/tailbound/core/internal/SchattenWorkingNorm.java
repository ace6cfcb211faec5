package dev.tailbound.core.internal;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * The l_q norm of a matrix's singular values σ, with d(U·diag(σ)·Vᵀ) = U·diag(d(σ))·Vᵀ. It
 * decomposes in doubles, whatever the matrix's precision.
 */
public final class SchattenWorkingNorm<V> extends WorkingNorm<V> {
  private final MatrixShape shape;
  private final JacobiSvd svd;
  private final Sweeps<double[]> doubles;
  private final PowerWorkingNorm<double[]> ofValues;
  private final double @Dual [] values;
  private final double @Primal [] weights;
  private final double[] line;
  private final @Primal V direction;

  /** Only an instance that {@code aims} has room for a direction. */
  public SchattenWorkingNorm(
      Sweeps<V> sweeps, Sweeps<double[]> doubles, MatrixShape shape, double q, boolean aims) {
    super(sweeps);
    this.shape = shape;
    this.doubles = doubles;
    this.line = doubles.zeros(Math.max(shape.rows(), shape.columns()));
    this.values = doubles.zeros(shape.smallerSide());
    this.weights = doubles.zeros(values.length);
    this.svd = new JacobiSvd(doubles, values.length, line.length, aims);
    this.ofValues = new PowerWorkingNorm<>(doubles, q, weights);
    this.direction = sweeps.zeros(aims ? shape.size() : 0);
    headingUnit = 1;
    headingRelative = 1;
  }

  @Override
  public void measure(@Dual V v) {
    normOf(v);
  }

  /** Returns the norm of a matrix of either side. */
  public double normOf(@AnySide V v) {
    if (decompose(v)) {
      relative = ofValues.normOf(values);
    }
    return norm();
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    if (!decompose(v)) {
      return;
    }
    // Rounding the entries, and then turning them, leaves values this large in a null space.
    double roundoff = 4 * sweeps.precision().unitRoundoff() + line.length * 0x1p-52;
    double noise = roundoff * Math.sqrt(doubles.sumSquares(values));
    for (int i = 0; i < values.length; i++) {
      values[i] = values[i] > noise ? values[i] : 0;
    }
    ofValues.aim(values, Double.NaN);
    relative = ofValues.norm();
    ofValues.direction(values, weights);
    for (int i = 0; i < values.length; i++) {
      svd.recompose(i, weights, line);
      for (int j = 0; j < line.length; j++) {
        sweeps.set(direction, index(i, j), line[j]);
      }
    }
  }

  /** Finds the singular values of v/unit, unless v is zero or not finite. */
  private boolean decompose(@AnySide V v) {
    unit = sweeps.maxAbs(v);
    relative = 1;
    if (unit == 0 || !finite()) {
      return false;
    }
    unit = Math.scalb(1.0, Math.getExponent(unit));
    for (int i = 0; i < values.length; i++) {
      double[] row = svd.row(i);
      for (int j = 0; j < row.length; j++) {
        row[j] = sweeps.get(v, index(i, j)) / unit;
      }
    }
    svd.decompose(values);
    return true;
  }

  /** Reads a tall matrix as its transpose. */
  private int index(int i, int j) {
    return shape.rows() <= shape.columns() ? i * shape.columns() + j : j * shape.columns() + i;
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return direction;
  }
}
