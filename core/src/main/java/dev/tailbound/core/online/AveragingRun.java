package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** What every conversion has: a learner, the average of its points, and a loss to send it. */
abstract class AveragingRun<V> extends AbstractRun<V> implements ConversionRun<V> {
  final Learner.Player<V> player;
  final RunningAverage<V> average;
  final Loss<V> loss;
  private final Domain<V> domain;
  private final double lossBound;
  private final Wide measured = new Wide();
  private final Wide excessive = new Wide();
  private double gradientNorm;

  AveragingRun(String method, Learner<V> learner, Weights weights, @Primal V start) {
    super(method, learner.domain().space, start);
    this.domain = learner.domain();
    domain.requireStart(start);
    this.lossBound = learner.lossBound();
    this.player = learner.start(space.copy(start));
    this.average = new RunningAverage<>(space, weights, AveragingRun.<V>arrayOf(player));
    this.loss = new Loss<>(space);
  }

  /**
   * Takes the gradient that {@link #loss} holds with weight 1. It must throw, if at all, before it
   * changes any state, so it updates the learner first.
   */
  abstract void take(long step);

  @Override
  protected final void advance(long step, @Dual V gradient) {
    try {
      if (loss.borrow(1, apartFrom(AveragingRun.<V>arrayOf(player), gradient)) >= 0) {
        requireFinite(gradient);
      }
      loss.norm(measured);
      take(step);
      gradientNorm = measured.value();
    } finally {
      loss.release();
    }
  }

  /** Returns the array of the learner's point, which may have a share owing. */
  private static <V> @Primal V arrayOf(Learner.Player<V> player) {
    return player instanceof GradientDescent.Descent<V> descent ? descent.w.vector : player.point();
  }

  /** Takes the learner's point into the average, with this weight. */
  final void averageIn(double weight) {
    if (player instanceof GradientDescent.Descent<V> descent) {
      average.add(weight, descent.w);
    } else {
      average.add(weight, player.point());
    }
  }

  /** Shortens a loss that the learner could not take, and returns by what factor. */
  final Wide shorten(Loss<V> weighted, Wide factor) {
    factor.set(1);
    if (weighted.exceeds(lossBound)) {
      weighted.scale(factor.set(lossBound).over(weighted.norm(excessive)));
    }
    return factor;
  }

  /** Refuses a loss that the learner cannot take. */
  final void admit(Loss<V> weighted) {
    weighted.requireAtMost(lossBound, average.count());
  }

  @Override
  public @Primal V query() {
    return average.newer();
  }

  @Override
  public @Primal V iterate() {
    return average.older();
  }

  @Override
  public final @Primal V learnerPoint() {
    return player.point();
  }

  @Override
  public long rounds() {
    return steps();
  }

  @Override
  public final double gradientNorm() {
    return gradientNorm;
  }

  @Override
  public double clipFactor() {
    return 1;
  }

  @Override
  protected void visit(StateVisitor state) {
    domain.visit(state);
    player.visit(state);
    average.visit(state);
    gradientNorm = AddedEntries.scalar(state, "gradient norm", gradientNorm, Double.NaN);
  }
}
