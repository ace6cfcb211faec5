package dev.tailbound.commons;

import java.util.function.DoubleUnaryOperator;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegrator;
import org.apache.commons.math3.analysis.integration.gauss.GaussIntegratorFactory;

/**
 * E max(Y, 0)^p by quadrature. The body integrates P(Y &gt; y), which is bounded where a density
 * may not be. The far tail integrates the density, which keeps its digits where 1 − cdf does not.
 *
 * @param reach the largest Y, or ∞
 */
record TailMoments(DoubleUnaryOperator survival, DoubleUnaryOperator density, double reach) {
  private static final GaussIntegrator RULE = new GaussIntegratorFactory().legendre(12, 0, 1);
  private static final double FAR = 1e-4;
  private static final double ACCURACY = 1e-12;

  /** So far out, a power law has lost its lower-order terms, and its density is still a double. */
  private static final double LEAST_DENSITY = 1e-200;

  double moment(double p) {
    double edge = edge();
    // With y = edge·t^(1/p), the weight p·y^(p−1) becomes constant.
    double body = integral(t -> survival.applyAsDouble(edge * Math.pow(t, 1 / p)), 0, 1);
    return Math.pow(edge, p) * (body + (edge < reach ? beyond(edge, p, body) : 0));
  }

  /** Returns where the body ends: within a factor 2 of the quantile FAR, or at a nearby bound. */
  private double edge() {
    double level = FAR * survival.applyAsDouble(0);
    double y = 1;
    while (y > Double.MIN_NORMAL && survival.applyAsDouble(y) <= level) {
      y /= 2;
    }
    while (y < reach && survival.applyAsDouble(y) > level) {
      y *= 2;
    }
    return reach < 4 * y ? reach : y;
  }

  /** Returns E max((Y/edge)^p − 1, 0), an octave at a time. */
  private double beyond(double edge, double p, double body) {
    UnivariateFunction integrand =
        u -> {
          double y = edge * Math.exp(u);
          double mass = y < reach ? y * density.applyAsDouble(y) : 0;
          return mass > 0 ? -Math.expm1(-p * u) * Math.exp(p * u + Math.log(mass)) : 0;
        };
    double octave = Math.log(2);
    double sum = 0;
    double last = 0;
    for (int k = 0; ; k++) {
      double before = last;
      last = integral(integrand, k * octave, (k + 1) * octave);
      sum += last;
      if (!(last > ACCURACY * (body + sum))) {
        return finite(sum, p);
      }
      double next = edge * density.applyAsDouble(Math.scalb(edge, k + 2));
      if (k > 60 && !(next > LEAST_DENSITY)) {
        // The octaves of a power law form a geometric series.
        double ratio = last / before;
        return finite(ratio < 1 - 1e-9 ? sum + last * ratio / (1 - ratio) : Double.NaN, p);
      }
    }
  }

  private static double finite(double value, double p) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(
          "the moment " + p + " is infinite by the distribution's density; check the tail index");
    }
    return value;
  }

  private static double integral(UnivariateFunction f, double from, double to) {
    double whole = panel(f, from, to);
    return refine(f, from, to, whole, ACCURACY * Math.max(whole, FAR), 48);
  }

  /** Halves only where needed, as at a kink or a bound. Commons Math refines all panels alike. */
  private static double refine(
      UnivariateFunction f, double from, double to, double whole, double tolerance, int depth) {
    double middle = (from + to) / 2;
    double left = panel(f, from, middle);
    double right = panel(f, middle, to);
    // A rule sees nothing before its first node, where a high moment puts most of the body.
    boolean rough = Math.abs(left + right - whole) > tolerance || from == 0;
    return rough && depth > 0
        ? refine(f, from, middle, left, tolerance, depth - 1)
            + refine(f, middle, to, right, tolerance, depth - 1)
        : left + right;
  }

  private static double panel(UnivariateFunction f, double from, double to) {
    return (to - from) * RULE.integrate(t -> f.value(from + t * (to - from)));
  }
}
