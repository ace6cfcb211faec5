package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.qual.Primal;

/**
 * A closed convex set W with its Euclidean projection Π. Instances are immutable and thread-safe.
 *
 * <p>A radius or a finite bound may be at most an eighth of the precision's largest number.
 */
public abstract sealed class Domain<V> permits Ball, Box, WholeSpace {
  final Space<V> space;
  final WideSpace<V> wide;

  Domain(Space<V> space) {
    this.space = space;
    this.wide = WideSpace.of(space);
  }

  /** Returns the ball about the origin, in any dimension. Its diameter is twice its radius. */
  public static <V> Domain<V> ball(Space<V> space, double radius) {
    return new Ball<>(space, radius);
  }

  /** Returns the points between copies of two corners. A bound may be infinite. */
  public static <V> Domain<V> box(Space<V> space, @Primal V lower, @Primal V upper) {
    return new Box<>(space, lower, upper);
  }

  /** Returns all points, in any dimension. */
  public static <V> Domain<V> whole(Space<V> space) {
    return new WholeSpace<>(space);
  }

  public final Space<V> space() {
    return space;
  }

  /** Returns D, the largest distance between two points, which may be infinite. */
  public abstract double diameter();

  /** Sets w = Π(w), for a finite w. */
  public abstract void project(@Primal V w);

  /** Returns whether w is finite and in W, up to the rounding that a projection leaves. */
  public final boolean contains(@Primal V w) {
    return admits(space.dimension(w)) && wide.measure(w, new Wide()) < 0 && holds(w);
  }

  /** Whether W has points of this dimension. */
  boolean admits(int dimension) {
    return true;
  }

  abstract boolean holds(@Primal V w);

  /** Sets w = Π(w + a·ℓ). It overwrites a and the scratch number. */
  void move(ShrinkingPoint<V> w, Wide a, Loss<V> loss, Wide scratch) {
    loss.addTo(w.settled(), a);
    project(w.vector);
  }

  /** Moves w to a minimiser of ⟨ℓ, ·⟩, for a bounded W and a loss that is not zero. */
  abstract void minimise(@Primal V w, Loss<V> loss);

  /**
   * Sets w = Π(w), and returns whether that moved it. If so, {@code outward} is then a positive
   * multiple of the old w minus the new, and {@code norm} is its norm.
   */
  abstract boolean project(@Primal V w, @Primal V outward, Wide norm, Wide scratch);

  abstract void visit(StateVisitor state);

  final void requireStart(@Primal V w) {
    if (!admits(space.dimension(w))) {
      throw new IllegalArgumentException(
          "the starting point has length " + space.dimension(w) + ", which does not fit " + this);
    }
    if (!contains(w)) {
      throw new IllegalArgumentException("the starting point lies outside " + this);
    }
  }

  final double requireBounded(String user) {
    if (diameter() == Double.POSITIVE_INFINITY) {
      throw new IllegalArgumentException(user + " needs a bounded domain, not " + this);
    }
    return diameter();
  }

  /** Bounds the relative error of measuring a vector, scaling it, and measuring it again. */
  static double slack(Space<?> space, int dimension) {
    return (Math.min(dimension, Loops.BLOCK) + 8) * space.unitRoundoff() + dimension * 0x1p-53;
  }
}
