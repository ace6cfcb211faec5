package dev.tailbound.proofs;

import dev.tailbound.core.Space;

/**
 * First-order bounds on rounding, from which claims derive their allowances.
 *
 * @param unit the unit roundoff u of the arrays under examination
 * @param minNormal their smallest normal number
 */
public record Rounding(double unit, double minNormal) {
  public static final Rounding DOUBLE = new Rounding(0x1p-53, Double.MIN_NORMAL);

  /**
   * A sparse run keeps doubles, but a step of it may err by 8 roundoffs of 2^24 times its length.
   * This is the unit at which {@link #ofNorm} covers that in every dimension.
   */
  public static final Rounding SPARSE = new Rounding(0x1p-34, Double.MIN_NORMAL);

  /**
   * A vector power errs by at most 4q + 12 roundoffs and is used up to q = 32. A direction is the
   * quotient of two such terms, and a check adds a few operations of its own.
   */
  private static final int POWER_ROUNDOFFS = 2 * (4 * 32 + 12) + 20;

  /** The most terms that a kernel adds in the array's own precision. */
  private static final int BLOCK = 4096;

  /** Enough for a formula of some hundred operations, or a sum of a thousand terms. */
  private static final int FORMULA_ROUNDOFFS = 1024;

  public static Rounding of(Space<?> space) {
    return new Rounding(space.unitRoundoff(), space.minNormal());
  }

  /**
   * Bounds the relative error of a norm, of a clip factor and of a direction's length. A kernel
   * adds one block in the array's precision; it and the check then add at most n doubles each.
   */
  public double ofNorm(int dimension) {
    return (Math.min(dimension, BLOCK) + POWER_ROUNDOFFS) * unit + 2.0 * dimension * DOUBLE.unit;
  }

  /**
   * Bounds the rounding of a short formula, from the terms that it adds or subtracts: 1,024
   * roundoffs of the sum of their sizes, and as many underflows.
   */
  public double ofTerms(double... terms) {
    double allowance = FORMULA_ROUNDOFFS * unit * minNormal;
    for (double term : terms) {
      allowance += FORMULA_ROUNDOFFS * unit * Math.abs(term);
    }
    return allowance;
  }

  /** Bounds the norm of all that a vector can lose to underflow, or to a flush to zero. */
  public double ofUnderflow(int dimension) {
    return dimension * minNormal;
  }
}
