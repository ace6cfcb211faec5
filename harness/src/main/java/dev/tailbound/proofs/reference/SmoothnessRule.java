package dev.tailbound.proofs.reference;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The inequality that a {@link Smoothness} states of a dual norm, at one pair of vectors. */
public final class SmoothnessRule {
  public static final String RULE = "‖x + y‖^r − ‖x‖^r − ⟨∇‖x‖^r, y⟩ ≤ C‖y‖^r";

  private SmoothnessRule() {}

  /** Records the inequality in units of ‖x‖ + ‖y‖, in which no term overflows. */
  public static <V> void compare(
      Norm<V> norm,
      Smoothness smoothness,
      @Dual V x,
      @Dual V y,
      Rounding rounding,
      Evidence evidence) {
    Space<V> space = norm.space();
    double unit = norm.dual(x) + norm.dual(y);
    if (unit == 0) {
      return;
    }
    @Dual V sum = space.copy(x);
    space.addDual(sum, 1, y);
    @Primal V direction = space.zeros(space.dimension(x));
    norm.direction(x, direction);
    double r = smoothness.exponent();
    double base = norm.dual(x) / unit;
    double linear = r * Math.pow(base, r - 1) * (space.pair(y, direction) / unit);
    double right = smoothness.constant() * Math.pow(norm.dual(y) / unit, r);
    // Each of three terms is at most r, and rounding x moves its direction by C roundoffs.
    double relative = rounding.ofNorm(space.dimension(x)) + smoothness.constant() * rounding.unit();
    evidence.atMost(
        RULE,
        Math.pow(norm.dual(sum) / unit, r) - Math.pow(base, r) - linear,
        right,
        r * relative * (4 + right));
  }
}
