package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Barrier;
import dev.tailbound.concentration.FiniteLaw;
import dev.tailbound.concentration.LatticeWalk;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A scalar martingale played by the best possible adversary, who sees the past and picks each
 * step's law from a list so as to cross a barrier. Backward induction gives its chance exactly.
 */
record LatticeGame(List<Step> laws, int steps, boolean twoSided, double delta)
    implements ExactSetting<Increments> {
  /** The centred law on {up, −down}. */
  record Step(int up, int down) {}

  static LatticeGame independent(int up, int down, int steps, boolean twoSided, double delta) {
    return new LatticeGame(List.of(new Step(up, down)), steps, twoSided, delta);
  }

  static Arbitrary<LatticeGame> arbitrary(boolean twoSided) {
    Arbitrary<Step> step =
        Combinators.combine(Reals.integers(1, 5), Reals.integers(1, 5)).<Step>as(Step::new);
    Arbitrary<List<Step>> laws = step.list().ofMinSize(1).ofMaxSize(3);
    return Combinators.combine(laws, Reals.integers(1, 50), ExactSetting.deltas())
        .<LatticeGame>as((menu, steps, delta) -> new LatticeGame(menu, steps, twoSided, delta));
  }

  /** Returns R. One side needs no limit on the steps down. */
  int range() {
    int range = 0;
    for (Step law : laws) {
      range = Math.max(range, twoSided ? Math.max(law.up(), law.down()) : law.up());
    }
    return range;
  }

  /** Returns the σ² that covers every law. */
  double stepVariance() {
    double variance = 0;
    for (Step law : laws) {
      variance = Math.max(variance, (double) law.up() * law.down());
    }
    return variance;
  }

  @Override
  public Increments hypotheses() {
    double variance = steps * stepVariance();
    return new Increments(Smoothness.HILBERT, range(), variance, variance);
  }

  double chanceOfCrossing(IntToDoubleFunction height) {
    List<FiniteLaw> menu = new ArrayList<>();
    for (Step law : laws) {
      menu.add(FiniteLaw.centred(law.up(), law.down()));
    }
    return LatticeWalk.worstCrossing(
        menu, steps, twoSided ? Barrier.outside(height) : Barrier.above(height));
  }

  @Override
  public void judge(double deviation, Evidence evidence) {
    int crossed = -1;
    int safe = steps * range();
    while (safe - crossed > 1) {
      int level = (crossed + safe) / 2;
      if (chanceOfCrossing(k -> level) > lenientDelta()) {
        crossed = level;
      } else {
        safe = level;
      }
    }
    evidence.atMost(RULE, safe, deviation, 0);
  }
}
