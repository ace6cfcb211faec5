package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A dual norm in every lane. Each method adds passes, and returns the arrays that they will fill.
 */
interface LaneNorm {
  /**
   * The direction d(v) = heading/divisor, and ⟨v, d(v)⟩. The last two have one row.
   *
   * <p>The caller divides, since it has a factor of its own to apply.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Aim(double[] heading, double[] divisor, double[] pairing) {}

  /** Returns the row for ‖v‖_*. */
  default double[] measure(Passes passes, double @Dual [] v) {
    return aim(passes, v).pairing();
  }

  Aim aim(Passes passes, double @Dual [] v);

  /** The direction of one vector, and the row for the norm of another. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Both(Aim aim, double[] norm) {}

  /** Aims along u and measures v, which some norms do faster together. */
  default Both aimAndMeasure(Passes passes, double @Dual [] u, double @Dual [] v) {
    return new Both(aim(passes, u), measure(passes, v));
  }

  static LaneNorm lp(double q) {
    return q == 2 ? new LaneEuclideanNorm() : new LanePowerNorm(q);
  }

  static LaneNorm of(NormLayout layout) {
    List<LaneNorm> parts = new ArrayList<>();
    for (NormLayout.Block block : layout.blocks()) {
      double q = NormLayout.dual(block.exponent());
      parts.add(
          block.matrix()
              ? new LaneSchattenNorm(block.shape(), q, layout.iteration().filter(any -> q == 1))
              : lp(q));
    }
    return parts.size() == 1 && layout.blocks().get(0).radius() == 1
        ? parts.get(0)
        : new LaneBlockNorm(layout, parts);
  }

  /** Returns a row of ones, for a heading that is the direction itself. */
  static double[] ones() {
    double[] ones = Rows.of(1);
    Arrays.fill(ones, 1);
    return ones;
  }
}
