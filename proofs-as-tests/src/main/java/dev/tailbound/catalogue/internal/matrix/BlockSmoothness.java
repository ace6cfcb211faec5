package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.SmoothnessRule;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The dual of a block norm is the l_q norm of r_i·‖g_i‖_*. For q ≥ 2 and (2, C_i)-smooth blocks it
 * is smooth with C = max C_i + q − 2, and with max(max C_i, q − 1) if the blocks are l_q or
 * Schatten norms.
 *
 * <p>docs/muon-proofs.md has the proof. One block attains the maximum, and so does a line in each
 * of two. Two {@link PlaneNorm}s need more than the maximum; nothing is known to attain the sum.
 */
public final class BlockSmoothness {
  record Input(Layout layout, List<Double> x, List<Double> y) {}

  private interface Assembly {
    Norm.Block<double[]> of(Layout.Part part, Space<double[]> space);
  }

  private static final Assembly RIGHT =
      (part, space) ->
          new Norm.Block<double[]>(part.shape().size(), part.norm(space), part.radius());

  private BlockSmoothness() {}

  public static Claim claim() {
    Layout.Part line = new Layout.Part(Layout.Kind.ENTRIES, MatrixShape.row(1), 2, 1);
    Layout.Part sharp = new Layout.Part(Layout.Kind.ENTRIES, MatrixShape.row(2), 1.2, 3);
    Layout.Part plane = new Layout.Part(Layout.Kind.PLANE, MatrixShape.row(2), 2, 1);
    Arbitrary<Layout> layouts =
        Layout.arbitrary(
            List.of(Layout.Kind.ENTRIES, Layout.Kind.SINGULAR_VALUES, Layout.Kind.PLANE),
            Arbitraries.<Double>oneOf(Reals.smoothPrimalExponents(), Reals.primalExponents()));
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "block-smoothness",
                    "a product of smooth blocks is smooth, whatever their radii")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("product_smooth", "l_2 products"),
            Combinators.combine(
                    layouts,
                    Layout.entries(Reals.signed(-3, 3)),
                    Layout.entries(Reals.signed(-6, 3)))
                .<Input>as(Input::new),
            by(RIGHT))
        .cases(500)
        .tightAt(
            new Input(
                new Layout(List.of(line, line), 1.25), List.of(1.0, 1.0), List.of(0.005, -0.005)))
        .tightAt(
            new Input(
                new Layout(List.of(sharp, line), 1.5),
                List.of(1.0, 1.0, 0.0),
                List.of(0.005, -0.005, 0.0)))
        .including(
            List.of(
                new Input(
                    new Layout(List.of(plane, plane), 1.5),
                    List.of(-0.709, 0.744, 0.035, 0.709),
                    List.of(0.00019, 0.00718, -0.00737, 0.00019))))
        .understated(SmoothnessRule.RULE, 0.99)
        .mutant(
            "1/r_i for r_i",
            by(
                (part, space) ->
                    new Norm.Block<double[]>(
                        part.shape().size(), part.norm(space), 1 / part.radius())))
        .mutant(
            "the maximum for every kind of block",
            by(
                (part, space) ->
                    part.kind() == Layout.Kind.PLANE
                        ? new Norm.Block<double[]>(2, new PlaneNorm(space, true), part.radius())
                        : RIGHT.of(part, space)));
  }

  private static Claim.Check<Input> by(Assembly assembly) {
    return (input, evidence) -> {
      Space<double[]> space = Space.doubles(evidence.kernel());
      Layout layout = input.layout();
      Norm<double[]> norm = layout.norm(part -> assembly.of(part, space));
      double @Dual [] x = layout.fit(input.x());
      double @Dual [] sizes = Vectors.zeros(layout.parts().size());
      int from = 0;
      for (int i = 0; i < sizes.length; i++) {
        Layout.Part part = layout.parts().get(i);
        sizes[i] =
            part.radius()
                * part.norm(space)
                    .dual(space.of(Arrays.copyOfRange(x, from, from + part.shape().size())));
        from += part.shape().size();
      }
      double size = new PlainNorm(layout.across()).dual(sizes);
      // A block's norm and the one across blocks each round, in the direction and in its measure.
      double relative = 4 * Rounding.DOUBLE.ofNorm(x.length);
      double @Primal [] d = Vectors.direction(norm, x);
      evidence.equal("‖g‖_* = the l_q norm of r_i·‖g_i‖_*", norm.dual(x), size, relative * size);
      evidence.equal("‖d(g)‖ = 1, or 0 at g = 0", norm.primal(d), size > 0 ? 1 : 0, relative);
      evidence.equal("⟨g, d(g)⟩ = ‖g‖_*", Vectors.pair(x, d), size, relative * size);
      for (double s : new double[] {1, 2, 3, Double.POSITIVE_INFINITY}) {
        OptionalDouble radius = norm.lpRadius(s, x.length);
        if (radius.isPresent()) {
          evidence.atMost(
              "‖d(g)‖_s ≤ the declared radius",
              new PlainNorm(s).primal(d),
              radius.getAsDouble(),
              relative * radius.getAsDouble());
        }
      }
      Optional<Smoothness> declared = norm.dualSmoothness();
      if (declared.isPresent()) {
        SmoothnessRule.compare(
            norm, declared.get(), x, layout.fit(input.y()), Rounding.DOUBLE, evidence);
      }
    };
  }
}
