package dev.tailbound.core;

import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The baselines SGD with momentum and clipped SGD, in Euclidean geometry.
 *
 * <pre>
 * m_t     = β·m_{t−1} + α·g_t·min(1, τ/‖g_t‖₂)
 * w_{t+1} = w_t − η_t·m_t
 * </pre>
 *
 * <p>The momentum is an average, as in {@link NormalizedSgd}. The heavy-ball form m_t = β·m_{t−1} +
 * g_t takes the same path with the rate α·η.
 */
public final class Sgd<V> implements Algorithm<V> {
  private final Norm<V> norm;
  private final Settings settings;

  private Sgd(Norm<V> norm, Settings settings) {
    this.norm = norm;
    this.settings = settings;
  }

  /** Returns SGD with momentum β in [0, 1), and no clipping. */
  public static <V> Sgd<V> withMomentum(Space<V> space, Schedule schedule, double beta) {
    return clipped(space, Settings.ofBeta(schedule, beta, Double.POSITIVE_INFINITY));
  }

  /** Returns clipped SGD, which has no momentum if β = 0. */
  public static <V> Sgd<V> clipped(Space<V> space, Settings settings) {
    return new Sgd<>(Norm.euclidean(space), settings);
  }

  @Override
  public Space<V> space() {
    return norm.space();
  }

  @Override
  public MomentumRun<V> start(@Primal V point) {
    return new Plain<>(norm, settings, point);
  }

  @Override
  public MomentumRun<V> resume(Path file) throws IOException {
    Plain<V> run = new Plain<>(norm, settings, Checkpoints.origin(file, space()));
    run.restore(file);
    return run;
  }

  private static final class Plain<V> extends ClippedMomentumRun<V> {
    Plain(Norm<V> norm, Settings settings, @Primal V start) {
      super("sgd", norm, settings, start);
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double eta = rate(settings.schedule(), t);
      measure(gradient);
      double sumSquares = workingNorm.mixClipped(m, settings.alpha(), gradient, settings.tau());
      if (aim(sumSquares) && eta > 0) {
        space.addEuclidean(w, -eta, m);
      }
    }
  }
}
