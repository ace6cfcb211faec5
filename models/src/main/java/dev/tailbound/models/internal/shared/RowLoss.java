package dev.tailbound.models.internal.shared;

/** The loss of one example, as a function of the score s. With a target y, r = s − y. */
public enum RowLoss {
  /** r²/2. */
  SQUARED("squared", Double.POSITIVE_INFINITY, 1, 0) {
    @Override
    public double value(double score, double target) {
      return (score - target) * (score - target) / 2;
    }

    @Override
    public double slope(double score, double target) {
      return score - target;
    }
  },

  /** log(1 + exp(−y·s)), for y = ±1. */
  LOGISTIC("logistic", 1, 0.25, 1 / (6 * Math.sqrt(3))) {
    @Override
    public double value(double score, double target) {
      double margin = target * score;
      return Math.max(-margin, 0) + Math.log1p(Math.exp(-Math.abs(margin)));
    }

    @Override
    public double slope(double score, double target) {
      return -target / (1 + Math.exp(target * score));
    }
  },

  /** log cosh r. */
  LOG_COSH("log-cosh", 1, 1, 4 / (3 * Math.sqrt(3))) {
    @Override
    public double value(double score, double target) {
      double r = Math.abs(score - target);
      if (r > 1) {
        return r - Math.log(2) + Math.log1p(Math.exp(-2 * r));
      }
      // cosh r = 1 + 2·sinh²(r/2) keeps the digits of a small r.
      double sinh = Math.sinh(r / 2);
      return Math.log1p(2 * sinh * sinh);
    }

    @Override
    public double slope(double score, double target) {
      return Math.tanh(score - target);
    }
  },

  /** log(1 + r²), which is not convex. */
  CAUCHY("cauchy", 1, 2, 1.5 + Math.sqrt(2)) {
    @Override
    public double value(double score, double target) {
      double r = Math.abs(score - target);
      return r > SQUARE_SWAMPS_ONE ? 2 * Math.log(r) : Math.log1p(r * r);
    }

    @Override
    public double slope(double score, double target) {
      double r = score - target;
      return Math.abs(r) > SQUARE_SWAMPS_ONE ? 2 / r : 2 * r / (1 + r * r);
    }
  };

  private static final double SQUARE_SWAMPS_ONE = 0x1p27;

  private final String label;
  private final double steepness;
  private final double curvature;
  private final double thirdDerivative;

  RowLoss(String label, double steepness, double curvature, double thirdDerivative) {
    this.label = label;
    this.steepness = steepness;
    this.curvature = curvature;
    this.thirdDerivative = thirdDerivative;
  }

  public abstract double value(double score, double target);

  /** Returns the derivative in the score. */
  public abstract double slope(double score, double target);

  /** Returns the supremum of the slope's magnitude. */
  public double steepness() {
    return steepness;
  }

  /** Returns the supremum of the third derivative's magnitude. */
  public double thirdDerivative() {
    return thirdDerivative;
  }

  /** Returns the supremum of the second derivative's magnitude. */
  public double curvature() {
    return curvature;
  }

  @Override
  public String toString() {
    return label;
  }
}
