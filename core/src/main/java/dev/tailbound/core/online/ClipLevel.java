package dev.tailbound.core.online;

import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.Wide;

/** The level τ_t at which a conversion clips gradient t. */
interface ClipLevel {
  /** Sets out = τ_t, and returns it. */
  Wide at(long t, Wide out);

  void visit(StateVisitor state);

  /** The same level in every round. */
  record Constant(double tau) implements ClipLevel {
    @Override
    public Wide at(long t, Wide out) {
      return out.set(tau);
    }

    @Override
    public void visit(StateVisitor state) {
      state.setting("clip level", "constant");
      state.setting("tau", tau);
    }
  }

  /** τ_t = G·(t/λ_t)^(1/p) with λ_t = ln(2t(t + 1)/δ), which needs no horizon. */
  record Growing(double momentBound, double moment, double delta) implements ClipLevel {
    @Override
    public Wide at(long t, Wide out) {
      double lambda = Math.log(2.0 * t * (t + 1.0)) - Math.log(delta);
      return out.set(momentBound).times(Math.pow(t / lambda, 1 / moment));
    }

    @Override
    public void visit(StateVisitor state) {
      state.setting("clip level", "growing");
      state.setting("G", momentBound);
      state.setting("moment", moment);
      state.setting("delta", delta);
    }
  }
}
