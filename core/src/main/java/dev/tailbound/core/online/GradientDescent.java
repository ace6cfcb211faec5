package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.qual.Primal;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Projected gradient descent with hints. See {@link Learner}.
 *
 * @param scale η, or D for the adaptive rule
 */
record GradientDescent<V>(Domain<V> domain, Rule rule, double scale) implements Learner<V> {
  /** How η_t is chosen. The labels are stored in checkpoints, and so must never change. */
  enum Rule {
    FIXED("fixed step"),
    DECAYING("decaying step"),
    ADAPTIVE("AdaGrad-norm");

    final String label;

    Rule(String label) {
      this.label = label;
    }
  }

  @Override
  public Player<V> start(@Primal V point) {
    domain.requireStart(point);
    return new Descent<>(this, point);
  }

  @Override
  public String toString() {
    return rule.label + (rule == Rule.ADAPTIVE ? "" : " " + scale) + " on " + domain;
  }

  /** The two vectors that hints need. A run without hints never pays for them. */
  private static final class Hints<V> {
    /** Holds −h_t between rounds, and becomes δ_t and then δ_t + h_{t+1} during one. */
    Loss<V> pending;

    Loss<V> spare;

    Hints(Space<V> space, int dimension) {
      pending = new Loss<>(space, dimension);
      spare = new Loss<>(space, dimension);
    }
  }

  static final class Descent<V> implements Player<V> {
    private final GradientDescent<V> settings;
    private final Domain<V> domain;
    private final int dimension;
    final ShrinkingPoint<V> w;
    private final Wide squares = new Wide();
    private final Wide eta = new Wide();
    private final Wide scratch = new Wide();
    private final Wide total = new Wide();
    private @MonotonicNonNull Hints<V> hints;
    private long rounds;

    /**
     * Once the point has a reader it is settled in each update, so that reading changes nothing.
     */
    private boolean lent;

    Descent(GradientDescent<V> settings, @Primal V start) {
      this.settings = settings;
      this.domain = settings.domain;
      this.dimension = domain.space.dimension(start);
      this.w = new ShrinkingPoint<>(domain.space, start);
    }

    @Override
    public @Primal V point() {
      lent = true;
      return w.settled();
    }

    @Override
    public void update(Loss<V> loss) {
      play(loss, null);
    }

    @Override
    public void update(Loss<V> loss, Loss<V> hint) {
      hint.requireDimension(dimension);
      play(loss, hint);
    }

    private void play(Loss<V> loss, @Nullable Loss<V> hint) {
      loss.requireDimension(dimension);
      requireRoom(loss, hint);
      if (hints == null && hint == null) {
        count(loss);
        descend(loss);
        return;
      }
      Hints<V> kept = hints();
      Loss<V> direction = kept.pending;
      direction.add(loss);
      count(direction);
      if (hint == null) {
        kept.spare.clear();
      } else {
        direction.add(hint);
        kept.spare.copy(-1, hint);
      }
      descend(direction);
      kept.pending = kept.spare;
      kept.spare = direction;
    }

    private Hints<V> hints() {
      if (hints == null) {
        hints = new Hints<>(domain.space, dimension);
      }
      return hints;
    }

    private void requireRoom(Loss<V> loss, @Nullable Loss<V> hint) {
      if (domain.diameter() == Double.POSITIVE_INFINITY) {
        loss.norm(total);
        if (hint != null) {
          total.plus(hint.norm(scratch));
        }
        if (hints != null) {
          total.plus(hints.pending.norm(scratch));
        }
        domain.wide.requireRoom(w.settled(), total.times(rate(rounds + 1)).value());
      }
    }

    private void count(Loss<V> error) {
      rounds++;
      squares.plus(error.norm(scratch).times(scratch));
    }

    private void descend(Loss<V> direction) {
      if (direction.isZero()) {
        return;
      }
      if (settings.rule == Rule.ADAPTIVE && squares.isZero()) {
        domain.minimise(w.settled(), direction);
        return;
      }
      domain.move(w, rate(rounds).times(-1), direction, scratch);
      if (lent) {
        w.settled();
      }
    }

    private Wide rate(long t) {
      eta.set(settings.scale);
      return switch (settings.rule) {
        case FIXED -> eta;
        case DECAYING -> eta.over(scratch.set((double) t).sqrt());
        case ADAPTIVE -> eta.over(scratch.set(squares).times(2).sqrt());
      };
    }

    @Override
    public void visit(StateVisitor state) {
      state.setting("learner", settings.rule.label);
      state.setting("step scale", settings.scale);
      rounds = state.count("learner's rounds", rounds);
      squares.visit(state, "squared errors");
      state.vector("learner's point", domain.space, w.settled());
      if (state.count("hints", hints == null ? 0 : 1) != 0) {
        hints().pending.visit(state, "negated hint");
      }
    }
  }
}
