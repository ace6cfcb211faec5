package dev.tailbound.models.internal.shared;

import java.util.Arrays;
import java.util.Optional;

/** What Newton's method and duality need of a convex {@link RowLoss}. */
enum ConvexLoss {
  SQUARED {
    @Override
    double weight(double score, double target, double damping) {
      return 1;
    }

    @Override
    double tangent(double slope, double score, double target) {
      return slope * (score - target - slope / 2);
    }
  },

  LOGISTIC {
    @Override
    double weight(double score, double target, double damping) {
      double odds = Math.exp(-Math.abs(score));
      return odds / ((1 + odds) * (1 + odds));
    }

    @Override
    double tangent(double slope, double score, double target) {
      double chance = -target * slope;
      return slope * score - xLogX(chance) - xLogX(1 - chance);
    }

    @Override
    void confine(double[] slopes, LinearModel model) {
      Arrays.setAll(
          slopes, i -> -model.aim(i) * Math.max(0, Math.min(1, -model.aim(i) * slopes[i])));
    }
  },

  LOG_COSH {
    /** Far from 0 the loss is straight, so it borrows from the parabola that lies above it. */
    @Override
    double weight(double score, double target, double damping) {
      double r = score - target;
      double cosh = Math.cosh(r);
      return r == 0 ? 1 : Math.max(1 / (cosh * cosh), damping * Math.tanh(r) / r);
    }

    @Override
    double tangent(double slope, double score, double target) {
      // The first form keeps the digits of a small slope, and the second those of one near ±1.
      double conjugate =
          Math.abs(slope) < 0.5
              ? slope * (Math.log1p(slope) - Math.log1p(-slope)) + Math.log1p(-slope * slope)
              : xLogX(1 + slope) + xLogX(1 - slope);
      return slope * (score - target) - conjugate / 2;
    }

    @Override
    void confine(double[] slopes, LinearModel model) {
      double steepest = Arrays.stream(slopes).map(Math::abs).reduce(1, Math::max);
      Arrays.setAll(slopes, i -> slopes[i] / steepest);
    }
  };

  static Optional<ConvexLoss> of(RowLoss loss) {
    return switch (loss) {
      case SQUARED -> Optional.of(SQUARED);
      case LOGISTIC -> Optional.of(LOGISTIC);
      case LOG_COSH -> Optional.of(LOG_COSH);
      case CAUCHY -> Optional.empty();
    };
  }

  /** Returns the second derivative in the score, or more under a damping in (0, 1]. */
  abstract double weight(double score, double target, double damping);

  /** Returns the height at the score of the highest line of this slope that is below the loss. */
  abstract double tangent(double slope, double score, double target);

  /** Changes one slope for each row to one that such a line can have. */
  void confine(double[] slopes, LinearModel model) {}

  private static double xLogX(double x) {
    return x == 0 ? 0 : x * Math.log(x);
  }
}
