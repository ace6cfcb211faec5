package dev.tailbound.cli.internal.audit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** Algorithms 1 and 2 as somebody might write them, sharing no code with the library. */
final class StrangersRun {
  static final double ETA = 0.05;
  static final double TAU = 2;

  enum Slip {
    NONE,
    NO_CLIP,
    COORDINATE_CLIP,
    LAYER_CLIP,
    LATE_CLIP,
    BIAS_CORRECTED_MOMENTUM,
    BIAS_CORRECTED_STEP,
    EPSILON_IN_STEP,
    EPSILON_IN_CLIP,
    EUCLIDEAN_CLIP,
    PRIMAL_AS_DUAL,
    FLIPPED_EXTRAPOLATION,
    NO_EXTRAPOLATION,
    SWAPPED_WEIGHTS,
    ASCENT,
    DOUBLED_ETA
  }

  Slip slip = Slip.NONE;
  boolean single;
  boolean nigt;
  boolean logMomentum = true;
  boolean logQuery = true;
  double primal = 2;
  double beta = 0.9;
  int dimension = 7;

  String options() {
    return "--method %s --eta %s --beta %s --tau %s --primal %s --json"
        .formatted(nigt ? "nigt" : "nsgd", ETA, beta, TAU, primal);
  }

  /** Every operation is rounded to the precision, and sums run left to right. */
  List<String> log(int steps) {
    Random random = new Random(5);
    double q = slip == Slip.PRIMAL_AS_DUAL ? primal : 1 / (1 - 1 / primal);
    double keep = round(slip == Slip.SWAPPED_WEIGHTS ? 1 - beta : beta);
    double take = round(1 - keep);
    double[] w = map(new double[dimension], zero -> random.nextGaussian());
    double[] x = w;
    double[] m = new double[dimension];
    List<String> lines = new ArrayList<>();
    for (int t = 1; t <= steps; t++) {
      double noise = t < 7 ? 0.01 : t == 7 ? 5 : 0.2 / Math.pow(random.nextDouble(), 0.7);
      double[] g = map(x, v -> 0.5 / dimension * Math.sin(v) + noise * random.nextGaussian());
      m = sum(keep, m, take, clip(g, q));
      m = slip == Slip.LATE_CLIP ? shorten(m, q, 0) : m;
      double bias = 1 - Math.pow(beta, t);
      double[] shown = slip == Slip.BIAS_CORRECTED_MOMENTUM ? map(m, v -> v / bias) : m;

      double size = round(norm(shown, q) + (slip == Slip.EPSILON_IN_STEP ? 1e-4 : 0));
      double[] d =
          map(shown, v -> Math.signum(v) * Math.pow(round(Math.abs(v) / size), round(q - 1)));
      double eta =
          switch (slip) {
            case ASCENT -> -ETA;
            case DOUBLED_ETA -> 2 * ETA;
            case BIAS_CORRECTED_STEP -> ETA / bias;
            default -> ETA;
          };
      double[] next = sum(1, w, round(-eta), d);
      double lead = !nigt || slip == Slip.NO_EXTRAPOLATION ? 0 : round(keep / take);
      lines.add(
          "{\"t\": "
              + t
              + (logQuery ? ", \"query\": " + text(x) : "")
              + ", \"gradient\": "
              + text(g)
              + (logMomentum ? ", \"momentum\": " + text(shown) : "")
              + ", \"iterate\": "
              + text(next)
              + "}");
      x = sum(1, next, slip == Slip.FLIPPED_EXTRAPOLATION ? -lead : lead, sum(1, next, -1, w));
      w = next;
    }
    return lines;
  }

  private double[] clip(double[] g, double q) {
    return switch (slip) {
      case NO_CLIP, LATE_CLIP -> g;
      case COORDINATE_CLIP -> map(g, v -> Math.max(-TAU, Math.min(TAU, v)));
      case EPSILON_IN_CLIP -> shorten(g, q, 1e-3);
      case EUCLIDEAN_CLIP -> shorten(g, 2, 0);
      case LAYER_CLIP -> {
        double[] clipped = Arrays.copyOf(shorten(Arrays.copyOf(g, 3), q, 0), dimension);
        System.arraycopy(
            shorten(Arrays.copyOfRange(g, 3, dimension), q, 0), 0, clipped, 3, dimension - 3);
        yield clipped;
      }
      default -> shorten(g, q, 0);
    };
  }

  private double[] shorten(double[] g, double q, double epsilon) {
    double factor = Math.min(1, round(TAU / round(norm(g, q) + epsilon)));
    return map(g, v -> v * factor);
  }

  private double norm(double[] v, double q) {
    double sum = 0;
    for (double entry : v) {
      sum = round(sum + round(Math.pow(Math.abs(entry), round(q))));
    }
    return round(Math.pow(sum, round(1 / q)));
  }

  private double[] sum(double a, double[] x, double b, double[] y) {
    double[] sum = new double[x.length];
    Arrays.setAll(sum, i -> round(round(a * x[i]) + round(b * y[i])));
    return sum;
  }

  private double[] map(double[] v, DoubleUnaryOperator f) {
    return Arrays.stream(v).map(f).map(this::round).toArray();
  }

  private double round(double value) {
    return single ? (float) value : value;
  }

  private String text(double[] v) {
    return Arrays.stream(v)
        .mapToObj(e -> single ? Float.toString((float) e) : Double.toString(e))
        .toList()
        .toString();
  }
}
