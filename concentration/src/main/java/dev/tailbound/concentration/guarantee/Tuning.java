package dev.tailbound.concentration.guarantee;

/** Minimises the bound on the average gradient over α and η. */
final class Tuning {
  private static final int GRID = 32;

  /** Each round shrinks the interval 16-fold, so log α ends within 1e-7 of its best. */
  private static final int ROUNDS = 8;

  private final Planner planner;
  private final double steps;
  private final Constants constants;

  Tuning(Planner planner, double steps, Constants constants) {
    this.planner = planner;
    this.steps = steps;
    this.constants = constants;
  }

  /** Searches nested grids of log α, since α = 1 can be a second local minimum. */
  Plan best() {
    // Below this, the term 2Gβ/(αT) alone exceeds the whole bound at α = 1. A decay may halve it.
    double term = (decays() ? 1 : 2) * planner.assumptions().momentBound();
    double low = -Math.log1p(bound(0) / term * steps);
    if (low == Double.NEGATIVE_INFINITY && Double.isFinite(bound(0))) {
      low = Math.log(Double.MIN_NORMAL);
    }
    if (!Double.isFinite(low)) {
      throw new IllegalArgumentException("the bound overflows; rescale the problem's constants");
    }
    double high = 0;
    double best = 0;
    double smallest = bound(best);
    for (int round = 0; round < ROUNDS; round++) {
      double spacing = (high - low) / GRID;
      for (int i = 1; i < GRID; i++) {
        double candidate = high - i * spacing;
        double bound = bound(candidate);
        if (bound < smallest) {
          smallest = bound;
          best = candidate;
        }
      }
      low = best - spacing;
      high = Math.min(0, best + spacing);
    }
    return at(Math.exp(best));
  }

  private double bound(double logAlpha) {
    return at(Math.exp(logAlpha)).guarantee(constants).stationarityBound();
  }

  private boolean decays() {
    return planner.weightDecay() > 0;
  }

  /**
   * Returns the best η for this α. In the lag u = η/α, the terms that vary are Δ/(αTu) + Lαu/2 +
   * 2a·u^n, where a is the drift at u = 1, and n is 1 for Algorithm 1 and 2 for Algorithm 2. An
   * inexact direction or a decay changes only their factors.
   */
  private Plan at(double alpha) {
    Assumptions given = planner.assumptions();
    double stretch = 1 + given.directionError().excess();
    double a =
        (1 + given.directionError().omega())
            / 2
            * new Plan(planner, steps, alpha, alpha, null).guarantee(constants).drift();
    double pull = given.gap() / (stretch * alpha * steps);
    double linear = given.gradientLipschitz() * stretch * alpha * (decays() ? 2 : 0.5);
    boolean first = planner.method() == Method.NSGD;
    double eta = alpha * (first ? Math.sqrt(pull / (linear + 2 * a)) : root(4 * a, linear, pull));
    if (!(eta >= Double.MIN_NORMAL && eta <= Double.MAX_VALUE)) {
      double logPull = Math.log(given.gap()) - Math.log(stretch * steps) - Math.log(alpha);
      eta = byLogarithms(alpha, first ? 0 : 4 * a, first ? linear + 2 * a : linear, logPull);
    }
    return planner.withRates(steps, alpha, Math.min(eta, 1 / planner.weightDecay()));
  }

  /**
   * Returns α times the {@link #root} where a term on the way leaves the range of doubles. If the
   * result does too, it is the nearest double: the theorems hold for any η.
   */
  private static double byLogarithms(double alpha, double cubic, double square, double logValue) {
    double ofCubic = (logValue - Math.log(cubic)) / 3;
    double ofSquare = (logValue - Math.log(square)) / 2;
    double unit = Math.min(ofCubic, ofSquare);
    double share =
        Double.isFinite(unit)
            ? root(Math.exp(3 * (unit - ofCubic)), Math.exp(2 * (unit - ofSquare)), 1)
            : 1;
    double eta = Math.exp(Math.log(alpha) + unit) * share;
    return Math.max(Double.MIN_NORMAL, Math.min(eta, Double.MAX_VALUE));
  }

  /** Solves cubic·u³ + square·u² = value. From above, Newton's steps fall until rounding. */
  private static double root(double cubic, double square, double value) {
    double u = Math.min(Math.cbrt(value / cubic), Math.sqrt(value / square));
    while (true) {
      double next = u - ((cubic * u + square) * u - value / u) / (3 * cubic * u + 2 * square);
      if (!(next < u)) {
        return u;
      }
      u = next;
    }
  }
}
