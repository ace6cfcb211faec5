package dev.tailbound.proofs;

/**
 * The least-squares line log y = log(scale) − rate·log T.
 *
 * @param standardError of the rate, from the residuals; NaN for two points
 */
public record RateFit(double rate, double standardError, double scale) {
  /** Fits positive values at two or more horizons. */
  public static RateFit of(double[] steps, double[] values) {
    int n = steps.length;
    double meanX = 0;
    double meanY = 0;
    for (int i = 0; i < n; i++) {
      meanX += Math.log(steps[i]) / n;
      meanY += Math.log(values[i]) / n;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (int i = 0; i < n; i++) {
      double x = Math.log(steps[i]) - meanX;
      double y = Math.log(values[i]) - meanY;
      xx += x * x;
      xy += x * y;
      yy += y * y;
    }
    double slope = xy / xx;
    double error = n > 2 ? Math.sqrt(Math.max(0, yy - slope * xy) / (n - 2) / xx) : Double.NaN;
    return new RateFit(-slope, error, Math.exp(meanY - slope * meanX));
  }

  public double at(double steps) {
    return scale * Math.pow(steps, -rate);
  }
}
