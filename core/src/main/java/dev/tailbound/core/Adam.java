package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.AdamMoments;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The baseline Adam (Kingma and Ba, 2015), coordinate by coordinate:
 *
 * <pre>
 * m_t = β₁·m_{t−1} + (1 − β₁)·g_t,   v_t = β₂·v_{t−1} + (1 − β₂)·g_t²
 * w_{t+1} = w_t − η_t·(m_t/(1 − β₁^t))/(√(v_t/(1 − β₂^t)) + ε)
 * </pre>
 */
public final class Adam<V> implements Algorithm<V> {
  private final Space<V> space;
  private final Schedule schedule;
  private final AdamMoments.Decays decays;

  private Adam(Space<V> space, Schedule schedule, AdamMoments.Decays decays) {
    this.space = space;
    this.schedule = schedule;
    this.decays = decays;
  }

  /** Takes β₁ = 0.9, β₂ = 0.999 and ε = 1e-8. */
  public static <V> Adam<V> of(Space<V> space, Schedule schedule) {
    return of(space, schedule, 0.9, 0.999, 1e-8);
  }

  /** Takes β₁ and β₂ in [0, 1), and ε &gt; 0. */
  public static <V> Adam<V> of(
      Space<V> space, Schedule schedule, double beta1, double beta2, double epsilon) {
    return new Adam<>(space, schedule, new AdamMoments.Decays(beta1, beta2, epsilon));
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
    AdamRun<V> run = new AdamRun<>(this, Checkpoints.origin(file, space));
    run.restore(file);
    return run;
  }

  private static final class AdamRun<V> extends AbstractRun<V> {
    private final Schedule schedule;
    private final AdamMoments<V> moments;
    private final @Primal V w;

    AdamRun(Adam<V> adam, @Primal V start) {
      super("adam", adam.space, start);
      this.schedule = adam.schedule;
      this.moments = new AdamMoments<>(space, dimension, adam.decays);
      this.w = space.copy(start);
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double eta = rate(schedule, t);
      requireFinite(gradient);
      moments.update(t, gradient);
      for (int i = 0; i < dimension; i++) {
        space.set(w, i, space.get(w, i) - eta * moments.quotient(i));
      }
    }

    @Override
    protected void visit(StateVisitor state) {
      moments.visit(state);
      state.vector("iterate", space, w);
    }

    @Override
    public @Primal V query() {
      return w;
    }

    @Override
    public @Primal V iterate() {
      return w;
    }
  }
}
