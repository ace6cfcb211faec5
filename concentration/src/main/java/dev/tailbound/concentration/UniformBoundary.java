package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.SharpConstants;
import dev.tailbound.concentration.internal.Upward;
import dev.tailbound.core.Smoothness;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * A boundary that a martingale <em>ever</em> crosses with probability at most δ, so that it may be
 * consulted after every step, with no horizon.
 *
 * <p>It is a function of the variance so far, V_k ≥ Σ_{t≤k} E_{t−1}‖X_t‖², which may depend on the
 * past. In the epoch j = max(0, ⌈log₂(V_k/R²)⌉) the boundary is Rx/3 + R·√(2C·2^j·x). Here x =
 * log((j + 1)(j + 2)/δ), with δ/2 in place of δ for vectors.
 *
 * <p>Results are rounded up, as those of a {@link TailBound} are. Instances are immutable.
 */
public final class UniformBoundary {
  private final double range;
  private final double constant;
  private final int sides;

  private UniformBoundary(double range, double constant, int sides) {
    this.range = Freedman.range(range);
    this.constant = constant;
    this.sides = sides;
  }

  /** Returns the one-sided boundary for S_k, whose differences are at most {@code range}. */
  public static UniformBoundary scalar(double range) {
    return new UniformBoundary(range, 1, 1);
  }

  /** Returns the boundary for ‖S_k‖ in a (2, C)-smooth norm, where ‖X_t‖ ≤ {@code range}. */
  public static UniformBoundary vector(Smoothness smoothness, double range) {
    return new UniformBoundary(
        range, SharpConstants.twoSmooth(smoothness, "a uniform boundary"), 2);
  }

  /** Returns the height of the boundary. δ must be the same at every step. */
  public double deviation(double varianceSoFar, double delta) {
    return at(varianceSoFar).deviation(delta);
  }

  /** Returns the height for δ = exp(logDelta). */
  public double deviationAtLog(double varianceSoFar, double logDelta) {
    return at(varianceSoFar).deviationAtLog(logDelta);
  }

  /**
   * Returns the least δ whose boundary the deviation has reached. It is a p-value that stays valid
   * whenever one chooses to stop.
   */
  public double probability(double varianceSoFar, double deviation) {
    return at(varianceSoFar).probability(deviation);
  }

  /** Returns the natural logarithm of {@link #probability}, which does not underflow. */
  public double logProbability(double varianceSoFar, double deviation) {
    return at(varianceSoFar).logProbability(deviation);
  }

  private TailBound at(double variance) {
    int j = epoch(Freedman.variance(variance));
    double root =
        Upward.product(Math.scalb(range, j / 2), Upward.sqrt(Math.scalb(constant, 1 + j % 2)));
    return TailBound.of(
        "epoch " + j,
        sides * (j + 1.0) * (j + 2.0),
        TailBound.bernstein(0, Upward.quotient(range, 3), root));
  }

  /** The boundary jumps between epochs, so this is exact. */
  private int epoch(double variance) {
    BigInteger budgets =
        new BigDecimal(variance)
            .divide(new BigDecimal(range).pow(2), 0, RoundingMode.CEILING)
            .toBigInteger();
    return budgets.subtract(BigInteger.ONE).bitLength();
  }
}
