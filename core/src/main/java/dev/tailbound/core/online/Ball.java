package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;

/** See {@link Domain#ball}. */
final class Ball<V> extends Domain<V> {
  private final double radius;

  Ball(Space<V> space, double radius) {
    super(space);
    Require.positive("the radius", radius);
    this.radius =
        Require.that(
            radius >= space.minNormal() && radius <= wide.reach(),
            "the radius",
            radius,
            "between " + space.minNormal() + " and " + wide.reach());
  }

  @Override
  public double diameter() {
    return 2 * radius;
  }

  @Override
  public void project(@Primal V w) {
    // Users' learners call this at every step, so the ordinary case must not allocate.
    double norm = space.euclideanNorm(w);
    if (norm <= radius) {
      return;
    }
    if (radius / norm >= Double.MIN_NORMAL) {
      space.scale(w, radius / norm);
    } else {
      Wide wideNorm = new Wide();
      Require.that(wide.measure(w, wideNorm) < 0, "the point's norm", norm, "finite");
      shrink(w, wideNorm, new Wide());
    }
  }

  @Override
  boolean holds(@Primal V w) {
    return space.euclideanNorm(w) / radius <= 1 + slack(space, space.dimension(w));
  }

  @Override
  void move(ShrinkingPoint<V> w, Wide a, Loss<V> loss, Wide scratch) {
    int excess =
        loss.isZero() || a.isZero()
            ? 0
            : loss.norm(scratch).times(a).log2() - Math.getExponent(4 * wide.reach());
    if (excess > 0) {
      // The target is far outside, so only its direction matters. Bring it into range, at twice the
      // largest radius or more.
      wide.assign(w.settled(), scratch.set(1, -excess), w.vector);
      a.times(scratch);
    }
    loss.addAndMeasure(w.vector, w.share, a, a);
    w.share = 0;
    if (a.value() <= radius) {
      return;
    }
    double share = (a.value() - radius) / a.value();
    if (share <= ShrinkingPoint.LARGEST_SHARE) {
      w.share = share;
    } else {
      shrink(w.vector, a, scratch);
    }
  }

  @Override
  void minimise(@Primal V w, Loss<V> loss) {
    loss.direction(w, -radius);
  }

  @Override
  boolean project(@Primal V w, @Primal V outward, Wide norm, Wide scratch) {
    wide.measure(w, norm);
    if (norm.value() <= radius) {
      return false;
    }
    // Just outside the sphere, the difference of the two points would be rounding error alone.
    space.setPrimal(outward, 1, w);
    shrink(w, norm, scratch);
    return true;
  }

  private void shrink(@Primal V w, Wide norm, Wide scratch) {
    wide.assign(w, scratch.set(radius).over(norm), w);
  }

  @Override
  void visit(StateVisitor state) {
    state.setting("domain", "ball");
    state.setting("radius", radius);
  }

  @Override
  public String toString() {
    return "the ball of radius " + radius;
  }
}
