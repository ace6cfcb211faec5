package dev.tailbound.core;

import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Clipped normalised SGD with momentum: Algorithm 1 of Cutkosky and Mehta (2021).
 *
 * <pre>
 * m_t     = β·m_{t−1} + α·g_t·min(1, τ/‖g_t‖_*),   g_t taken at w_t,   m_0 = 0
 * w_{t+1} = w_t − η_t·d(m_t)
 * </pre>
 *
 * <p>The clip measures the gradient at w_t; the paper prints w_1. Every step has length η_t unless
 * m_t = 0. A momentum whose norm has become subnormal is set to 0.
 */
public final class NormalizedSgd<V> implements Algorithm<V> {
  private final Norm<V> norm;
  private final Settings settings;

  private NormalizedSgd(Norm<V> norm, Settings settings) {
    this.norm = norm;
    this.settings = settings;
  }

  public static <V> NormalizedSgd<V> of(Norm<V> norm, Settings settings) {
    return new NormalizedSgd<>(norm, settings);
  }

  @Override
  public Space<V> space() {
    return norm.space();
  }

  @Override
  public MomentumRun<V> start(@Primal V point) {
    return new Descent<>(norm, settings, point);
  }

  @Override
  public MomentumRun<V> resume(Path file) throws IOException {
    Descent<V> run = new Descent<>(norm, settings, Checkpoints.origin(file, space()));
    run.restore(file);
    return run;
  }

  /**
   * Starts a run that takes sparse gradients, at a copy of the point.
   *
   * @throws IllegalArgumentException if the point is empty or not finite, or the norm is not from
   *     {@link Norm#lp}
   */
  public SparseRun<V> startSparse(@Primal V point) {
    return sparse(point);
  }

  /** Continues from {@link SparseRun#save}, as {@link #resume} does for a dense run. */
  public SparseRun<V> resumeSparse(Path file) throws IOException {
    LazyRun<V> run = sparse(Checkpoints.origin(file, space()));
    run.restore(file);
    return run;
  }

  private LazyRun<V> sparse(@Primal V point) {
    return new LazyRun<>("sparse-nsgd", norm, settings, 0, point);
  }

  private static final class Descent<V> extends ClippedMomentumRun<V> {
    Descent(Norm<V> norm, Settings settings, @Primal V start) {
      super("nsgd", norm, settings, start);
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double eta = rate(settings.schedule(), t);
      measure(gradient);
      double sumSquares = workingNorm.mixClipped(m, settings.alpha(), gradient, settings.tau());
      if (aim(sumSquares) && eta > 0) {
        workingNorm.descend(w, eta, m);
      }
    }
  }
}
