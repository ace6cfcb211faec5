package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Clipped normalised SGD with implicit gradient transport: Algorithm 2 of Cutkosky and Mehta
 * (2021). It is {@link NormalizedSgd} with each gradient taken ahead of the iterate:
 *
 * <pre>
 * m_t     = β·m_{t−1} + α·g_t·min(1, τ/‖g_t‖_*),   g_t taken at x_t,   x_1 = w_1
 * w_{t+1} = w_t − η_t·d(m_t)
 * x_{t+1} = w_{t+1} − (β/α)·η_t·d(m_t)
 * </pre>
 *
 * <p>The query is x_t and the iterate is w_t. The paper writes x_{t+1} through w_{t+1} − w_t, whose
 * rounding error β/α would magnify.
 */
public final class Nigt<V> implements Algorithm<V> {
  private final Norm<V> norm;
  private final Norm<V> clipNorm;
  private final Settings settings;

  private Nigt(Norm<V> norm, Norm<V> clipNorm, Settings settings) {
    this.norm = norm;
    this.clipNorm = clipNorm;
    this.settings = settings;
  }

  public static <V> Nigt<V> of(Norm<V> norm, Settings settings) {
    return new Nigt<>(norm, norm, settings);
  }

  /** Returns this method with τ measured in the dual of another norm, such as l_2. */
  public Nigt<V> withClipNorm(Norm<V> other) {
    return new Nigt<>(norm, other, settings);
  }

  @Override
  public Space<V> space() {
    return norm.space();
  }

  @Override
  public MomentumRun<V> start(@Primal V point) {
    return new Transport<>(this, point);
  }

  @Override
  public MomentumRun<V> resume(Path file) throws IOException {
    return AbstractRun.resume(file, space(), origin -> new Transport<V>(this, origin));
  }

  @Override
  public MomentumRun<V> resume(InputStream in) throws IOException {
    return Checkpoints.<MomentumRun<V>>fromStream(in, this::resume);
  }

  /**
   * Starts a run that takes sparse gradients, at a copy of the point.
   *
   * @throws IllegalArgumentException if the point is empty or not finite, the norm is not from
   *     {@link Norm#lp}, or the method has another clip norm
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
    if (!BuiltInNorm.same(norm, clipNorm)) {
      throw new IllegalArgumentException("sparse steps take no separate clip norm");
    }
    return new LazyRun<>("sparse-nigt", norm, settings, settings.beta() / settings.alpha(), point);
  }

  private static final class Transport<V> extends ClippedMomentumRun<V> {
    private final @Primal V x;
    private final double lead;

    Transport(Nigt<V> method, @Primal V start) {
      super("nigt", method.norm, method.clipNorm, method.settings, start);
      this.x = space.copy(start);
      this.lead = settings.beta() / settings.alpha();
    }

    @Override
    void requireRoom() {
      headroom.require(w, 1, (1 + lead) * eta * largestEntry);
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double sumSquares = mix(gradient);
      if (aim(m, sumSquares) && eta > 0) {
        direction.descendAndExtrapolate(w, eta, x, lead * eta, m);
      } else {
        space.setPrimal(x, 1, w);
      }
    }

    @Override
    public @Primal V query() {
      return x;
    }

    @Override
    protected void visit(StateVisitor state) {
      super.visit(state);
      state.vector("query", space, x);
    }
  }
}
