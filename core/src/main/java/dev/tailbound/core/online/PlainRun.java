package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.qual.Primal;

/**
 * Online-to-batch with gradients taken at (1 − B)·w_t + B·x_t, which is classic at B = 0 and
 * anytime at B = 1, with or without the last gradient as the hint.
 */
final class PlainRun<V> extends AveragingRun<V> {
  /** The labels are stored in checkpoints, and so must never change. */
  enum Kind {
    AVERAGED("averaged", false),
    AVERAGED_WITH_HINTS("averaged-with-hints", true),
    ANYTIME("anytime", false),
    OPTIMISTIC("optimistic", true),
    SCHEDULE_FREE("schedule-free", false);

    final String label;
    final boolean hinted;

    Kind(String label, boolean hinted) {
      this.label = label;
      this.hinted = hinted;
    }
  }

  private final Kind kind;
  private final double interpolation;
  private final WideSpace<V> wide;
  private final Loss<V> hint;

  /** Empty at either end, where the query is an array that the run has anyway. */
  private final @Primal V between;

  PlainRun(Kind kind, double interpolation, Learner<V> learner, Weights weights, @Primal V start) {
    super(kind.label, learner, weights, start);
    this.kind = kind;
    this.interpolation = interpolation;
    this.wide = WideSpace.of(space);
    this.hint = new Loss<>(space);
    this.between =
        interpolation > 0 && interpolation < 1 ? space.copy(player.point()) : space.zeros(0);
  }

  @Override
  void take(long step) {
    double next = average.nextWeight();
    loss.borrow(average.weight(), loss);
    admit(loss);
    if (kind.hinted) {
      hint.borrow(next, loss);
      player.update(loss, hint);
      hint.release();
    } else {
      player.update(loss);
    }
    averageIn(next);
    if (space.dimension(between) > 0) {
      wide.blend(between, player.point(), interpolation, average.newer());
    }
  }

  @Override
  public @Primal V query() {
    if (interpolation == 0) {
      return player.point();
    }
    return interpolation == 1 ? average.newer() : between;
  }

  @Override
  protected void visit(StateVisitor state) {
    super.visit(state);
    if (kind == Kind.SCHEDULE_FREE) {
      state.setting("interpolation", interpolation);
      state.vector("query", space, between);
    }
  }
}
