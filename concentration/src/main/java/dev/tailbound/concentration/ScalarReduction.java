package dev.tailbound.concentration;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * Lemma 10, one vector at a time. It turns X_1, X_2, … into reals s_t with |s_t| ≤ ‖X_t‖ and
 *
 * <pre>‖X_1 + … + X_t‖ ≤ |s_1 + … + s_t| + (C·Σ‖X_i‖^r)^(1/r)</pre>
 *
 * <p>on every path. Each s_t is a linear function of X_t that the past has chosen, so martingale
 * differences stay martingale differences, and any scalar inequality becomes one for vectors.
 *
 * <p>Vectors are measured in the dual norm, like gradients. Not thread-safe.
 */
public final class ScalarReduction<V> {
  private final Norm<V> norm;
  private final Space<V> space;
  private final Smoothness smoothness;
  private final @Primal V direction;
  private @Dual V sum;
  private @Dual V nextSum;
  private long count;
  private double scalarSum;

  /** Σ‖X_i‖^r is largest^r·powers, which is kept in two parts lest it overflow. */
  private double largest;

  private double powers;

  private ScalarReduction(Norm<V> norm, int dimension) {
    this.norm = norm;
    this.space = norm.space();
    this.smoothness = Samples.smoothness(norm);
    this.direction = space.zeros(dimension);
    this.sum = space.zeros(dimension);
    this.nextSum = space.zeros(dimension);
  }

  /**
   * Starts with the empty sum.
   *
   * @throws IllegalArgumentException if the dual norm is not smooth
   */
  public static <V> ScalarReduction<V> of(Norm<V> norm, int dimension) {
    return new ScalarReduction<>(norm, dimension);
  }

  /**
   * Takes X_t and returns s_t = ±⟨∇‖S_{t−1}‖, X_t⟩, with the sign of s_1 + … + s_{t−1}.
   *
   * @throws IllegalArgumentException if X_t is not finite or the sum overflows; nothing changes
   */
  public double add(@Dual V x) {
    Samples.require(space, x, space.dimension(sum), count + 1);
    space.setDual(nextSum, 1, sum);
    space.addDual(nextSum, 1, x);
    double size = norm.dual(x);
    if (!Double.isFinite(Math.max(size, norm.dual(nextSum)))) {
      throw new IllegalArgumentException("sample " + (count + 1) + " makes the sum overflow");
    }
    norm.direction(sum, direction);
    double outward = space.pair(x, direction);
    // The sign of 0 must be 1. With Math.signum every s_t would be 0.
    double s = scalarSum < 0 ? -outward : outward;

    @Dual V spare = sum;
    sum = nextSum;
    nextSum = spare;
    scalarSum += s;
    count++;
    addPower(size);
    return s;
  }

  private void addPower(double size) {
    double unit = Math.max(largest, size);
    if (unit > 0) {
      double r = smoothness.exponent();
      powers = powers * Math.pow(largest / unit, r) + Math.pow(size / unit, r);
      largest = unit;
    }
  }

  public long count() {
    return count;
  }

  /** Returns X_1 + … + X_t in a new array. */
  public @Dual V sum() {
    return space.copy(sum);
  }

  /** Returns s_1 + … + s_t. */
  public double scalarSum() {
    return scalarSum;
  }

  /** Returns (C·Σ‖X_i‖^r)^(1/r). */
  public double remainder() {
    return largest * Math.pow(smoothness.constant() * powers, 1 / smoothness.exponent());
  }

  /** Returns |{@link #scalarSum}| + {@link #remainder}, which bounds ‖sum‖ up to rounding. */
  public double bound() {
    return Math.abs(scalarSum) + remainder();
  }
}
