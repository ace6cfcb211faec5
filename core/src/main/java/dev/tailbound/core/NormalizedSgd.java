package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.SignPass;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Clipped normalised SGD with momentum: Algorithm 1 of Cutkosky and Mehta (2021).
 *
 * <pre>
 * ĝ_t     = g_t·min(1, τ/‖g_t‖_c),   g_t taken at w_t
 * m_t     = β·m_{t−1} + α·ĝ_t,   m_0 = 0
 * u_t     = (1 − ζ)·m_t + ζ·ĝ_t
 * w_{t+1} = (1 − η_t·λ)·w_t − η_t·d(u_t)
 * </pre>
 *
 * <p>As in the paper, ‖·‖_c is the dual norm and ζ = λ = 0, unless a {@code with} method says
 * otherwise. {@link Muon}, {@link Scion} and {@link Lion} are such choices.
 *
 * <p>The clip measures the gradient at w_t; the paper prints w_1. Every direction has length 1, up
 * to the norm's {@link Norm#directionError}, unless u_t = 0. A momentum whose norm has become
 * subnormal is set to 0.
 */
public final class NormalizedSgd<V> implements Algorithm<V> {
  private final Norm<V> norm;
  private final Norm<V> clipNorm;
  private final Settings settings;
  private final double gradientShare;
  private final double weightDecay;

  private NormalizedSgd(
      Norm<V> norm, Norm<V> clipNorm, Settings settings, double gradientShare, double weightDecay) {
    this.norm = norm;
    this.clipNorm = clipNorm;
    this.settings = settings;
    this.gradientShare = gradientShare;
    this.weightDecay = weightDecay;
  }

  public static <V> NormalizedSgd<V> of(Norm<V> norm, Settings settings) {
    return new NormalizedSgd<>(norm, norm, settings, 0, 0);
  }

  /** Returns this method with τ measured in the dual of another norm, such as l_2. */
  public NormalizedSgd<V> withClipNorm(Norm<V> other) {
    return new NormalizedSgd<>(norm, other, settings, gradientShare, weightDecay);
  }

  /** Returns this method with ζ = α, which is PyTorch's form of Nesterov momentum. */
  public NormalizedSgd<V> withNesterov() {
    return withGradientShare(settings.alpha());
  }

  /** Returns this method with the newest gradient's share ζ in [0, 1]. Plain momentum has 0. */
  public NormalizedSgd<V> withGradientShare(double zeta) {
    Require.that(zeta >= 0 && zeta <= 1, "the gradient's share", zeta, "in [0, 1]");
    return new NormalizedSgd<>(norm, clipNorm, settings, zeta, weightDecay);
  }

  /** Returns this method with the decoupled weight decay λ ≥ 0, which no radius scales. */
  public NormalizedSgd<V> withWeightDecay(double lambda) {
    Require.nonNegative("the weight decay", lambda);
    return new NormalizedSgd<>(norm, clipNorm, settings, gradientShare, lambda);
  }

  /** Returns the norm of the steps. */
  public Norm<V> norm() {
    return norm;
  }

  /** Returns the norm whose dual measures τ. */
  public Norm<V> clipNorm() {
    return clipNorm;
  }

  public Settings settings() {
    return settings;
  }

  /** Returns ζ. */
  public double gradientShare() {
    return gradientShare;
  }

  /** Returns λ. */
  public double weightDecay() {
    return weightDecay;
  }

  @Override
  public Space<V> space() {
    return norm.space();
  }

  @Override
  public MomentumRun<V> start(@Primal V point) {
    return new Descent<>(this, point);
  }

  @Override
  public MomentumRun<V> resume(Path file) throws IOException {
    return AbstractRun.resume(file, space(), origin -> new Descent<V>(this, origin));
  }

  @Override
  public MomentumRun<V> resume(InputStream in) throws IOException {
    return Checkpoints.<MomentumRun<V>>fromStream(in, this::resume);
  }

  /**
   * Starts a run that takes sparse gradients, at a copy of the point.
   *
   * @throws IllegalArgumentException if the point is empty or not finite, the norm is not from
   *     {@link Norm#lp}, or the method has another clip norm, a ζ or a decay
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

  /** Does the same from a stream, as {@link #resume(InputStream)} does. */
  public SparseRun<V> resumeSparse(InputStream in) throws IOException {
    return Checkpoints.<SparseRun<V>>fromStream(in, this::resumeSparse);
  }

  private LazyRun<V> sparse(@Primal V point) {
    if (!BuiltInNorm.same(norm, clipNorm) || gradientShare > 0 || weightDecay > 0) {
      throw new IllegalArgumentException(
          "sparse steps take no separate clip norm, Nesterov momentum or weight decay");
    }
    return new LazyRun<>("sparse-nsgd", norm, settings, 0, point);
  }

  private static final class Descent<V> extends ClippedMomentumRun<V> {
    private final double zeta;
    private final double lambda;
    private final @Dual V u;
    private final @Nullable SignPass<V> signs;

    Descent(NormalizedSgd<V> method, @Primal V start) {
      super("nsgd", method.norm, method.clipNorm, method.settings, start);
      this.zeta = method.gradientShare;
      this.lambda = method.weightDecay;
      this.u = zeta == 0 ? m : space.zeros(dimension);
      this.signs =
          method.norm instanceof LpNorm<V> lp && lp.dualExponent() == 1
              ? new SignPass<V>(space.sweeps(), w, m)
              : null;
    }

    @Override
    void requireRoom() {
      headroom.require(w, eta * lambda, eta * largestEntry);
    }

    @Override
    protected void advance(long t, @Dual V given) {
      @Dual V gradient = zeta > 0 || signs != null ? apartFrom(m, given) : given;
      if (signs != null && given != w && signs.admits(clip, settings.alpha(), zeta, eta)) {
        clip.accept();
        double sum = signs.run(gradient, clip, settings.alpha(), zeta, eta * lambda, eta);
        if (sum < Double.POSITIVE_INFINITY) {
          paired(sum);
        } else {
          aim(u, blend(gradient, Double.NaN));
        }
        return;
      }
      double sumSquares = blend(gradient, mix(gradient));
      if (lambda > 0) {
        // Multiplying by a rounded 1 − η·λ would change a small decay in its first digits.
        space.addPrimal(w, -eta * lambda, w);
      }
      if (aim(u, sumSquares) && eta > 0) {
        direction.descend(w, eta, u);
      }
    }

    /** Forms u from the new m, whose Σ m² is given, and returns Σ u². */
    private double blend(@Dual V gradient, double sumSquares) {
      if (zeta == 0) {
        return sumSquares;
      }
      space.sweeps().copy(m, 0, u, 0, dimension);
      return clip.mixInto(u, zeta, gradient);
    }

    @Override
    public double momentumNorm() {
      return zeta == 0 ? super.momentumNorm() : measureMomentum();
    }

    @Override
    protected void visit(StateVisitor state) {
      super.visit(state);
      AddedEntries.setting(state, "gradient share", zeta, 0);
      AddedEntries.setting(state, "weight decay", lambda, 0);
    }
  }
}
