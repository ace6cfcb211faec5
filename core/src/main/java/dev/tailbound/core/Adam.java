package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.AdamMoments;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The baselines Adam (Kingma and Ba, 2015) and, with a decay λ, AdamW, coordinate by coordinate:
 *
 * <pre>
 * m_t = β₁·m_{t−1} + (1 − β₁)·g_t,   v_t = β₂·v_{t−1} + (1 − β₂)·g_t²
 * w_{t+1} = (1 − η_t·λ)·w_t − η_t·(m_t/(1 − β₁^t))/(√(v_t/(1 − β₂^t)) + ε)
 * </pre>
 */
public final class Adam<V> implements Algorithm<V> {
  private final Space<V> space;
  private final Schedule schedule;
  private final AdamMoments.Decays decays;

  private final double weightDecay;
  private final double tau;

  private Adam(
      Space<V> space,
      Schedule schedule,
      AdamMoments.Decays decays,
      double weightDecay,
      double tau) {
    this.space = space;
    this.schedule = schedule;
    this.decays = decays;
    this.weightDecay = Require.nonNegative("the weight decay", weightDecay);
    this.tau = Require.clipLevel(tau);
  }

  /** Takes β₁ = 0.9, β₂ = 0.999 and ε = 1e-8. */
  public static <V> Adam<V> of(Space<V> space, Schedule schedule) {
    return of(space, schedule, 0.9, 0.999, 1e-8);
  }

  /** Takes β₁ and β₂ in [0, 1), and ε &gt; 0. */
  public static <V> Adam<V> of(
      Space<V> space, Schedule schedule, double beta1, double beta2, double epsilon) {
    return new Adam<>(
        space,
        schedule,
        new AdamMoments.Decays(beta1, beta2, epsilon),
        0,
        Double.POSITIVE_INFINITY);
  }

  /** Returns AdamW, as in {@code torch.optim.AdamW}, with the decoupled weight decay λ ≥ 0. */
  public Adam<V> withWeightDecay(double lambda) {
    return new Adam<>(space, schedule, decays, lambda, tau);
  }

  /** Returns this method on gradients that are first clipped, as a whole, to ‖g‖₂ ≤ level. */
  public Adam<V> withClip(double level) {
    return new Adam<>(space, schedule, decays, weightDecay, level);
  }

  @Override
  public Space<V> space() {
    return space;
  }

  @Override
  public Run<V> start(@Primal V point) {
    return new AdamRun<>(this, point);
  }

  @Override
  public Run<V> resume(Path file) throws IOException {
    return AbstractRun.resume(file, space, origin -> new AdamRun<V>(this, origin));
  }

  private static final class AdamRun<V> extends AdamMomentsRun<V> {
    private final double lambda;

    AdamRun(Adam<V> adam, @Primal V start) {
      super("adam", adam.space, adam.schedule, adam.decays, adam.tau, start);
      this.lambda = adam.weightDecay;
    }

    @Override
    void requireRoom(double eta, double quotient) {
      headroom.require(w, Math.max(1, eta) * lambda, eta * quotient);
    }

    @Override
    void move(long t, @Dual V gradient, double eta) {
      moments.descend(t, gradient, clip, w, eta, lambda);
    }

    @Override
    protected void visit(StateVisitor state) {
      AddedEntries.setting(state, "weight decay", lambda, 0);
      super.visit(state);
    }
  }
}
