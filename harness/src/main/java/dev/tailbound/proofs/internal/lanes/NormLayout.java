package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import java.util.List;
import java.util.Optional;

/**
 * What a built-in norm is made of, from which both it and its form in lanes can be built.
 *
 * @param across the primal exponent that joins the blocks
 * @param iteration what gives the spectral blocks their direction, if it is not exact
 */
public record NormLayout(List<Block> blocks, double across, Optional<NewtonSchulz> iteration) {
  /** Beyond these, powers of ordinary numbers leave the range of the lanes. */
  private static final double LEAST_EXPONENT = 1.25;

  private static final double LARGEST_EXPONENT = 16;

  /** An l_a norm of the entries, or for a matrix of the singular values. */
  public record Block(MatrixShape shape, boolean matrix, double exponent, double radius) {
    public boolean spectral() {
      return matrix && Double.isInfinite(exponent);
    }
  }

  /** Returns l_a. */
  public static NormLayout lp(int dimension, double exponent) {
    return new NormLayout(
        List.of(new Block(MatrixShape.row(dimension), false, exponent, 1)),
        Double.POSITIVE_INFINITY,
        Optional.empty());
  }

  /** Returns the largest ‖e_i‖_*, so that ‖v‖_* is at most this times ‖v‖₁. */
  double largestAxis() {
    return blocks.stream().mapToDouble(Block::radius).max().orElseThrow();
  }

  static double dual(double exponent) {
    return Double.isInfinite(exponent) ? 1 : exponent / (exponent - 1);
  }

  /** Whether the lanes can take every exponent in it. */
  public boolean suitsLanes() {
    return suits(across) && blocks.stream().allMatch(block -> suits(block.exponent()));
  }

  private static boolean suits(double exponent) {
    double q = dual(exponent);
    return q == 1 || Double.isInfinite(q) || (q >= LEAST_EXPONENT && q <= LARGEST_EXPONENT);
  }
}
