package dev.tailbound.models.internal.shared;

/**
 * Examples and their targets, in the units of their source.
 *
 * <p>The array is shared, not copied, and nobody may write to it.
 */
public final class Dataset {
  private final SparseRows features;
  private final double[] targets;

  public Dataset(SparseRows features, double[] targets) {
    if (features.rows() != targets.length || targets.length == 0) {
      throw new IllegalArgumentException(
          "need a target for each row, and at least one, but there are "
              + targets.length
              + " for "
              + features.rows());
    }
    this.features = features;
    this.targets = targets;
  }

  public SparseRows features() {
    return features;
  }

  public int rows() {
    return targets.length;
  }

  public double target(int row) {
    return targets[row];
  }
}
