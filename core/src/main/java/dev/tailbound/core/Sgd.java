package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.InputStream;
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
    return AbstractRun.resume(file, space(), origin -> new Plain<V>(norm, settings, origin));
  }

  @Override
  public MomentumRun<V> resume(InputStream in) throws IOException {
    return Checkpoints.<MomentumRun<V>>fromStream(in, this::resume);
  }

  private static final class Plain<V> extends ClippedMomentumRun<V> {
    Plain(Norm<V> norm, Settings settings, @Primal V start) {
      super("sgd", norm, norm, settings, start);
    }

    @Override
    void requireRoom() {
      // A norm can overflow although no entry does.
      double most = space.sweeps().precision().maxValue();
      double kept = settings.beta() * Math.min(momentumNorm(), most);
      headroom.require(w, 1, eta * (kept + settings.alpha() * Math.min(clip.clippedNorm(), most)));
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double sumSquares = mix(gradient);
      if (aim(m, sumSquares) && eta > 0) {
        space.addEuclidean(w, -eta, m);
      }
    }
  }
}
