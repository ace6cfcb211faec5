package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import net.jqwik.api.Arbitraries;

/**
 * A block norm declares the constants that {@link Norm#blocks} promises. {@link BlockSmoothness}
 * shows that they are large enough, but would also pass larger ones, or none.
 */
public final class BlockConstants {
  private static final double NOT_SMOOTH = Double.POSITIVE_INFINITY;

  /** Another norm joins the layout as a second block, under the dual exponent 5. */
  private static final double OUTER = 1.25;

  private BlockConstants() {}

  public static Claim claim() {
    return Claim.<Layout>forAll(
            ClaimInfo.holds("block-constants", "a block norm declares C and Λ by their formulas")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.FORMULA),
            Layout.arbitrary(
                List.of(Layout.Kind.ENTRIES, Layout.Kind.SINGULAR_VALUES),
                Arbitraries.<Double>oneOf(Reals.smoothPrimalExponents(), Reals.primalExponents())),
            by(Math::max, 1))
        .cases(120)
        .mutant("C = max C_i + q − 2 for every kind of block", by((c, across) -> c + across - 1, 1))
        .mutant("Λ takes 1/r_i for r_i", by(Math::max, -1));
  }

  private static Claim.Check<Layout> by(DoubleBinaryOperator joined, double radiusPower) {
    return (layout, evidence) -> {
      Norm<double[]> norm = layout.norm(evidence.kernel());
      examineSmoothness(layout, norm, joined, evidence);
      for (double s : new double[] {1, 2, 3}) {
        double @Primal [] reaches = Vectors.zeros(layout.parts().size());
        for (int i = 0; i < reaches.length; i++) {
          Layout.Part part = layout.parts().get(i);
          reaches[i] = Math.pow(part.radius(), radiusPower) * reach(part, s);
        }
        Entries.equal(
            evidence,
            "the l_s radius = the l_t norm of r_i·Λ_i, with 1/t = (1/s − 1/a)₊",
            norm.lpRadius(s, layout.dimension()).orElseThrow(),
            new PlainNorm(1 / gap(s, layout.across())).primal(reaches),
            2 * Rounding.DOUBLE.ofNorm(layout.dimension()));
      }
    };
  }

  private static void examineSmoothness(
      Layout layout, Norm<double[]> norm, DoubleBinaryOperator joined, Evidence evidence) {
    double largest = 1;
    for (Layout.Part part : layout.parts()) {
      boolean frobenius = part.kind() != Layout.Kind.ENTRIES && part.shape().smallerSide() == 1;
      largest = Math.max(largest, frobenius ? 1 : constant(part.exponent()));
    }
    double due =
        layout.parts().size() == 1
            ? largest
            : joined.applyAsDouble(largest, constant(layout.across()));
    String rule = "C = max(max C_i, q − 1) for l_q and Schatten blocks";
    compare(rule, norm, due, evidence);

    Norm.Block<double[]> inner = new Norm.Block<double[]>(layout.dimension(), norm, 1);
    compare(rule, beside(inner, Norm.euclidean(norm.space())), Math.max(due, 4), evidence);
    Norm<double[]> own = new PlaneNorm(norm.space(), false);
    compare(
        "C = max C_i + q − 2 beside any other block",
        beside(inner, own),
        Math.max(due, declared(own)) + 3,
        evidence);
  }

  private static Norm<double[]> beside(Norm.Block<double[]> first, Norm<double[]> second) {
    return Norm.<double[]>blocks(List.of(first, new Norm.Block<double[]>(2, second, 1)), OUTER);
  }

  private static void compare(String rule, Norm<double[]> norm, double due, Evidence evidence) {
    Entries.equal(evidence, rule, declared(norm), due, Rounding.DOUBLE.ofTerms(1));
  }

  private static double declared(Norm<double[]> norm) {
    Optional<Smoothness> found = norm.dualSmoothness();
    return found.isPresent() && found.get().exponent() == 2 ? found.get().constant() : NOT_SMOOTH;
  }

  /** Returns q − 1 for the primal exponent a, if the dual is (2, q − 1)-smooth. */
  private static double constant(double a) {
    return a <= 2 ? 1 / (a - 1) : NOT_SMOOTH;
  }

  /** Bounds the l_s norm of one block's unit ball. Below s = 2, a matrix goes through l_2. */
  private static double reach(Layout.Part part, double s) {
    MatrixShape shape = part.shape();
    return part.kind() == Layout.Kind.ENTRIES
        ? Math.pow(shape.size(), gap(s, part.exponent()))
        : Math.pow(shape.smallerSide(), gap(Math.max(2, s), part.exponent()))
            * Math.pow(shape.size(), gap(s, 2));
  }

  private static double gap(double s, double a) {
    return Math.max(0, 1 / s - 1 / a);
  }
}
