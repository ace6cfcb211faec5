package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.Fresh;
import org.checkerframework.checker.index.qual.EnsuresLTLengthOf;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.checkerframework.dataflow.qual.SideEffectFree;

/** Plain loops over {@code double[]}: the fallback, and the remainder of each SIMD loop. */
public class ScalarDoubleLoops implements Loops<double[]> {
  /** Tells the Index Checker what the generic interface cannot say about its arrays. */
  @SideEffectFree
  @EnsuresLTLengthOf(value = "#2", targetValue = "#1", offset = "-1")
  static void within(double[] x, int to) {
    if (to > x.length) {
      throw new ArrayIndexOutOfBoundsException(to - 1);
    }
  }

  @Override
  public ConvexLoops<double[]> convex() {
    return new ScalarDoubleConvexLoops();
  }

  @Override
  public MatrixLoops<double[]> matrices() {
    return new ScalarDoubleMatrixLoops();
  }

  @Override
  public final Precision precision() {
    return Precision.DOUBLE;
  }

  @Override
  public final double @Fresh [] zeros(@NonNegative int length) {
    return new double @Fresh [length];
  }

  @Override
  public final @NonNegative int length(double[] x) {
    return x.length;
  }

  @Override
  public final double get(double[] x, @NonNegative int index) {
    if (index >= x.length) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    return x[index];
  }

  @Override
  public final void set(double[] x, @NonNegative int index, double value) {
    if (index >= x.length) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    x[index] = value;
  }

  @Override
  public int longestSum() {
    return BLOCK;
  }

  @Override
  public double sumSquares(double[] x, @NonNegative int from, int to) {
    within(x, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += x[i] * x[i];
    }
    return sum;
  }

  @Override
  public double dot(double[] x, double[] y, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += x[i] * y[i];
    }
    return sum;
  }

  @Override
  public double maxAbs(double[] x, @NonNegative int from, int to) {
    within(x, to);
    double max = 0;
    for (int i = from; i < to; i++) {
      max = Math.max(max, Math.abs(x[i]));
    }
    return max;
  }

  @Override
  public double mix(
      double[] m, double alpha, double[] g, double weight, @NonNegative int from, int to) {
    within(m, to);
    within(g, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      double mixed = blended(m[i], alpha, g[i], weight);
      m[i] = mixed;
      sum += mixed * mixed;
    }
    return sum;
  }

  @Override
  public double signStep(SignStep<double[]> step, @NonNegative int from, int to) {
    within(step.w, to);
    within(step.m, to);
    within(step.g, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += signStepAt(step, i);
    }
    return sum;
  }

  /** Moves one entry, and returns its |u|. */
  @SuppressWarnings("index") // Its callers check all three arrays.
  static double signStepAt(SignStep<double[]> step, int i) {
    double u = (step.m[i] - step.m[i] * step.share) + step.g[i] * step.weight;
    step.w[i] = (step.w[i] - step.w[i] * step.decay) - Math.signum(u) * step.eta;
    return Math.abs(u);
  }

  @Override
  public final void blend(
      double[] m, double alpha, double[] g, double weight, @NonNegative int from, int to) {
    within(m, to);
    within(g, to);
    for (int i = from; i < to; i++) {
      m[i] = blended(m[i], alpha, g[i], weight);
    }
  }

  @Override
  public final void blendSquares(
      double[] r, double alpha, double[] g, double factor, @NonNegative int from, int to) {
    within(r, to);
    within(g, to);
    for (int i = from; i < to; i++) {
      r[i] = blendedRoot(r[i], alpha, factor * g[i]);
    }
  }

  @Override
  public final void adamStep(AdamStep<double[]> step, @NonNegative int from, int to) {
    double[] w = step.w;
    double[] m = step.mean;
    double[] r = step.root;
    double[] g = step.gradient;
    within(w, to);
    within(m, to);
    within(r, to);
    within(g, to);
    double alpha = step.meanShare;
    double weight = step.meanShare * step.factor;
    double share = step.squareShare;
    double factor = step.factor;
    double decay = step.decay;
    double rate = step.rate;
    double epsilon = step.epsilon;
    // In one loop, the wait for memory hides behind the roots and quotients.
    for (int i = from; i < to; i++) {
      double entry = g[i];
      double old = w[i];
      double mean = blended(m[i], alpha, entry, weight);
      double root = blendedRoot(r[i], share, factor * entry);
      m[i] = mean;
      r[i] = root;
      w[i] = old - (decay * old + rate * (mean / (root + epsilon)));
    }
  }

  private static double blended(double m, double alpha, double g, double weight) {
    return (m - alpha * m) + weight * g;
  }

  private static double blendedRoot(double root, double share, double g) {
    return Math.sqrt(blended(root * root, share, g * g, share));
  }

  @Override
  public void addScaled(double[] y, double a, double[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    for (int i = from; i < to; i++) {
      y[i] += a * x[i];
    }
  }

  @Override
  public void scale(double[] y, double a, double[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    for (int i = from; i < to; i++) {
      y[i] = a * x[i];
    }
  }

  @Override
  public void addScaledTwice(
      double[] y, double a, double[] z, double b, double[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    within(z, to);
    // One loop with two stores is up to a quarter slower, since the JIT compiler aligns only one.
    addScaled(y, a, x, from, to);
    for (int i = from; i < to; i++) {
      z[i] = y[i] + b * x[i];
    }
  }

  @Override
  public double signedPowers(
      double[] x,
      double scale,
      double power,
      double @Nullable [] out,
      @NonNegative int from,
      int to) {
    within(x, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      double scaled = scale * x[i];
      double raised = Math.signum(scaled) * Math.pow(Math.abs(scaled), power);
      sum += raised * scaled;
      if (out != null) {
        set(out, i, raised);
      }
    }
    return sum;
  }
}
