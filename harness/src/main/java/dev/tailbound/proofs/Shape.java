package dev.tailbound.proofs;

/** Functions φ of one variable with three bounded derivatives, and with the infimum φ(0) = 0. */
// The formulas do not cancel near 0.
public enum Shape implements Curve {
  /** 1 − cos x. */
  COSINE(1, 1, 1) {
    @Override
    public double value(double x) {
      double half = Math.sin(x / 2);
      return 2 * half * half;
    }

    @Override
    public double slope(double x) {
      return Math.sin(x);
    }

    @Override
    public double curvature(double x) {
      return Math.cos(x);
    }
  },

  /** log(1 + x²). */
  LOG_SQUARE(1, 2, 1.5 + Math.sqrt(2)) {
    @Override
    public double value(double x) {
      return Math.log1p(x * x);
    }

    @Override
    public double slope(double x) {
      return 2 * x / (1 + x * x);
    }

    @Override
    public double curvature(double x) {
      double s = 1 + x * x;
      return 2 * (1 - x * x) / s / s;
    }
  },

  /** x²/(1 + x²). */
  RATIONAL(3 * Math.sqrt(3) / 8, 2, rationalThirdDerivative(1 - 2 / Math.sqrt(5))) {
    @Override
    public double value(double x) {
      return x * x / (1 + x * x);
    }

    @Override
    public double slope(double x) {
      double s = 1 + x * x;
      return 2 * x / s / s;
    }

    @Override
    public double curvature(double x) {
      double s = 1 + x * x;
      return (2 - 6 * x * x) / s / s / s;
    }
  },

  /** 1 − exp(−x²/2). */
  GAUSSIAN_WELL(Math.exp(-0.5), 1, wellThirdDerivative(3 - Math.sqrt(6))) {
    @Override
    public double value(double x) {
      return -Math.expm1(-x * x / 2);
    }

    @Override
    public double slope(double x) {
      return x * Math.exp(-x * x / 2);
    }

    @Override
    public double curvature(double x) {
      return (1 - x * x) * Math.exp(-x * x / 2);
    }
  },

  /** log cosh x, the one that is convex. */
  LOG_COSH(1, 1, 4 / (3 * Math.sqrt(3))) {
    @Override
    public double value(double x) {
      if (Math.abs(x) > 20) {
        return Math.abs(x) - Math.log(2);
      }
      double half = Math.sinh(x / 2);
      return Math.log1p(2 * half * half);
    }

    @Override
    public double slope(double x) {
      return Math.tanh(x);
    }

    @Override
    public double curvature(double x) {
      double cosh = Math.cosh(x);
      return 1 / cosh / cosh;
    }
  };

  private final double first;
  private final double second;
  private final double third;

  Shape(double first, double second, double third) {
    this.first = first;
    this.second = second;
    this.third = third;
  }

  private static double rationalThirdDerivative(double square) {
    return 24 * (1 - square) * Math.sqrt(square) / Math.pow(1 + square, 4);
  }

  private static double wellThirdDerivative(double square) {
    return (3 - square) * Math.sqrt(square) * Math.exp(-square / 2);
  }

  @Override
  public double bound(int order) {
    return order == 1 ? first : order == 2 ? second : third;
  }

  @Override
  public double infimum() {
    return 0;
  }
}
