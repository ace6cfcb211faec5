package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.proofs.Evidence;

/** Compares vectors entry by entry. In a norm, one wrong entry would hide among many right ones. */
public final class Entries {
  private Entries() {}

  /** Returns max |x_i|, or NaN if there is one. */
  public static double largest(double[] x) {
    double max = 0;
    for (double entry : x) {
      max = Math.max(max, Math.abs(entry));
    }
    return max;
  }

  /** Records that no entry is further than the allowance from the one that is due. */
  public static void equal(
      Evidence evidence, String rule, double[] found, double[] due, double allowance) {
    double worst = 0;
    for (int i = 0; i < due.length; i++) {
      worst = Math.max(worst, Math.abs(found[i] - due[i]));
    }
    evidence.equal(rule, worst, 0, allowance);
  }

  /**
   * Records that two norms or factors agree to a share, unless both are past the largest double.
   */
  public static void equal(Evidence evidence, String rule, double found, double due, double share) {
    double capped = Math.min(due, Double.MAX_VALUE);
    evidence.equal(
        rule, Math.min(found, Double.MAX_VALUE), capped, share * capped + Double.MIN_NORMAL);
  }
}
