package dev.tailbound.core.internal;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.List;

/**
 * The l_q norm of the lengths n_i = r_i·‖v_i‖, with d(v)_i = r_i·d(n)_i·d_i(v_i).
 *
 * <p>When it aims, ⟨v_i, d_i⟩ stands for ‖v_i‖. Then ⟨v, d(v)⟩ is the l_q norm of those lengths, so
 * inexact blocks need no singular values, and their largest δ₁ and δ₂ hold for the whole at any q.
 */
public final class BlockWorkingNorm<V> extends WorkingNorm<V> {
  /** One block, with an array of its own because the kernels take whole arrays. */
  public static final class Part<V> {
    private final WorkingNorm<V> norm;
    private final double radius;
    private final int size;
    private final @Fresh V entries;

    public Part(WorkingNorm<V> norm, int size, double radius) {
      this.norm = norm;
      this.radius = radius;
      this.size = size;
      this.entries = norm.sweeps.zeros(size);
    }
  }

  private final List<Part<V>> parts;
  private final boolean restsDecayedBlocks;
  private final PowerWorkingNorm<double[]> ofLengths;
  private final double @Dual [] lengths;
  private final double @Primal [] weights;
  private final @Primal V direction;

  /**
   * Takes the length of the direction, which is 0 for an instance that only measures.
   *
   * @param restsDecayedBlocks whether a block of subnormal entries counts as zero when aiming.
   *     Rounding stops a momentum's decay there, and the block would take full steps for ever.
   */
  public BlockWorkingNorm(
      Sweeps<V> sweeps,
      Sweeps<double[]> doubles,
      List<Part<V>> parts,
      double q,
      int directionLength,
      boolean restsDecayedBlocks) {
    super(sweeps);
    this.parts = parts;
    this.restsDecayedBlocks = restsDecayedBlocks;
    this.lengths = doubles.zeros(parts.size());
    this.weights = doubles.zeros(parts.size());
    this.ofLengths = new PowerWorkingNorm<>(doubles, q, weights);
    this.direction = sweeps.zeros(directionLength);
    headingUnit = 1;
    headingRelative = 1;
  }

  @Override
  public void measure(@Dual V v) {
    for (int i = 0, from = 0; i < parts.size(); from += parts.get(i++).size) {
      Part<V> part = parts.get(i);
      sweeps.copy(v, from, part.entries, 0, part.size);
      part.norm.measure(part.entries);
    }
    join();
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    for (int i = 0, from = 0; i < parts.size(); from += parts.get(i++).size) {
      Part<V> part = parts.get(i);
      sweeps.copy(v, from, part.entries, 0, part.size);
      double squares = sweeps.sumSquares(part.entries);
      if (restsDecayedBlocks
          && !sweeps.precision().trusts(squares)
          && sweeps.maxAbs(part.entries) < sweeps.precision().minNormal()) {
        sweeps.clear(part.entries);
        squares = 0;
      }
      part.norm.aim(part.entries, squares);
    }
    if (!join()) {
      return;
    }
    ofLengths.direction(lengths, weights);
    for (int i = 0, from = 0; i < parts.size(); from += parts.get(i++).size) {
      Part<V> part = parts.get(i);
      if (weights[i] == 0) {
        sweeps.clear(part.entries);
      } else {
        part.norm.direction(part.entries, part.entries);
        WideRange.scale(sweeps, part.entries, part.radius * weights[i], part.entries, 1);
      }
      sweeps.copy(part.entries, 0, direction, from, part.size);
    }
  }

  /** Joins the blocks' norms, and returns whether the whole is finite and not zero. */
  private boolean join() {
    unit = 0;
    relative = 1;
    boolean overflows = false;
    for (int i = 0; i < parts.size(); i++) {
      Part<V> part = parts.get(i);
      unit = Math.max(unit, part.norm.unit);
      overflows |= part.radius * part.norm.norm() > Double.MAX_VALUE;
    }
    if (unit == 0 || !finite()) {
      return false;
    }
    // Dividing where there is no need would flush a block that is far smaller than the rest.
    double divisor = overflows ? unit : 1;
    for (int i = 0; i < parts.size(); i++) {
      Part<V> part = parts.get(i);
      double length = part.radius * (part.norm.unit / divisor * part.norm.relative);
      lengths[i] = part.norm.unit == 0 ? 0 : Math.max(length, Double.MIN_VALUE);
    }
    ofLengths.aim(lengths, Double.NaN);
    unit = overflows ? divisor : ofLengths.unit;
    relative = overflows ? ofLengths.norm() : ofLengths.relative;
    return true;
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return direction;
  }
}
