package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How far steps lie from a recipe. Unlike a count of the steps that obey, no allowance affects it.
 */
final class Misfit {
  /** Keeps a run that has blown up from turning the sum into NaN. */
  private static final double LARGEST_RESIDUAL = 1e30;

  final double[] residuals;

  /** The sum of their squares. */
  final double sum;

  /**
   * What rounded scalars may add to it. They bias every entry alike, so no sample averages them
   * out.
   */
  private final double floor;

  Misfit(List<Excerpt> evidence, UnaryOperator<Recipe> change) {
    this.residuals =
        evidence.stream()
            .flatMapToDouble(excerpt -> excerpt.residuals(change))
            .map(residual -> Math.abs(residual) < LARGEST_RESIDUAL ? residual : LARGEST_RESIDUAL)
            .toArray();
    this.sum = Vectors.square(Vectors.norm(residuals));
    FloatFormat format = evidence.get(0).recipe().allowances().format();
    this.floor =
        residuals.length * Vectors.square(100 * format.accumulator().unit() + format.unit() / 4);
  }

  boolean asGoodAs(Misfit other) {
    return sum <= 2 * other.sum + floor;
  }
}
