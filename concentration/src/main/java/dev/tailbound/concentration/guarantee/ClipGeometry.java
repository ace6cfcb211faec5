package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.common.Require;
import java.util.Optional;

/**
 * How the clip's norm and the direction stand to the norm of the steps.
 *
 * @param smoothness the C of the clip's norm
 * @param ratio Λ, with ‖v‖_* ≤ Λ·‖v‖_c
 * @param clipMoment S, which bounds the moment in the clip's norm
 */
record ClipGeometry(
    Kind kind, double smoothness, double ratio, double clipMoment, DirectionError error) {
  /** The norm in which τ is measured. */
  enum Kind {
    DUAL,
    EUCLIDEAN,
    OTHER
  }

  ClipGeometry {
    Require.positive("the ratio of the two norms", ratio);
    Require.positive("S", clipMoment);
  }

  /** Returns the C of a norm in which gradients are clipped. */
  static double smoothnessOf(Norm<?> norm) {
    Optional<Smoothness> smoothness = norm.dualSmoothness();
    if (smoothness.isEmpty() || smoothness.get().exponent() != 2) {
      throw new IllegalArgumentException(
          "the theorems need a (2, C)-smooth dual norm, and this one is "
              + (smoothness.isEmpty()
                  ? "not smooth"
                  : "smooth only with the exponent " + smoothness.get().exponent())
              + "; choose a primal exponent in (1, 2], or clip in l2");
    }
    return smoothness.get().constant();
  }

  static double ratioToEuclidean(Norm<?> norm, int dimension) {
    return norm.lpRadius(2, dimension)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "a clip in l2 needs the norm's lpRadius, and " + norm + " declares none"));
  }
}
