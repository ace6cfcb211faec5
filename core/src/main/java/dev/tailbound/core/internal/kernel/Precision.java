package dev.tailbound.core.internal.kernel;

/** The range and resolution of an array's entries. */
public enum Precision {
  FLOAT("float", 0x1p-24, Float.MIN_NORMAL, Float.MAX_VALUE),
  DOUBLE("double", 0x1p-53, Double.MIN_NORMAL, Double.MAX_VALUE);

  private final String keyword;
  private final double unitRoundoff;
  private final double minNormal;
  private final double maxValue;

  Precision(String keyword, double unitRoundoff, double minNormal, double maxValue) {
    this.keyword = keyword;
    this.unitRoundoff = unitRoundoff;
    this.minNormal = minNormal;
    this.maxValue = maxValue;
  }

  public String keyword() {
    return keyword;
  }

  public double unitRoundoff() {
    return unitRoundoff;
  }

  public double minNormal() {
    return minNormal;
  }

  public double maxValue() {
    return maxValue;
  }

  /** Whether this precision holds the factor to its full number of digits. */
  public boolean holds(double factor) {
    double size = Math.abs(factor);
    return size >= minNormal && size <= maxValue;
  }

  /** Whether a sum neither overflowed nor lost a digit to underflow in up to 2^31 terms. */
  public boolean trusts(double sum) {
    double size = Math.abs(sum);
    return size >= 0x1p32 * minNormal && size <= maxValue;
  }
}
