package dev.tailbound.models.internal.shared;

import java.util.Optional;

/**
 * Bounds on the infimum of a convex objective, found apart from any run.
 *
 * @param upper a value that some point attains
 * @param separable whether the classes were found to be separable, so that no minimiser exists
 */
public record Optimum(double lower, double upper, boolean separable) {
  /** Returns nothing for a loss that is not convex. The bounds are closest on a whitened model. */
  public static Optional<Optimum> of(LinearModel model) {
    return ConvexLoss.of(model.loss()).<Optimum>map(loss -> new OptimumSearch(model, loss).run());
  }
}
