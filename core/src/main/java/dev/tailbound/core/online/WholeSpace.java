package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.qual.Primal;

/** See {@link Domain#whole}. */
final class WholeSpace<V> extends Domain<V> {
  WholeSpace(Space<V> space) {
    super(space);
  }

  @Override
  public double diameter() {
    return Double.POSITIVE_INFINITY;
  }

  @Override
  public void project(@Primal V w) {}

  @Override
  boolean holds(@Primal V w) {
    return true;
  }

  @Override
  void minimise(@Primal V w, Loss<V> loss) {
    throw new IllegalStateException("a linear loss has no minimum on " + this);
  }

  @Override
  boolean project(@Primal V w, @Primal V outward, Wide norm, Wide scratch) {
    return false;
  }

  @Override
  void visit(StateVisitor state) {
    state.setting("domain", "whole space");
  }

  @Override
  public String toString() {
    return "the whole space";
  }
}
