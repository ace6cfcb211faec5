package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.qual.Primal;

/** Anytime online-to-batch on clipped gradients. */
final class ClippedRun<V> extends AveragingRun<V> {
  private final ClipLevel level;
  private final Wide factor = new Wide();
  private final Wide norm = new Wide();
  private final Wide further = new Wide();
  private double clipFactor = 1;

  ClippedRun(Learner<V> learner, Weights weights, ClipLevel level, @Primal V start) {
    super("clipped-anytime", learner, weights, start);
    this.level = level;
  }

  @Override
  void take(long step) {
    double next = average.nextWeight();
    if (loss.isZero() || level.at(step, factor).over(loss.norm(norm)).value() >= 1) {
      factor.set(1);
    }
    loss.borrow(average.weight(), loss);
    loss.scale(factor);
    factor.times(shorten(loss, further));
    player.update(loss);
    clipFactor = factor.value();
    averageIn(next);
  }

  @Override
  public double clipFactor() {
    return clipFactor;
  }

  @Override
  protected void visit(StateVisitor state) {
    level.visit(state);
    super.visit(state);
    clipFactor = state.scalar("clip factor", clipFactor);
  }
}
