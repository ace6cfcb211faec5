package dev.tailbound.concentration;

import dev.tailbound.concentration.internal.Upward;
import java.util.Arrays;
import org.hipparchus.analysis.UnivariateFunction;
import org.hipparchus.analysis.solvers.BrentSolver;

/** The sum Σψ(λ(m − X_t)) of {@link CatoniMean}, and the m at which it passes its threshold. */
final class CatoniScore {
  /** Holding ψ level from here keeps it between its two bounds, and its argument's power finite. */
  private static final double LARGEST_ARGUMENT = 1e150;

  private static final int SAMPLES_FOR_A_GUESS = 255;
  private static final double ACCURACY = 0x1p-40;

  private final double[] samples;
  private final int count;
  private final double moment;
  private final double spread;
  private final double constant;

  /** λσ. */
  private final double tilt;

  private final double threshold;

  CatoniScore(
      double[] samples, int count, double moment, double spread, double tunedFor, double level) {
    this.samples = samples;
    this.count = count;
    this.moment = moment;
    this.spread = spread;
    this.constant = constant(moment);
    this.tilt = Math.pow(level / ((moment - 1) * constant * tunedFor), 1 / moment);
    this.threshold = Upward.sum(level, Upward.product(count, constant, Upward.power(tilt, moment)));
  }

  /** Returns the least C with (1 + x + C|x|^p)(1 − x + C|x|^p) ≥ 1 for all x, rounded up. */
  private static double constant(double p) {
    double first = Upward.power(Upward.quotient(p - 1, p), p - 1);
    return p == 2 ? 0.5 : Upward.product(first, Upward.power(Upward.quotient(2 - p, p), 1 - p / 2));
  }

  /** Returns the upper end of the interval for the samples times the sign. */
  double end(int sign) {
    UnivariateFunction excess = m -> excess(sign, m);
    double radius = Math.max(spread * (threshold / (count * tilt)), Double.MIN_NORMAL);
    double[] first = Arrays.copyOf(samples, Math.min(count, SAMPLES_FOR_A_GUESS));
    Arrays.sort(first);
    double guess = sign * first[first.length / 2];
    double below = reach(excess, guess, -radius);
    double above = reach(excess, guess, radius);
    if (!Double.isFinite(above - below)) {
      return above;
    }
    double accuracy = Math.max(ACCURACY * radius, Double.MIN_VALUE);
    double root =
        new BrentSolver(0x1p-52, accuracy, 0).solve(Integer.MAX_VALUE, excess, below, above);
    return reach(excess, root, Math.max(accuracy, Math.ulp(root)));
  }

  /** Returns a point from the start on at which the excess has the step's sign, or an infinity. */
  private static double reach(UnivariateFunction excess, double start, double firstStep) {
    double point = start;
    for (double step = firstStep;
        Double.isFinite(point) && Math.signum(excess.value(point)) != Math.signum(step);
        step *= 4) {
      point = start + step;
    }
    return point;
  }

  /** Returns the sum less the threshold, rounded down, so that no m is excluded by rounding. */
  private double excess(int sign, double m) {
    double sum = 0;
    double size = 0;
    for (int t = 0; t < count; t++) {
      double distance = m - sign * samples[t];
      double scaled =
          Double.isFinite(distance) ? distance / spread : m / spread - sign * samples[t] / spread;
      double x = Math.min(Math.abs(scaled) * tilt, LARGEST_ARGUMENT);
      double psi = Math.log1p(x + constant * Math.pow(x, moment));
      sum += Math.copySign(psi, scaled);
      size += psi;
    }
    return sum - 0x1p-52 * (count + 8.0) * size - threshold;
  }
}
