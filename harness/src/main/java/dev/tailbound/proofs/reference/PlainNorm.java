package dev.tailbound.proofs.reference;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.Optional;

/** The l_a norm straight from its formulas, to judge the shipped one without relying on it. */
public final class PlainNorm implements Norm<double[]> {
  private static final Space<double[]> SPACE = Space.doubles(Kernel.scalar());

  private final double a;
  private final double q;

  public PlainNorm(double primalExponent) {
    this.a = primalExponent;
    this.q = conjugate(primalExponent);
  }

  /** Returns the q with 1/a + 1/q = 1. */
  public static double conjugate(double a) {
    return Double.isInfinite(a) ? 1 : a / (a - 1);
  }

  public double primalExponent() {
    return a;
  }

  @Override
  public Space<double[]> space() {
    return SPACE;
  }

  @Override
  public double primal(double @Primal [] w) {
    double max = maxAbs(w);
    return max * relative(w, max, a);
  }

  @Override
  public double dual(double @Dual [] g) {
    double max = maxAbs(g);
    return max * relative(g, max, q);
  }

  @Override
  public void direction(double @Dual [] g, double @Primal [] out) {
    double max = maxAbs(g);
    Arrays.fill(out, 0);
    for (int i = 0; i < g.length && max > 0; i++) {
      if (Double.isFinite(q)) {
        out[i] = Math.signum(g[i]) * Math.pow(Math.abs(g[i]) / max, q - 1);
      } else if (Math.abs(g[i]) == max) {
        out[i] = Math.signum(g[i]);
        return;
      }
    }
    double length = primal(out);
    for (int i = 0; i < out.length && length > 0; i++) {
      out[i] /= length;
    }
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    return Norm.lp(SPACE, a).dualSmoothness();
  }

  private static double maxAbs(double[] v) {
    double max = 0;
    for (double entry : v) {
      max = Math.max(max, Math.abs(entry));
    }
    return max;
  }

  private static double relative(double[] v, double max, double exponent) {
    if (max == 0 || Double.isInfinite(exponent)) {
      return 1;
    }
    double sum = 0;
    for (double entry : v) {
      double ratio = Math.abs(entry) / max;
      sum += exponent == 2 ? ratio * ratio : Math.pow(ratio, exponent);
    }
    return Math.pow(sum, 1 / exponent);
  }
}
