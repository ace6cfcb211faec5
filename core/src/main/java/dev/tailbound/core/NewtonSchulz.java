package dev.tailbound.core;

import dev.tailbound.core.internal.OddQuintic;
import dev.tailbound.core.internal.common.Require;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A Newton-Schulz iteration, which finds the spectral norm's direction U·Vᵀ roughly, and by matrix
 * products alone. It divides X by ‖X‖_F, with no ε, and then repeats
 *
 * <pre>
 * X ← c₁·X + c₃·(X·Xᵀ)·X + c₅·(X·Xᵀ)²·X.
 * </pre>
 *
 * <p>The result is U·diag(Φ(σ_i/‖σ‖₂))·Vᵀ, where Φ repeats the polynomial c₁·y + c₃·y³ + c₅·y⁵.
 */
public final class NewtonSchulz {
  private static final int MOST_ITERATIONS = 100;

  /** Muon's quintic maps [0, PEAK] into itself, and past its peak it stays above TROUGH. */
  private static final double PEAK = 1.2024;

  private static final double TROUGH = 0.6818;

  private final boolean converges;
  private final OddQuintic quintic;

  private NewtonSchulz(boolean converges, double c1, double c3, double c5, int iterations) {
    if (iterations < 1 || iterations > MOST_ITERATIONS) {
      throw new IllegalArgumentException(
          "the iterations must be from 1 to " + MOST_ITERATIONS + ", but are " + iterations);
    }
    this.converges = converges;
    this.quintic = new OddQuintic(c1, c3, c5, iterations);
  }

  /** Returns Muon's five iterations. */
  public static NewtonSchulz muon() {
    return muon(5);
  }

  /**
   * Returns Muon's quintic (3.4445, −4.7750, 2.0315). It lifts small singular values fast, and
   * leaves the others between 0.68 and 1.21 however long it runs.
   *
   * @param iterations from 1 to 100
   */
  public static NewtonSchulz muon(int iterations) {
    return new NewtonSchulz(false, 3.4445, -4.7750, 2.0315, iterations);
  }

  /**
   * Returns the quintic (15, −10, 3)/8, under which every singular value but 0 rises to 1.
   *
   * @param iterations from 1 to 100
   */
  public static NewtonSchulz convergent(int iterations) {
    return new NewtonSchulz(true, 15.0 / 8, -10.0 / 8, 3.0 / 8, iterations);
  }

  /**
   * Returns the same norm with this iteration as its direction, or as that of each spectral block.
   *
   * @throws IllegalArgumentException if neither the norm nor any of its blocks is spectral
   */
  public <V> Norm<V> applyTo(Norm<V> norm) {
    return BuiltInNorm.directedBy(this, norm)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "a Newton-Schulz direction needs a spectral norm, but the norm is " + norm));
  }

  /** Returns δ₁ and δ₂ for all matrices of at most this rank. */
  public DirectionError error(int rank) {
    Require.atLeast("the rank", rank, 1);
    if (!converges) {
      return new DirectionError(PEAK - 1, 1 - attained(TROUGH, kneeOfMuon(), rank));
    }
    // Φ is concave and rises, so every knee gives a true bound, and the grid only picks a good one.
    double best = 0;
    for (int i = 1; i <= 64 * 100; i++) {
      double knee = Math.pow(2, -i / 64.0);
      best = Math.max(best, attained(Math.min(1, quintic.at(knee)), knee, rank));
    }
    return new DirectionError(0, 1 - best);
  }

  /** Returns a lower bound on ⟨X, d⟩/‖X‖_*, given that Φ(y) ≥ level·min(1, y/knee) on [0, 1]. */
  private static double attained(double level, double knee, int rank) {
    return level * 2 / (1 + Math.sqrt(1 + rank * knee / (1 - knee)));
  }

  /** Returns the first y at which Φ reaches the trough, rounded up to four digits. */
  private double kneeOfMuon() {
    // The polynomial is below c₁·y, so Φ is still under the trough here, and rises to twice that.
    double low = TROUGH / Math.pow(quintic.c1(), quintic.times());
    double high = 2 * low;
    for (int i = 0; i < 60; i++) {
      double middle = (low + high) / 2;
      if (quintic.at(middle) < TROUGH) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return BigDecimal.valueOf(high).round(new MathContext(4, RoundingMode.UP)).doubleValue();
  }

  /** Returns c₁, c₃ and c₅ of the polynomial that each iteration applies. */
  public double[] coefficients() {
    return new double[] {quintic.c1(), quintic.c3(), quintic.c5()};
  }

  public int iterations() {
    return quintic.times();
  }

  OddQuintic quintic() {
    return quintic;
  }

  /** Returns the name under which checkpoints store it, such as "muon, 5 iterations". */
  @Override
  public String toString() {
    return (converges ? "convergent, " : "muon, ") + quintic.times() + " iterations";
  }
}
