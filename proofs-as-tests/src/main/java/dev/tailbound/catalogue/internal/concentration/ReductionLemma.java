package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.ScalarReduction;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The shipped {@link ScalarReduction} has |s_t| ≤ ‖X_t‖ and, after every step of every path,
 *
 * <pre>‖ΣX_t‖ ≤ |Σs_t| + (C·Σ‖X_t‖^r)^(1/r).</pre>
 *
 * <p>Source: Lemma 10, with sign(0) = 1 and without its term max ‖X_t‖^r, which only weakens it.
 * Equality holds for orthogonal steps in a Hilbert space.
 */
public final class ReductionLemma {
  /** The steps are the columns. */
  record Input(double primalExponent, Columns steps) {}

  /** A mutant's sign function, and what it makes of the norm's smoothness. */
  private record Variant(DoubleUnaryOperator sign, UnaryOperator<Smoothness> smoothness) {}

  private static final String RULE = "‖ΣX_t‖ ≤ |Σs_t| + (C·Σ‖X_t‖^r)^(1/r)";

  private ReductionLemma() {}

  public static PropertyClaim<Input> claim() {
    Columns orthogonal =
        Columns.of(new double[] {1, 0, 0}, new double[] {0, 2, 0}, new double[] {0, 0, 2});
    List<Double> zigzag = new ArrayList<>(List.of(1.0, -2.0, 2.0, -2.0, 2.0));
    zigzag.addAll(Collections.<Double>nCopies(8, 1.0));
    return Claim.<Input>forAll(
            ClaimInfo.holds("lemma-10", RULE)
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("lemma_10_sharp", ""),
            inputs(),
            ReductionLemma::examine)
        .cases(300)
        .tightAt(new Input(2, orthogonal))
        .including(
            List.of(
                new Input(4, orthogonal),
                new Input(1.1, Columns.of(new double[] {1, 1}, new double[] {0.1, -0.1})),
                new Input(2, new Columns(List.of(zigzag), 1))))
        .understated(RULE, 0.99)
        .mutant("sign(0) = 0", variant(Math::signum, s -> s))
        .mutant("no sign", variant(x -> 1, s -> s))
        .mutant("C = 1", variant(ReductionLemma::sign, s -> new Smoothness(s.exponent(), 1)))
        .mutant(
            "r = 2 in every norm",
            variant(ReductionLemma::sign, s -> new Smoothness(2, s.constant())));
  }

  private static Claim.Check<Input> variant(
      DoubleUnaryOperator sign, UnaryOperator<Smoothness> smoothness) {
    return (input, evidence) -> examineVariant(input, new Variant(sign, smoothness), evidence);
  }

  static void examine(Input input, Evidence evidence) {
    Norm<double[]> plain = new PlainNorm(input.primalExponent());
    int dimension = input.steps().dimension();
    ScalarReduction<double[]> reduction =
        ScalarReduction.of(
            Norm.lp(Space.doubles(evidence.kernel()), input.primalExponent()), dimension);
    double @Dual [] sum = new double @Dual [dimension];
    Smoothness smoothness = plain.dualSmoothness().orElseThrow();
    double scalars = 0;
    double powers = 0;
    double allowance = 0;
    for (int t = 1; t <= length(input); t++) {
      double @Dual [] x = input.steps().get(t - 1);
      double outward = Vectors.pair(x, Vectors.direction(plain, sum));
      double sign = sign(reduction.scalarSum());
      double s = reduction.add(x);
      double size = plain.dual(x);
      sum = Vectors.gradients(1, sum, 1, x);
      scalars += s;
      double error = error(plain, x);
      allowance += error;
      evidence.at(t).equal("s_t = ±⟨∇‖S_{t−1}‖, X_t⟩", s, sign * outward, error);
      evidence.atMost("|s_t| ≤ ‖X_t‖", Math.abs(s), size, error);
      evidence.equal("the scalar sum = Σs_t", reduction.scalarSum(), scalars, allowance);
      evidence.equal("the sum = ΣX_t", Vectors.distance(reduction.sum(), sum), 0, allowance);
      evidence.equal("the count = t", (double) reduction.count(), t, 0);
      powers += smoothness.constant() * Math.pow(size, smoothness.exponent());
      evidence.equal(
          "the remainder = (C·Σ‖X_t‖^r)^(1/r)",
          reduction.remainder(),
          Math.pow(powers, 1 / smoothness.exponent()),
          allowance);
      evidence.atMost(RULE, plain.dual(sum), reduction.bound(), t * allowance);
    }
  }

  /** Bounds the error of two directions and two norms, applied to one step. */
  private static double error(Norm<double[]> norm, double @Dual [] x) {
    double c = norm.dualSmoothness().orElseThrow().constant();
    return 4 * c * Rounding.DOUBLE.ofNorm(x.length) * norm.dual(x);
  }

  private static double sign(double x) {
    return x < 0 ? -1 : 1;
  }

  private static int length(Input input) {
    return input.steps().rows().get(0).size();
  }

  private static void examineVariant(Input input, Variant variant, Evidence evidence) {
    Norm<double[]> norm = new PlainNorm(input.primalExponent());
    Smoothness smoothness = variant.smoothness().apply(norm.dualSmoothness().orElseThrow());
    double r = smoothness.exponent();
    double @Dual [] sum = new double @Dual [input.steps().dimension()];
    double scalars = 0;
    double powers = 0;
    double allowance = 0;
    for (int t = 1; t <= length(input); t++) {
      double @Dual [] x = input.steps().get(t - 1);
      scalars +=
          variant.sign().applyAsDouble(scalars) * Vectors.pair(x, Vectors.direction(norm, sum));
      powers += smoothness.constant() * Math.pow(norm.dual(x), r);
      sum = Vectors.gradients(1, sum, 1, x);
      allowance += error(norm, x);
      evidence
          .at(t)
          .atMost(RULE, norm.dual(sum), Math.abs(scalars) + Math.pow(powers, 1 / r), t * allowance);
    }
  }

  private static Arbitrary<Input> inputs() {
    Arbitrary<Double> entries =
        Arbitraries.<Double>oneOf(Reals.signed(-3, 3), Arbitraries.<Double>of(1.0, -1.0));
    return Combinators.combine(VectorAdversary.allSmoothExponents(), Columns.arbitrary(10, entries))
        .<Input>as(Input::new);
  }
}
