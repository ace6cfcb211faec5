package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.Fresh;
import org.checkerframework.checker.index.qual.EnsuresLTLengthOf;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.checkerframework.dataflow.qual.SideEffectFree;

/** Plain loops over {@code float[]}: the fallback, and the remainder of each SIMD loop. */
public class ScalarFloatLoops implements Loops<float[]> {
  /** Tells the Index Checker what the generic interface cannot say about its arrays. */
  @SideEffectFree
  @EnsuresLTLengthOf(value = "#2", targetValue = "#1", offset = "-1")
  static void within(float[] x, int to) {
    if (to > x.length) {
      throw new ArrayIndexOutOfBoundsException(to - 1);
    }
  }

  @Override
  public ConvexLoops<float[]> convex() {
    return new ScalarFloatConvexLoops();
  }

  @Override
  public MatrixLoops<float[]> matrices() {
    return new ScalarFloatMatrixLoops();
  }

  @Override
  public final Precision precision() {
    return Precision.FLOAT;
  }

  @Override
  public final float @Fresh [] zeros(@NonNegative int length) {
    return new float @Fresh [length];
  }

  @Override
  public final @NonNegative int length(float[] x) {
    return x.length;
  }

  @Override
  public final double get(float[] x, @NonNegative int index) {
    if (index >= x.length) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    return x[index];
  }

  @Override
  public final void set(float[] x, @NonNegative int index, double value) {
    if (index >= x.length) {
      throw new ArrayIndexOutOfBoundsException(index);
    }
    x[index] = (float) value;
  }

  @Override
  public int longestSum() {
    return BLOCK;
  }

  @Override
  public double sumSquares(float[] x, @NonNegative int from, int to) {
    within(x, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += (double) x[i] * x[i];
    }
    return sum;
  }

  @Override
  public double dot(float[] x, float[] y, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += (double) x[i] * y[i];
    }
    return sum;
  }

  @Override
  public double maxAbs(float[] x, @NonNegative int from, int to) {
    within(x, to);
    float max = 0;
    for (int i = from; i < to; i++) {
      max = Math.max(max, Math.abs(x[i]));
    }
    return max;
  }

  @Override
  public double mix(
      float[] m, double alpha, float[] g, double weight, @NonNegative int from, int to) {
    within(m, to);
    within(g, to);
    double sum = 0;
    for (int i = from; i < to; i++) {
      float mixed = blended(m[i], (float) alpha, g[i], (float) weight);
      m[i] = mixed;
      sum += (double) mixed * mixed;
    }
    return sum;
  }

  @Override
  public double signStep(SignStep<float[]> step, @NonNegative int from, int to) {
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
  static float signStepAt(SignStep<float[]> step, int i) {
    float u = (step.m[i] - step.m[i] * (float) step.share) + step.g[i] * (float) step.weight;
    step.w[i] = (step.w[i] - step.w[i] * (float) step.decay) - Math.signum(u) * (float) step.eta;
    return Math.abs(u);
  }

  @Override
  public final void blend(
      float[] m, double alpha, float[] g, double weight, @NonNegative int from, int to) {
    within(m, to);
    within(g, to);
    for (int i = from; i < to; i++) {
      m[i] = blended(m[i], (float) alpha, g[i], (float) weight);
    }
  }

  @Override
  public final void blendSquares(
      float[] r, double alpha, float[] g, double factor, @NonNegative int from, int to) {
    within(r, to);
    within(g, to);
    for (int i = from; i < to; i++) {
      r[i] = blendedRoot(r[i], (float) alpha, (float) factor * g[i]);
    }
  }

  @Override
  public final void adamStep(AdamStep<float[]> step, @NonNegative int from, int to) {
    float[] w = step.w;
    float[] m = step.mean;
    float[] r = step.root;
    float[] g = step.gradient;
    within(w, to);
    within(m, to);
    within(r, to);
    within(g, to);
    float alpha = (float) step.meanShare;
    float weight = (float) (step.meanShare * step.factor);
    float share = (float) step.squareShare;
    float factor = (float) step.factor;
    float decay = (float) step.decay;
    float rate = (float) step.rate;
    float epsilon = (float) step.epsilon;
    // In one loop, the wait for memory hides behind the roots and quotients.
    for (int i = from; i < to; i++) {
      float entry = g[i];
      float old = w[i];
      float mean = blended(m[i], alpha, entry, weight);
      float root = blendedRoot(r[i], share, factor * entry);
      m[i] = mean;
      r[i] = root;
      w[i] = old - (decay * old + rate * (mean / (root + epsilon)));
    }
  }

  private static float blended(float m, float alpha, float g, float weight) {
    return (m - alpha * m) + weight * g;
  }

  private static float blendedRoot(float root, float share, float g) {
    return (float) Math.sqrt(blended(root * root, share, g * g, share));
  }

  @Override
  public void addScaled(float[] y, double a, float[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    for (int i = from; i < to; i++) {
      y[i] += (float) a * x[i];
    }
  }

  @Override
  public void scale(float[] y, double a, float[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    for (int i = from; i < to; i++) {
      y[i] = (float) a * x[i];
    }
  }

  @Override
  public void addScaledTwice(
      float[] y, double a, float[] z, double b, float[] x, @NonNegative int from, int to) {
    within(x, to);
    within(y, to);
    within(z, to);
    // One loop with two stores is up to a quarter slower, since the JIT compiler aligns only one.
    addScaled(y, a, x, from, to);
    for (int i = from; i < to; i++) {
      z[i] = y[i] + (float) b * x[i];
    }
  }

  @Override
  public double signedPowers(
      float[] x,
      double scale,
      double power,
      float @Nullable [] out,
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
