package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Hypotenuse;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.qual.Primal;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** See {@link Domain#box}. */
final class Box<V> extends Domain<V> {
  private final @Primal V lower;
  private final @Primal V upper;
  private final int dimension;
  private final double diameter;

  Box(Space<V> space, @Primal V lower, @Primal V upper) {
    super(space);
    this.lower = space.copy(lower);
    this.upper = space.copy(upper);
    this.dimension = space.dimension(lower);
    if (space.dimension(upper) != dimension) {
      throw new IllegalArgumentException(
          "the corners' lengths differ: " + dimension + " and " + space.dimension(upper));
    }
    double diagonal = 0;
    for (int i = 0; i < dimension; i++) {
      double from = space.get(lower, i);
      double to = space.get(upper, i);
      boolean fromFits = Math.abs(from) <= wide.reach() || from == Double.NEGATIVE_INFINITY;
      boolean toFits = Math.abs(to) <= wide.reach() || to == Double.POSITIVE_INFINITY;
      if (!(from <= to && fromFits && toFits)) {
        throw new IllegalArgumentException(
            "the box runs from "
                + from
                + " to "
                + to
                + " at index "
                + i
                + ", but its bounds must be in order, and infinite or within ±"
                + wide.reach());
      }
      diagonal = Hypotenuse.of(diagonal, to - from);
    }
    this.diameter = diagonal;
  }

  @Override
  public double diameter() {
    return diameter;
  }

  @Override
  public void project(@Primal V w) {
    if (!admits(space.dimension(w))) {
      throw new IllegalArgumentException(
          "a point of length " + space.dimension(w) + " does not fit " + this);
    }
    wide.clamp(w, lower, upper);
  }

  @Override
  boolean admits(int length) {
    return length == dimension;
  }

  @Override
  boolean holds(@Primal V w) {
    for (int i = 0; i < dimension; i++) {
      if (space.get(w, i) < space.get(lower, i) || space.get(w, i) > space.get(upper, i)) {
        return false;
      }
    }
    return true;
  }

  @Override
  void minimise(@Primal V w, Loss<V> loss) {
    for (int i = 0; i < dimension; i++) {
      double sign = loss.sign(i);
      space.set(w, i, space.get(sign > 0 ? lower : sign < 0 ? upper : w, i));
    }
  }

  @Override
  boolean project(@Primal V w, @Primal V outward, Wide norm, Wide scratch) {
    space.setPrimal(outward, 1, w);
    project(w);
    space.addPrimal(outward, -1, w);
    wide.measure(outward, norm);
    return !norm.isZero();
  }

  @Override
  void visit(StateVisitor state) {
    CRC32 checksum = new CRC32();
    ByteBuffer side = ByteBuffer.allocate(2 * Double.BYTES);
    for (int i = 0; i < dimension; i++) {
      checksum.update(
          side.clear().putDouble(space.get(lower, i)).putDouble(space.get(upper, i)).flip());
    }
    state.setting("domain", "box");
    state.setting("checksum of the bounds", Long.toHexString(checksum.getValue()));
  }

  @Override
  public String toString() {
    return "the box of dimension " + dimension + " and diameter " + diameter;
  }
}
