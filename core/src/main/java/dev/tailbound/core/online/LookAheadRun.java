package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.qual.Primal;

/** See {@link Conversion#lookAhead}. Odd steps bring g_t, and even ones the hint at g_{t+1}. */
final class LookAheadRun<V> extends AveragingRun<V> {
  private final Loss<V> waiting;
  private final @Primal V probe;

  LookAheadRun(Learner<V> learner, Weights weights, @Primal V start) {
    super("look-ahead", learner, weights, start);
    this.waiting = new Loss<>(space, dimension);
    this.probe = space.zeros(dimension);
  }

  @Override
  void take(long step) {
    double next = average.nextWeight();
    if (wantsHint()) {
      loss.borrow(next, loss);
      player.update(waiting, loss);
      averageIn(next);
    } else {
      loss.borrow(average.weight(), loss);
      admit(loss);
      waiting.copy(1, loss);
      average.preview(next, player.point(), probe);
    }
  }

  private boolean wantsHint() {
    return steps() % 2 == 1;
  }

  @Override
  public @Primal V query() {
    return wantsHint() ? probe : average.newer();
  }

  @Override
  public @Primal V iterate() {
    return wantsHint() ? average.newer() : average.older();
  }

  @Override
  public long rounds() {
    return (steps() + 1) / 2;
  }

  @Override
  protected void visit(StateVisitor state) {
    super.visit(state);
    waiting.visit(state, "waiting loss");
    state.vector("look-ahead point", space, probe);
  }
}
