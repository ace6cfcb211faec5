package dev.tailbound.bench;

import java.util.Arrays;

/** The check that a contender does the same arithmetic as Tailbound. */
final class Agreement {
  private Agreement() {}

  /**
   * A peer may add in any order, so its norms may err by one roundoff for each term. That is capped
   * at 0.1%, which any change to a setting or a formula would exceed.
   */
  static void require(Contender contender, Work work, double[] expected, double[] actual) {
    double roundoff = work.isFloat() ? 0x1p-24 : 0x1p-53;
    // Terms of size 1 may be rounded, beside steps of length η.
    double terms = work.dimension() + 1 / Work.ETA;
    double largest = 0;
    double error = 0;
    for (int k = 0; k < expected.length; k++) {
      largest = Math.max(largest, Math.abs(expected[k]));
      error = Math.max(error, Math.abs(expected[k] - actual[k]));
    }
    // That one iterates in bfloat16, where each of its fifteen products may cost two roundoffs.
    double allowed =
        contender == Contender.TORCH_MUON ? 30 * 0x1p-8 : Math.min(1e-3, 4 * terms * roundoff);
    if (!(error < allowed * largest)) {
      throw new IllegalStateException(
          contender.title
              + (" gives " + Arrays.toString(actual))
              + (" on " + work + ", and Tailbound " + Arrays.toString(expected)));
    }
  }
}
