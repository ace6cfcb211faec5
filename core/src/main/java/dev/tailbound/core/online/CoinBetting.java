package dev.tailbound.core.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A bettor chooses the distance z_t from the start, and AdaGrad-norm on the unit ball the direction
 * v_t. See {@link Learner#coinBetting}.
 *
 * <pre>
 * z_t = K_{t−1}·θ_{t−1}/t,     w_t = Π(w_1 + z_t·v_t)
 * c_t = −⟨ℓ_t, v_t⟩/G,         K_t = K_{t−1} + c_t·z_t,     θ_t = θ_{t−1} + c_t
 * </pre>
 *
 * <p>Where Π moved the point, ℓ_t first loses any part that would push it further out.
 */
record CoinBetting<V>(Domain<V> domain, double lossBound, double firstWealth)
    implements Learner<V> {
  @Override
  public Player<V> start(@Primal V point) {
    domain.requireStart(point);
    return new Bettor<>(this, point);
  }

  @Override
  public String toString() {
    return "coin betting with G = " + lossBound + " and wealth " + firstWealth + " on " + domain;
  }

  private static final class Bettor<V> implements Player<V> {
    private final CoinBetting<V> settings;
    private final Space<V> space;
    private final WideSpace<V> wide;
    private final @Primal V origin;
    private final @Primal V w;

    /** The unit normal ν along which Π last moved the point, if it is {@link #outside}. */
    private final @Primal V outward;

    /** The loss that is bet on, divided by ‖ℓ_t‖ so that it is in range. */
    private final @Dual V unit;

    private final Loss<V> surrogate;
    private final Player<V> direction;
    private final Wide scratch = new Wide();
    private final Wide norm = new Wide();
    private long rounds;
    private double wealth;
    private double heads;
    private boolean outside;

    Bettor(CoinBetting<V> settings, @Primal V start) {
      this.settings = settings;
      this.space = settings.domain.space;
      this.wide = settings.domain.wide;
      int dimension = space.dimension(start);
      this.origin = space.copy(start);
      this.w = space.copy(start);
      this.outward = space.zeros(dimension);
      this.unit = space.zeros(dimension);
      this.surrogate = new Loss<>(space);
      this.direction =
          Learner.<V>adaGradNorm(Domain.<V>ball(space, 1)).start(space.zeros(dimension));
      this.wealth = settings.firstWealth;
    }

    @Override
    public @Primal V point() {
      return w;
    }

    @Override
    public void update(Loss<V> loss) {
      long t = rounds + 1;
      loss.requireDimension(space.dimension(w));
      loss.requireAtMost(settings.lossBound, t);
      double coin = toss(loss);
      double newWealth = wealth + coin * bet(wealth, heads, t);
      double distance = bet(newWealth, heads + coin, t + 1);
      wide.requireRoom(origin, newWealth);

      rounds = t;
      wealth = newWealth;
      heads += coin;
      direction.update(surrogate);
      space.setPrimal(w, 1, origin);
      space.addPrimal(w, distance, direction.point());
      outside = settings.domain.project(w, outward, norm, scratch);
      if (outside) {
        wide.assign(outward, scratch.set(1).over(norm), outward);
      }
    }

    /** Sets the surrogate loss, and returns its coin c_t. */
    private double toss(Loss<V> loss) {
      if (loss.isZero()) {
        surrogate.borrow(0, unit);
        return 0;
      }
      loss.direction(unit, 1);
      if (outside) {
        wide.add(unit, scratch.set(Math.max(0, -space.pair(unit, outward))), outward);
      }
      surrogate.borrow(1, unit);
      surrogate.scale(loss.norm(norm));
      double coin =
          norm.over(scratch.set(settings.lossBound)).applyTo(-space.pair(unit, direction.point()));
      return Math.max(-1, Math.min(1, coin));
    }

    private static double bet(double wealth, double heads, long t) {
      return wealth * (heads / (double) t);
    }

    @Override
    public void visit(StateVisitor state) {
      state.setting("learner", "coin betting");
      state.setting("loss bound", settings.lossBound);
      state.setting("first wealth", settings.firstWealth);
      rounds = state.count("bets", rounds);
      wealth = state.scalar("wealth", wealth);
      heads = state.scalar("sum of coins", heads);
      outside = state.count("outside", outside ? 1 : 0) != 0;
      state.vector("origin", space, origin);
      state.vector("bettor's point", space, w);
      state.vector("outward normal", space, outward);
      direction.visit(state);
    }
  }
}
