package dev.tailbound.proofs.reference;

import dev.tailbound.core.Norm;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.PolySide;
import dev.tailbound.qual.Primal;

/** Textbook vector arithmetic for the checks. Each result is a new array. */
public final class Vectors {
  private Vectors() {}

  /** Returns a·x + b·y, for points. */
  public static double @Primal [] points(
      double a, double @Primal [] x, double b, double @Primal [] y) {
    return combine(a, x, b, y);
  }

  /** Returns a·x + b·y, for gradients. */
  public static double @Dual [] gradients(
      double a, double @Dual [] x, double b, double @Dual [] y) {
    return combine(a, x, b, y);
  }

  /** Returns x/divisor. */
  public static double @PolySide [] over(double @PolySide [] x, double divisor) {
    double @PolySide [] quotient = x.clone();
    for (int i = 0; i < quotient.length; i++) {
      quotient[i] /= divisor;
    }
    return quotient;
  }

  public static double pair(double @Dual [] g, double @Primal [] w) {
    double sum = 0;
    for (int i = 0; i < g.length; i++) {
      sum += g[i] * w[i];
    }
    return sum;
  }

  /** Returns g·min(1, τ/‖g‖_*), also where that norm or that factor is out of range. */
  public static double @Dual [] clip(Norm<double[]> norm, double @Dual [] g, double tau) {
    if (norm.dual(g) <= tau) {
      return g.clone();
    }
    double max = 0;
    for (double entry : g) {
      max = Math.max(max, Math.abs(entry));
    }
    double @Dual [] shape = over(g, max);
    return gradients(tau / norm.dual(shape), shape, 0, shape);
  }

  public static double @Primal [] direction(Norm<double[]> norm, double @Dual [] g) {
    double @Primal [] direction = new double @Primal [g.length];
    norm.direction(g, direction);
    return direction;
  }

  public static double square(double x) {
    return x * x;
  }

  /** Returns ‖x‖₂, for a vector of moderate size. */
  public static double norm(double[] x) {
    double sum = 0;
    for (double entry : x) {
      sum += entry * entry;
    }
    return Math.sqrt(sum);
  }

  /** Returns ‖x − y‖₂, likewise. */
  public static double distance(double[] x, double[] y) {
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += square(x[i] - y[i]);
    }
    return Math.sqrt(sum);
  }

  /** Returns ⟨g, x − y⟩. */
  public static double pair(double @Dual [] g, double @Primal [] x, double @Primal [] y) {
    double sum = 0;
    for (int i = 0; i < g.length; i++) {
      sum += g[i] * (x[i] - y[i]);
    }
    return sum;
  }

  /** Returns a·x, as a point or as a gradient. */
  public static double @Fresh [] times(double a, double[] x) {
    double @Fresh [] product = new double @Fresh [x.length];
    for (int i = 0; i < x.length; i++) {
      product[i] = a * x[i];
    }
    return product;
  }

  /** Returns x/‖x‖₂, or the fallback if x is zero. */
  public static double @Fresh [] unit(double[] x, double[] fallback) {
    double norm = norm(x);
    return norm > 0 ? times(1 / norm, x) : times(1, fallback);
  }

  public static double @Fresh [] zeros(int dimension) {
    return new double @Fresh [dimension];
  }

  private static double @Fresh [] combine(double a, double[] x, double b, double[] y) {
    double @Fresh [] sum = new double @Fresh [x.length];
    for (int i = 0; i < sum.length; i++) {
      sum[i] = a * x[i] + b * y[i];
    }
    return sum;
  }
}
