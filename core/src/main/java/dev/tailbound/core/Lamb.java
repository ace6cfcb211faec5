package dev.tailbound.core;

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
  private final BlockSizes blocks;
  private final AdamMoments.Decays decays;
  private final double weightDecay;

  private final double tau;

  private Lamb(
      Space<V> space,
      Schedule schedule,
      BlockSizes blocks,
      AdamMoments.Decays decays,
      double weightDecay,
      double tau) {
    this.space = space;
    this.schedule = schedule;
    this.blocks = blocks;
    this.decays = decays;
    this.weightDecay = Require.nonNegative("the weight decay", weightDecay);
    this.tau = Require.clipLevel(tau);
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
    AdamMoments.Decays decays = new AdamMoments.Decays(beta1, beta2, epsilon);
    return new Lamb<>(
        space, schedule, new BlockSizes(blockSizes), decays, 0, Double.POSITIVE_INFINITY);
  }

  /** Returns this method with the weight decay λ ≥ 0 on every block. */
  public Lamb<V> withWeightDecay(double lambda) {
    return new Lamb<>(space, schedule, blocks, decays, lambda, tau);
  }

  /** Returns this method on gradients that are first clipped, as a whole, to ‖g‖₂ ≤ level. */
  public Lamb<V> withClip(double level) {
    return new Lamb<>(space, schedule, blocks, decays, weightDecay, level);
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
    blocks.requireTotal(space.dimension(point));
    return new LambRun<>(this, point);
  }

  @Override
  public Run<V> resume(Path file) throws IOException {
    // The saved block sizes are settings, so a checkpoint of another length is refused by name.
    Checkpoints.dimension(file);
    LambRun<V> run = new LambRun<>(this, space.zeros(blocks.total()));
    run.restore(file);
    return run;
  }

  private static final class LambRun<V> extends AdamMomentsRun<V> {
    private final Lamb<V> lamb;

    /** One array per block, because the kernel's norm takes whole arrays. */
    private final List<@Primal V> scratch = new ArrayList<>();

    LambRun(Lamb<V> lamb, @Primal V start) {
      super("lamb", lamb.space, lamb.schedule, lamb.decays, lamb.tau, start);
      this.lamb = lamb;
      for (int block = 0; block < lamb.blocks.count(); block++) {
        scratch.add(space.zeros(lamb.blocks.size(block)));
      }
    }

    /** The range must hold ‖w‖₂ and u as well as the new point. */
    @Override
    void requireRoom(double eta, double quotient) {
      double growth = (1 + eta + lamb.weightDecay) * Math.sqrt(dimension);
      headroom.require(w, growth, Math.max(1, eta) * quotient);
    }

    @Override
    void move(long t, @Dual V gradient, double eta) {
      moments.update(t, gradient, clip);
      for (int block = 0; eta > 0 && block < scratch.size(); block++) {
        move(lamb.blocks.start(block), scratch.get(block), eta);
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
      lamb.blocks.visit(state, "");
      state.setting("weight decay", lamb.weightDecay);
      super.visit(state);
    }
  }
}
