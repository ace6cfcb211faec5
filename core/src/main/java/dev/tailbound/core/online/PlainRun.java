package dev.tailbound.core.online;

import dev.tailbound.qual.Primal;

/** Classic and anytime online-to-batch, with or without the last gradient as the hint. */
final class PlainRun<V> extends AveragingRun<V> {
  /** The labels are stored in checkpoints, and so must never change. */
  enum Kind {
    AVERAGED("averaged", false, false),
    AVERAGED_WITH_HINTS("averaged-with-hints", false, true),
    ANYTIME("anytime", true, false),
    OPTIMISTIC("optimistic", true, true);

    final String label;
    final boolean queriesAverage;
    final boolean hinted;

    Kind(String label, boolean queriesAverage, boolean hinted) {
      this.label = label;
      this.queriesAverage = queriesAverage;
      this.hinted = hinted;
    }
  }

  private final Kind kind;
  private final Loss<V> hint;

  PlainRun(Kind kind, Learner<V> learner, Weights weights, @Primal V start) {
    super(kind.label, learner, weights, start);
    this.kind = kind;
    this.hint = new Loss<>(space);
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
    average.add(next, player.point());
  }

  @Override
  public @Primal V query() {
    return kind.queriesAverage ? average.newer() : player.point();
  }
}
