package dev.tailbound.proofs.internal.online;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;

/** Euclidean arithmetic for the checks, on vectors of moderate size. */
final class Euclid {
  private Euclid() {}

  static double square(double x) {
    return x * x;
  }

  static double norm(double[] x) {
    double sum = 0;
    for (double entry : x) {
      sum += entry * entry;
    }
    return Math.sqrt(sum);
  }

  static double distance(double[] x, double[] y) {
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += square(x[i] - y[i]);
    }
    return Math.sqrt(sum);
  }

  /** Returns ⟨g, x − y⟩. */
  static double pair(double @Dual [] g, double @Primal [] x, double @Primal [] y) {
    double sum = 0;
    for (int i = 0; i < g.length; i++) {
      sum += g[i] * (x[i] - y[i]);
    }
    return sum;
  }

  /** Returns a·x, as a point or as a gradient. */
  static double @Fresh [] times(double a, double[] x) {
    double @Fresh [] product = new double @Fresh [x.length];
    for (int i = 0; i < x.length; i++) {
      product[i] = a * x[i];
    }
    return product;
  }

  /** Returns x/‖x‖, or the fallback if x is zero. */
  static double @Fresh [] unit(double[] x, double[] fallback) {
    double norm = norm(x);
    return norm > 0 ? times(1 / norm, x) : times(1, fallback);
  }

  static double @Fresh [] zeros(int dimension) {
    return new double @Fresh [dimension];
  }
}
