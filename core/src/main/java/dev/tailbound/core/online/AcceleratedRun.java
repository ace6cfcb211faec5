package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.qual.Primal;

/** See {@link Conversion#accelerated(Learner, Weights, double, double)}. */
final class AcceleratedRun<V> extends AveragingRun<V> {
  private final WideSpace<V> wide;
  private final double stepScale;
  private final double firstSum;
  private final @Primal V y;
  private final Loss<V> weighted;
  private final Wide sum = new Wide();
  private final Wide newSum = new Wide();
  private final Wide eta = new Wide();
  private final Wide scratch = new Wide();

  AcceleratedRun(
      Learner<V> learner, Weights weights, double stepScale, double firstSum, @Primal V start) {
    super("accelerated", learner, weights, start);
    this.wide = WideSpace.of(space);
    this.stepScale = stepScale;
    this.firstSum = firstSum;
    this.y = space.copy(average.newer());
    this.weighted = new Loss<>(space);
    sum.set(firstSum);
  }

  @Override
  void take(long step) {
    double next = average.nextWeight();
    loss.norm(newSum).times(newSum).times(average.total()).plus(sum);
    eta.set(-stepScale).over(scratch.set(newSum).sqrt());
    wide.requireRoom(average.newer(), loss.norm(scratch).times(eta).abs().value());
    weighted.borrow(average.weight(), loss);
    admit(weighted);
    player.update(weighted);
    weighted.release();

    sum.set(newSum);
    average.shift(eta, loss, y);
    averageIn(next);
  }

  @Override
  public @Primal V iterate() {
    return y;
  }

  @Override
  protected void visit(StateVisitor state) {
    state.setting("scale of the gradient step", stepScale);
    state.setting("first sum", firstSum);
    super.visit(state);
    sum.visit(state, "weighted squares");
    state.vector("iterate", space, y);
  }
}
