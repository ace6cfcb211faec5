package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.ScalarReduction;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import java.util.Arrays;
import java.util.List;

/**
 * Lemma 10 is false with sign(0) = 0, the second of the two values that the paper gives it: every
 * s_t is then 0. With the first, sign(0) = 1, it is {@link ReductionLemma}.
 */
public final class ZeroSignErratum {
  private static final double[] STEPS = {1, 1};

  private ZeroSignErratum() {}

  public static Claim claim() {
    return Claim.refutedBy(
        ClaimInfo.refuted("lemma-10:printed", "Lemma 10 with sign(0) = 0")
            .by(CheckedBy.SHIPPED_CODE, CheckedBy.FORMULA)
            .provedAs("lemma_10_printed_false", ""),
        ZeroSignErratum::witnesses);
  }

  static List<Claim.Witness> witnesses(Kernel kernel) {
    Space<double[]> space = Space.doubles(kernel);
    ScalarReduction<double[]> corrected = ScalarReduction.of(Norm.euclidean(space), 1);
    double sum = 0;
    double scalars = 0;
    double squares = 0;
    double largest = 0;
    for (double x : STEPS) {
      corrected.add(space.of(x));
      scalars += Math.signum(scalars) * Math.signum(sum) * x;
      sum += x;
      squares += x * x;
      largest = Math.max(largest, x * x);
    }
    return List.of(
        new Claim.Witness(
            "X = " + Arrays.toString(STEPS) + " on the line",
            compare(sum, Math.abs(scalars) + Math.sqrt(largest + squares)),
            "sign(0) = 1",
            compare(sum, corrected.bound())));
  }

  private static Evidence compare(double sum, double bound) {
    Evidence evidence = new Evidence();
    evidence.atMost("‖ΣX_t‖ ≤ the bound", Math.abs(sum), bound, Rounding.DOUBLE.ofNorm(1) * bound);
    return evidence;
  }
}
