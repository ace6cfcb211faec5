package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.concentration.ClippedMean;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.function.UnaryOperator;
import net.jqwik.api.Combinators;

/**
 * Two {@link ClippedMean}s around a centre c, once merged, give c + Σclip(X_t − c)/n with the
 * radius of all n samples. So the claim clipped-mean, applied to X − c, covers them.
 */
public final class MergedMeanRule {
  /** The first estimator sees only the first column, and the other the second. The third is c. */
  record Input(double primalExponent, Columns columns, int firsts, int seconds, double tau) {}

  private MergedMeanRule() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "clipped-mean:merged", "centred means merge into that of all their samples")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    VectorAdversary.allSmoothExponents(),
                    Columns.arbitrary(3, Reals.signed(-4, 4)),
                    Reals.integers(0, 8),
                    Reals.integers(1, 8),
                    Reals.magnitudes(-3, 5))
                .<Input>as(Input::new),
            misled(in -> in))
        .cases(100)
        .mutant(
            "the parts count equally",
            misled(in -> new Input(in.primalExponent, in.columns, in.seconds, in.seconds, in.tau)))
        .mutant(
            "the clip level is 1% too high",
            misled(
                in ->
                    new Input(
                        in.primalExponent, in.columns, in.firsts, in.seconds, 1.01 * in.tau)));
  }

  private static Claim.Check<Input> misled(UnaryOperator<Input> change) {
    return (due, evidence) -> {
      Input given = change.apply(due);
      Norm<double[]> shipped = Norm.lp(Space.doubles(evidence.kernel()), due.primalExponent);
      ClippedMean<double[]> merged = fed(shipped, given, 0, given.firsts);
      merged.merge(fed(shipped, given, 1, given.seconds));

      Norm<double[]> plain = new PlainNorm(due.primalExponent);
      double @Dual [] centre = due.columns.get(2);
      double @Dual [] x =
          Vectors.clip(plain, Vectors.gradients(1, due.columns.get(0), -1, centre), due.tau);
      double @Dual [] y =
          Vectors.clip(plain, Vectors.gradients(1, due.columns.get(1), -1, centre), due.tau);
      int n = due.firsts + due.seconds;
      // The clip and the norm each err by one norm's rounding, and a sample adds four roundoffs.
      double rounding = 2 * Rounding.DOUBLE.ofNorm(x.length) + 4 * (n + 2) * Rounding.DOUBLE.unit();
      Entries.equal(
          evidence,
          "the estimate = c + Σclip(X_t − c)/n",
          merged.mean(),
          Vectors.gradients(1, centre, 1.0 / n, Vectors.gradients(due.firsts, x, due.seconds, y)),
          rounding * (plain.dual(centre) + plain.dual(x) + plain.dual(y)));
      evidence.equal(
          "the radius = that of n samples",
          merged.radius(1.5, 1, 0.05),
          fed(shipped, due, 0, n).radius(1.5, 1, 0.05));
    };
  }

  private static ClippedMean<double[]> fed(
      Norm<double[]> norm, Input input, int column, int count) {
    ClippedMean<double[]> estimator = ClippedMean.around(norm, input.columns.get(2), input.tau);
    for (int t = 0; t < count; t++) {
      estimator.add(input.columns.get(column));
    }
    return estimator;
  }
}
