package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A linear loss ℓ, or a hint at one: a weight times a finite gradient, with its norm measured once.
 * The product is never stored, so it may lie outside the range of the precision.
 *
 * <p>A loss borrows its gradient, and conversions reuse one for every round. A learner therefore
 * reads it during {@link Learner.Player#update}, and does not keep it. Not thread-safe.
 */
public final class Loss<V> {
  private final Space<V> space;
  private final WideSpace<V> wide;
  private final @Dual V none;
  private @Dual V vector;
  private final Wide weight = new Wide();
  private final Wide length = new Wide();
  private final Wide factor = new Wide();
  private final Wide size = new Wide();

  Loss(Space<V> space) {
    this(space, 0);
  }

  /** Makes a zero loss with a vector of its own, for {@link #copy} and {@link #add} to write to. */
  Loss(Space<V> space, int dimension) {
    this.space = space;
    this.wide = WideSpace.of(space);
    this.none = space.zeros(0);
    this.vector = space.zeros(dimension);
  }

  /**
   * Returns the loss ℓ = gradient, to drive a learner without a conversion.
   *
   * @throws IllegalArgumentException if the gradient holds NaN or an infinity
   */
  public static <V> Loss<V> of(Space<V> space, @Dual V gradient) {
    Loss<V> loss = new Loss<>(space);
    int index = loss.borrow(1, gradient);
    if (index >= 0) {
      throw new IllegalArgumentException(
          "the loss holds " + space.get(gradient, index) + " at index " + index);
    }
    return loss;
  }

  /** Returns ‖ℓ‖₂, which is infinite if it exceeds every double. */
  public double norm() {
    return norm(size).value();
  }

  /** Returns one entry of ℓ. */
  public double get(int index) {
    return weight.applyTo(space.get(vector, index));
  }

  /** Returns ⟨ℓ, w⟩. */
  public double at(@Primal V w) {
    requireDimension(space.dimension(w));
    double pair = space.pair(vector, w);
    if (Precision.DOUBLE.holds(pair)) {
      return weight.applyTo(pair);
    }
    // The weight may bring a pairing that is out of range back into it.
    size.set(0);
    for (int i = 0; i < space.dimension(w); i++) {
      size.plus(factor.set(space.get(vector, i)).times(space.get(w, i)));
    }
    return size.times(weight).value();
  }

  /** Sets v = v + a·ℓ, where v is a sum of losses or, read in Euclidean geometry, a point. */
  public void addTo(@AnySide V v, double a) {
    requireDimension(space.dimension(v));
    addTo(v, size.set(Require.finite("the factor", a)));
  }

  void addTo(@AnySide V v, Wide a) {
    wide.add(v, factor.set(weight).times(a), vector);
  }

  /** Sets v = v − share·v + a·ℓ, and norm = ‖v‖. The norm may be the same object as a. */
  void addAndMeasure(@AnySide V v, double share, Wide a, Wide norm) {
    wide.addAndMeasure(v, share, factor.set(weight).times(a), vector, norm);
  }

  /** Sets v = a·ℓ/‖ℓ‖, for a loss that is not zero. */
  void direction(@AnySide V v, double a) {
    wide.assign(v, factor.set(a).times(weight).over(norm(size)), vector);
  }

  /** Returns the sign of an entry, which {@link #get} can lose to underflow. */
  double sign(int index) {
    return Math.signum(space.get(vector, index)) * weight.signum();
  }

  Wide norm(Wide out) {
    return out.set(weight).abs().times(length);
  }

  boolean isZero() {
    return weight.isZero() || length.isZero();
  }

  /** Becomes a·gradient and returns −1, or returns the index of the first NaN or infinity. */
  int borrow(double a, @Dual V gradient) {
    vector = gradient;
    weight.set(a);
    return wide.measure(gradient, length);
  }

  /** Becomes a times the gradient of another loss, whatever weight that has. */
  void borrow(double a, Loss<V> other) {
    vector = other.vector;
    weight.set(a);
    length.set(other.length);
  }

  /** Lets go of the caller's array. */
  void release() {
    vector = none;
  }

  void scale(Wide a) {
    weight.times(a);
  }

  /** Becomes sign·other, in its own vector. */
  void copy(double sign, Loss<V> other) {
    space.setDual(vector, 1, other.vector);
    weight.set(other.weight).times(sign);
    length.set(other.length);
  }

  void clear() {
    weight.set(0);
  }

  /** Becomes this + other, in its own vector. Equal and opposite terms cancel exactly. */
  void add(Loss<V> other) {
    if (other.isZero()) {
      return;
    }
    if (isZero()) {
      copy(1, other);
      return;
    }
    int headroom =
        Math.getExponent(wide.reach()) - other.norm(size).over(weight).abs().plus(length).log2();
    if (headroom < 0 || size.value() < space.minNormal() / space.unitRoundoff()) {
      // A power of two moves the sum to the top of the range, where it loses least.
      wide.assign(vector, factor.set(1, headroom), vector);
      weight.over(factor);
    }
    wide.addAndMeasure(vector, 0, factor.set(other.weight).over(weight), other.vector, length);
  }

  void requireDimension(int dimension) {
    if (space.dimension(vector) != dimension) {
      throw new IllegalArgumentException(
          "the loss has length "
              + space.dimension(vector)
              + ", but the point has length "
              + dimension);
    }
  }

  /** Returns whether the norm is above the bound, by more than measuring it can err. */
  boolean exceeds(double bound) {
    return norm() / bound > 1 + Domain.slack(space, space.dimension(vector));
  }

  void requireAtMost(double bound, long round) {
    if (exceeds(bound)) {
      throw new IllegalArgumentException(
          "the loss of round "
              + round
              + " has norm "
              + norm()
              + ", above the learner's bound "
              + bound);
    }
  }

  void visit(StateVisitor state, String name) {
    state.vector(name, space, vector);
    weight.visit(state, name + " weight");
    length.visit(state, name + " length");
  }
}
