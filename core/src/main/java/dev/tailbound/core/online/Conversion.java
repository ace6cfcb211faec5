package dev.tailbound.core.online;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * An online learner made into an optimiser of a convex function F on the learner's domain.
 *
 * <p>Each conversion sends the learner the losses α_t·g_t, and forms the averages x_t = Σ α_i·w_i /
 * A_t of its points, where A_t = α_1 + … + α_t. They differ in where g_t is taken. For unbiased
 * gradients, all but the accelerated and the clipped one guarantee, at every T and u in the domain,
 *
 * <pre>
 * E F(x_T) − F(u) ≤ E R_T(u)/A_T.
 * </pre>
 *
 * <p>After T rounds {@code iterate()} is x_T, or y_T for the accelerated method. A step allocates
 * nothing, except that a learner makes room for hints when it gets its first.
 */
public final class Conversion<V> implements Algorithm<V> {
  private interface Starter<V> {
    AveragingRun<V> start(@Primal V point);
  }

  private final Domain<V> domain;
  private final Starter<V> starter;

  private Conversion(Learner<V> learner, Starter<V> starter) {
    this.domain = learner.domain();
    this.starter = starter;
  }

  /** Returns classic online-to-batch, which takes g_t at the learner's point w_t. */
  public static <V> Conversion<V> averaged(Learner<V> learner, Weights weights) {
    return plain(PlainRun.Kind.AVERAGED, 0, learner, weights);
  }

  /** Returns {@link #averaged} with the hint h_{t+1} = α_{t+1}·g_t. */
  public static <V> Conversion<V> averagedWithHints(Learner<V> learner, Weights weights) {
    return plain(PlainRun.Kind.AVERAGED_WITH_HINTS, 0, learner, weights);
  }

  /** Returns anytime online-to-batch, which takes g_t at the average x_t. */
  public static <V> Conversion<V> anytime(Learner<V> learner, Weights weights) {
    return plain(PlainRun.Kind.ANYTIME, 1, learner, weights);
  }

  /**
   * Returns the schedule-free conversion (Defazio et al., 2024), which takes g_t at (1 − B)·w_t +
   * B·x_t. B = 0 is {@link #averaged} and B = 1 is {@link #anytime}. With {@link Learner#fixedStep}
   * and uniform weights it is schedule-free SGD.
   *
   * @param interpolation B, in [0, 1]; 0.9 is customary
   */
  public static <V> Conversion<V> scheduleFree(
      Learner<V> learner, Weights weights, double interpolation) {
    Require.that(
        interpolation >= 0 && interpolation <= 1, "the interpolation", interpolation, "in [0, 1]");
    return plain(PlainRun.Kind.SCHEDULE_FREE, interpolation, learner, weights);
  }

  /**
   * Returns {@link #anytime} with the hint h_{t+1} = α_{t+1}·g_t. With AdaGrad-norm and linear
   * weights, the gap is O(L·D²/T^(3/2) + σ·D/√T) if F is L-smooth on the domain, and O(L·D²/T² +
   * σ·D/√T) if it is convex and L-smooth everywhere.
   */
  public static <V> Conversion<V> optimistic(Learner<V> learner, Weights weights) {
    return plain(PlainRun.Kind.OPTIMISTIC, 1, learner, weights);
  }

  /**
   * Returns {@link #anytime} with a hint from a second gradient, taken where x_{t+1} would be if
   * the learner stood still. So T rounds take 2T − 1 steps. With AdaGrad-norm and linear weights,
   * smoothness on the domain is enough for O(L·D²/T² + σ·D/√T).
   */
  public static <V> Conversion<V> lookAhead(Learner<V> learner, Weights weights) {
    return new Conversion<V>(learner, point -> new LookAheadRun<V>(learner, weights, point));
  }

  /** Returns the accelerated method with the step scale 2D and z_0 = 1, which suit AdaGrad-norm. */
  public static <V> Conversion<V> accelerated(Learner<V> learner, Weights weights) {
    double diameter = learner.domain().requireBounded("the default step scale");
    return accelerated(learner, weights, 2 * diameter, 1);
  }

  /**
   * Returns the accelerated method, which couples the learner with gradient descent:
   *
   * <pre>
   * x_t = y_{t−1} + (α_t/A_t)·(w_t − y_{t−1}),     g_t is taken at x_t
   * y_t = x_t − η_t·g_t,     η_t = stepScale/√(z_0 + Σ A_i·‖g_i‖²)
   * </pre>
   *
   * <p>With linear weights the gap is O(L·D²/T² + σ·D/√T) up to logarithms. This is a
   * reconstruction, not checked against Cutkosky's paper. <b>Its points x_t and y_t may leave the
   * domain</b>, so it is a method for unconstrained problems whose minimiser the domain contains.
   *
   * @param stepScale at least √2·k·D, for a learner whose regret is at most k·D·√(Σ‖ℓ_t‖²)
   * @param firstSum z_0, in the units of ‖g‖²
   */
  public static <V> Conversion<V> accelerated(
      Learner<V> learner, Weights weights, double stepScale, double firstSum) {
    Require.positive("the step scale", stepScale);
    Require.positive("the first sum", firstSum);
    return new Conversion<V>(
        learner, point -> new AcceleratedRun<V>(learner, weights, stepScale, firstSum, point));
  }

  /**
   * Returns {@link #anytime} for gradients with only E‖g_t‖^p ≤ G^p. It clips g_t at τ_t =
   * G·(t/λ_t)^(1/p), where λ_t = ln(2t(t + 1)/δ). With AdaGrad-norm and weights that never
   * decrease, it has probability at least 1 − δ that for all T
   *
   * <pre>
   * F(x_T) − F(u) ≤ (T·α_T/A_T)·(p + 4.6)·G·D·(λ_T/T)^((p − 1)/p).
   * </pre>
   *
   * <p>A learner with a {@link Learner#lossBound} lowers the level to that bound over α_t, where
   * that is less. The guarantee does not cover such a learner.
   *
   * @param momentBound G
   * @param moment p, in (1, 2]
   * @param delta δ, in (0, ½]
   */
  public static <V> Conversion<V> clippedAnytime(
      Learner<V> learner, Weights weights, double momentBound, double moment, double delta) {
    Require.positive("G", momentBound);
    Require.exponent("the moment", moment);
    Require.that(delta > 0 && delta <= 0.5, "delta", delta, "in (0, 0.5]");
    return clipped(learner, weights, new ClipLevel.Growing(momentBound, moment, delta));
  }

  /**
   * Returns {@link #anytime} on gradients clipped at one finite level τ, or at the learner's {@link
   * Learner#lossBound} over α_t where that is less.
   */
  public static <V> Conversion<V> clippedAnytime(Learner<V> learner, Weights weights, double tau) {
    return clipped(learner, weights, new ClipLevel.Constant(Require.positive("tau", tau)));
  }

  private static <V> Conversion<V> plain(
      PlainRun.Kind kind, double interpolation, Learner<V> learner, Weights weights) {
    return new Conversion<V>(
        learner, point -> new PlainRun<V>(kind, interpolation, learner, weights, point));
  }

  private static <V> Conversion<V> clipped(Learner<V> learner, Weights weights, ClipLevel level) {
    return new Conversion<V>(learner, point -> new ClippedRun<V>(learner, weights, level, point));
  }

  @Override
  public Space<V> space() {
    return domain.space;
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException also if the point is outside the domain
   */
  @Override
  public ConversionRun<V> start(@Primal V point) {
    return starter.start(point);
  }

  @Override
  public void project(@Primal V point) {
    domain.project(point);
  }

  @Override
  public ConversionRun<V> resume(Path file) throws IOException {
    @Primal V point = Checkpoints.origin(file, space());
    if (!domain.admits(space().dimension(point))) {
      throw new IOException(
          "cannot resume from "
              + file
              + ": its dimension "
              + space().dimension(point)
              + " does not fit "
              + domain);
    }
    domain.project(point);
    AveragingRun<V> run = starter.start(point);
    run.restore(file);
    return run;
  }

  @Override
  public ConversionRun<V> resume(InputStream in) throws IOException {
    return Checkpoints.<ConversionRun<V>>fromStream(in, this::resume);
  }
}
