package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.AdamMoments;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The baseline LAMB (You et al., 2020). With {@link Adam}'s corrected moments m̂ and v̂, and for
 * each block of the point on its own:
 *
 * <pre>
 * u_t     = m̂_t/(√v̂_t + ε) + λ·w_t
 * w_{t+1} = w_t − η_t·(‖w_t‖₂/‖u_t‖₂)·u_t
 * </pre>
 *
 * <p>As in optax, the trust ratio ‖w_t‖₂/‖u_t‖₂ is 1 if either norm is 0, and has no upper limit.
 */
public final class Lamb<V> implements Algorithm<V> {
  private final Space<V> space;
  private final Schedule schedule;
  private final int[] blockSizes;
  private final int dimension;
  private final AdamMoments.Decays decays;
  private final double weightDecay;

  private Lamb(
      Space<V> space,
      Schedule schedule,
      int[] blockSizes,
      AdamMoments.Decays decays,
      double weightDecay) {
    this.space = space;
    this.schedule = schedule;
    this.blockSizes = blockSizes.clone();
    this.dimension = total(this.blockSizes);
    this.decays = decays;
    this.weightDecay = Require.nonNegative("the weight decay", weightDecay);
  }

  /**
   * Takes β₁ = 0.9, β₂ = 0.999, ε = 1e-6 and λ = 0.
   *
   * @param blockSizes the lengths of the consecutive blocks that make up a point
   */
  public static <V> Lamb<V> of(Space<V> space, Schedule schedule, int[] blockSizes) {
    return of(space, schedule, blockSizes, 0.9, 0.999, 1e-6);
  }

  /** Takes β₁ and β₂ in [0, 1), ε &gt; 0 and λ = 0. */
  public static <V> Lamb<V> of(
      Space<V> space,
      Schedule schedule,
      int[] blockSizes,
      double beta1,
      double beta2,
      double epsilon) {
    return new Lamb<>(
        space, schedule, blockSizes, new AdamMoments.Decays(beta1, beta2, epsilon), 0);
  }

  /** Returns this method with the weight decay λ ≥ 0 on every block. */
  public Lamb<V> withWeightDecay(double lambda) {
    return new Lamb<>(space, schedule, blockSizes, decays, lambda);
  }

  private static int total(int[] blockSizes) {
    Require.atLeast("the number of blocks", blockSizes.length, 1);
    long total = 0;
    for (int size : blockSizes) {
      total += Require.atLeast("the size of a block", size, 1);
    }
    if (total > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "the blocks hold " + total + " entries, which is more than an array can");
    }
    return (int) total;
  }

  @Override
  public Space<V> space() {
    return space;
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException also if the blocks do not add up to the point's length
   */
  @Override
  public Run<V> start(@Primal V point) {
    if (space.dimension(point) != dimension) {
      throw new IllegalArgumentException(
          "the blocks hold "
              + dimension
              + " entries, but the point has length "
              + space.dimension(point));
    }
    return new LambRun<>(this, point);
  }

  @Override
  public Run<V> resume(Path file) throws IOException {
    // The saved block sizes are settings, so a checkpoint of another length is refused by name.
    Checkpoints.dimension(file);
    LambRun<V> run = new LambRun<>(this, space.zeros(dimension));
    run.restore(file);
    return run;
  }

  private static final class LambRun<V> extends AbstractRun<V> {
    private final Lamb<V> lamb;
    private final AdamMoments<V> moments;
    private final @Primal V w;

    /** One array per block, because the kernel's norm takes whole arrays. */
    private final List<@Primal V> scratch = new ArrayList<>();

    LambRun(Lamb<V> lamb, @Primal V start) {
      super("lamb", lamb.space, start);
      this.lamb = lamb;
      this.moments = new AdamMoments<>(space, dimension, lamb.decays);
      this.w = space.copy(start);
      for (int size : lamb.blockSizes) {
        scratch.add(space.zeros(size));
      }
    }

    @Override
    protected void advance(long t, @Dual V gradient) {
      double eta = rate(lamb.schedule, t);
      requireFinite(gradient);
      moments.update(t, gradient);
      int from = 0;
      for (int block = 0; eta > 0 && block < scratch.size(); block++) {
        move(from, scratch.get(block), eta);
        from += lamb.blockSizes[block];
      }
    }

    private void move(int from, @Primal V u, double eta) {
      int size = space.dimension(u);
      for (int i = 0; i < size; i++) {
        space.set(u, i, space.get(w, from + i));
      }
      double pointNorm = space.euclideanNorm(u);
      for (int i = 0; i < size; i++) {
        space.set(u, i, moments.quotient(from + i) + lamb.weightDecay * space.get(u, i));
      }
      double updateNorm = space.euclideanNorm(u);
      // The two norms stay apart, because their ratio alone can overflow.
      boolean trusted = pointNorm > 0 && updateNorm > 0;
      double length = trusted ? eta * pointNorm : eta;
      double divisor = trusted ? updateNorm : 1;
      for (int i = 0; i < size; i++) {
        space.set(w, from + i, space.get(w, from + i) - length * (space.get(u, i) / divisor));
      }
    }

    @Override
    protected void visit(StateVisitor state) {
      state.setting("blocks", lamb.blockSizes.length);
      for (int size : lamb.blockSizes) {
        state.setting("block size", size);
      }
      state.setting("weight decay", lamb.weightDecay);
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
