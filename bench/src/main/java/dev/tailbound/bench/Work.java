package dev.tailbound.bench;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import java.util.Locale;

/**
 * A step to be timed, with its settings and gradients. peers/work.py is the same in Python.
 *
 * @param method nsgd, nsgd-pow (whose peers call pow), nigt, anytime, adamw, lion, muon-ROWS,
 *     fresh-STEPS (Algorithm 1 in a new JVM), sparse-nsgd, sparse-nigt, or one of {@link
 *     ValidationSpeed#work}
 * @param q the dual exponent
 */
record Work(String method, String precision, int dimension, double q, int threads) {
  static final double ETA = 1e-3;
  static final double BETA = 0.9;
  static final double TAU = 1;
  static final double RADIUS = 1;
  static final double DECAY = 0.1;
  static final int NON_ZEROS = 50;
  static final int CHECK_STEPS = 3;
  static final int SAMPLES = 8;

  /** Roughly the norms of the check gradients. The last, which is clipped, is the one timed. */
  private static final double[] SIZES = {3, 0.5, 2};

  static Work of(String method, String precision, int dimension) {
    return new Work(method, precision, dimension, 2, 1);
  }

  static Work parse(String text) {
    String[] parts = text.split(":", -1);
    return new Work(
        parts[0],
        parts[1],
        Integer.parseInt(parts[2]),
        Double.parseDouble(parts[3]),
        Integer.parseInt(parts[4]));
  }

  /** Returns numbers in (0, 1) that both languages compute alike. */
  static double pattern(int t, int index) {
    return ((index * 7919L + t * 104_729L) % 2003 + 0.25) / 2003;
  }

  boolean isSparse() {
    return method.startsWith("sparse");
  }

  boolean isValidation() {
    return method.startsWith("validate");
  }

  boolean isMuon() {
    return method.startsWith("muon-");
  }

  boolean isFresh() {
    return method.startsWith("fresh-");
  }

  /** Returns the number that ends the method's name: Muon's rows, or a new JVM's steps. */
  int count() {
    return Integer.parseInt(method.substring(method.indexOf('-') + 1));
  }

  MatrixShape shape() {
    return new MatrixShape(count(), dimension / count());
  }

  boolean isFloat() {
    return precision.equals("float");
  }

  Settings settings(double eta) {
    return Settings.ofBeta(Schedule.constant(eta), isSparse() ? 0.99 : BETA, TAU);
  }

  double[] gradient(int t) {
    int count = isSparse() ? NON_ZEROS : dimension;
    double scale = SIZES[t] * Math.sqrt(12) / Math.pow(count, 1 / q);
    double[] g = new double[dimension];
    for (int k = 0; k < count; k++) {
      g[isSparse() ? sampled(k + 2 * t) : k] =
          scale * (pattern(t, isMuon() ? scrambled(k) : k) - 0.5);
    }
    return g;
  }

  /** The pattern alone would make a matrix with few large singular values. */
  private static int scrambled(long index) {
    return (int) (index * index % 1_000_003 * index % 1_000_003);
  }

  int sampled(int k) {
    return k * 7919 % dimension;
  }

  String title() {
    if (isMuon()) {
      return "Muon, float, "
          + count()
          + "×"
          + shape().columns()
          + (threads == 1 ? "" : ", " + threads + " threads");
    }
    if (isFresh()) {
      return String.format(Locale.ROOT, "%,d steps of %,d doubles", count(), dimension);
    }
    String name =
        switch (method) {
          case "nsgd", "nsgd-pow", "sparse-nsgd" -> "Algorithm 1";
          case "nigt", "sparse-nigt" -> "Algorithm 2";
          case "anytime" -> "Anytime";
          case "adamw" -> "Clipped AdamW";
          case "lion" -> "Clipped Lion";
          default -> ValidationSpeed.title(this);
        };
    String size =
        Integer.bitCount(dimension) == 1
            ? "2^" + Integer.numberOfTrailingZeros(dimension)
            : dimension == 1_000_000 ? "10^6" : "dimension " + dimension;
    return name
        + (", " + precision + ", " + size)
        + (isSparse() ? ", " + NON_ZEROS + " non-zeros" : "")
        + (q == 2 ? "" : ", q = " + q)
        + (method.endsWith("pow") ? ", peers calling `pow`" : "")
        + (threads == 1 ? "" : ", " + threads + " threads");
  }

  @Override
  public String toString() {
    return method + ":" + precision + ":" + dimension + ":" + q + ":" + threads;
  }
}
