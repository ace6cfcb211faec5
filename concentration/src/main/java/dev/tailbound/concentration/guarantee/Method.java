package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;
import java.util.Locale;

/** The two algorithms that the theorems cover. */
public enum Method {
  /** Algorithm 1, {@link NormalizedSgd}: Theorems 2 and 3, and Corollary 4. */
  NSGD,
  /** Algorithm 2, {@link Nigt}: Theorems 5 and 6, and Corollary 7. It needs a finite ρ. */
  NIGT;

  /** Returns the γ of the rate T^−γ: (p − 1)/(3p − 2), or (2p − 2)/(5p − 3). */
  public double rate(double moment) {
    double p = Require.exponent("the moment", moment);
    return this == NSGD ? (p - 1) / (3 * p - 2) : (2 * p - 2) / (5 * p - 3);
  }

  /** Starts this algorithm at a copy of the point. */
  public <V> MomentumRun<V> start(Norm<V> norm, Settings settings, @Primal V point) {
    return this == NSGD
        ? NormalizedSgd.of(norm, settings).start(point)
        : Nigt.of(norm, settings).start(point);
  }

  /** Returns b/α. */
  double alphaDivisor(double p, double steps) {
    return Math.pow(steps, this == NSGD ? p / (3 * p - 2) : 2 * p / (5 * p - 3));
  }

  /** Returns s/η. */
  double etaDivisor(double p, double steps) {
    return Math.pow(steps, 1 - rate(p));
  }

  /** Returns "nsgd" or "nigt". */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
