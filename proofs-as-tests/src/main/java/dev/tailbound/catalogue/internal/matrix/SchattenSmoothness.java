package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.SmoothnessRule;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The Schatten-q norm is the l_q norm of the singular values, its direction is U·diag(d(σ))·Vᵀ, and
 * for q ≥ 2 it is (2, q − 1)-smooth in every dimension.
 *
 * <p>Source: Ball, Carlen and Lieb (1994), Theorem 1. X = I and Y = ε·diag(1, −1) attain the
 * constant as ε falls. Norms and directions are the shipped ones, in both precisions.
 */
public final class SchattenSmoothness {
  record Input(double exponent, Spectrum x, Spectrum y, Magnified range) {}

  private enum Slip {
    NONE("nothing"),
    SMALLER_CONSTANT("99% of C where C > 1"),
    FROBENIUS("the Frobenius direction"),
    ENTRYWISE("the entries' own l_a direction"),
    TRANSPOSED("V·Uᵀ for U·Vᵀ"),
    FILLED("the null space is filled in");

    private final String description;

    Slip(String description) {
      this.description = description;
    }

    @Override
    public String toString() {
      return description;
    }
  }

  private SchattenSmoothness() {}

  public static Claim claim() {
    Arbitrary<Input> inputs =
        Spectrum.shapes(5)
            .<Input>flatMap(
                shape ->
                    Combinators.combine(
                            Reals.primalExponents(),
                            Spectrum.of(shape),
                            Spectrum.of(shape),
                            Magnified.arbitrary())
                        .<Input>as(Input::new));
    Spectrum across = Spectrum.diagonal(0.005, -0.005);
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "schatten-smoothness",
                    "the dual of Schatten-a is (2, 1/(a − 1))-smooth for a ≤ 2")
                .by(CheckedBy.SHIPPED_CODE),
            inputs,
            with(Slip.NONE))
        .tightAt(new Input(4.0 / 3, Spectrum.diagonal(1.0, 1.0), across, Magnified.PLAIN))
        .tightAt(new Input(1.1, Spectrum.diagonal(1.0, 1.0), across, Magnified.PLAIN))
        .including(
            List.of(
                new Input(
                    Double.POSITIVE_INFINITY,
                    new Spectrum(new MatrixShape(2, 2), List.of(1.0), 1),
                    across,
                    Magnified.PLAIN)))
        .<Slip>mutants(
            List.copyOf(EnumSet.complementOf(EnumSet.of(Slip.NONE))), SchattenSmoothness::with);
  }

  private static Claim.Check<Input> with(Slip slip) {
    return (input, evidence) ->
        examine(input, input.range().space(evidence.kernel()), slip, evidence);
  }

  private static <V> void examine(Input input, Space<V> space, Slip slip, Evidence evidence) {
    MatrixShape shape = input.x().shape();
    Norm<V> norm = Norm.<V>schatten(space, shape, input.exponent());
    double scale = input.range().scale();
    @Dual V x = space.of(Vectors.times(scale, input.x().matrix()));
    Rounding rounding = Rounding.of(space);
    // Rounding the entries moves each singular value by at most u·‖X‖_F.
    double relative = shape.smallerSide() * rounding.ofNorm(shape.size());
    PlainNorm ofValues = new PlainNorm(input.exponent());
    double size = ofValues.dual(input.x().sigma());
    evidence.equal("‖X‖_* = ‖σ‖_q", norm.dual(x) / scale, size, relative * size);
    double length = ofValues.primal(input.x().sigma());
    evidence.equal(
        "‖X‖ = ‖σ‖_a",
        norm.primal(space.of(space.toDoubles(x))) / scale,
        length,
        relative * length);
    double @Primal [] d = direction(input, norm, x, slip);
    evidence.equal(
        "‖d(X)‖ = 1, or 0 at X = 0", norm.primal(space.of(d)), size > 0 ? 1 : 0, relative);
    evidence.equal("⟨X, d(X)⟩ = ‖X‖_*", Vectors.pair(input.x().matrix(), d), size, relative * size);
    double @Fresh [] nullSpace = input.x().sigma();
    Arrays.setAll(nullSpace, i -> nullSpace[i] == 0 ? 1 : 0);
    // A gap of 2^−14 from 0 keeps the null space to that many roundoffs.
    evidence.equal(
        "d(X) is 0 on the null space",
        Vectors.pair(input.x().with(nullSpace), d),
        0,
        0x1p14 * shape.size() * rounding.unit());
    Optional<Smoothness> declared = norm.dualSmoothness();
    if (declared.isPresent()) {
      double c = declared.get().constant();
      Smoothness stated =
          slip == Slip.SMALLER_CONSTANT ? new Smoothness(2, Math.max(1, 0.99 * c)) : declared.get();
      SmoothnessRule.compare(
          norm, stated, x, space.of(Vectors.times(scale, input.y().matrix())), rounding, evidence);
    }
  }

  private static <V> double @Primal [] direction(Input input, Norm<V> norm, @Dual V x, Slip slip) {
    Space<V> space = norm.space();
    MatrixShape shape = input.x().shape();
    @Primal V out = space.zeros(shape.size());
    Norm<V> used =
        slip == Slip.FROBENIUS
            ? Norm.<V>euclidean(space)
            : slip == Slip.ENTRYWISE ? Norm.<V>lp(space, input.exponent()) : norm;
    used.direction(x, out);
    double @Primal [] d = space.toDoubles(out);
    if (slip == Slip.TRANSPOSED && shape.rows() == shape.columns()) {
      Arrays.setAll(d, i -> space.get(out, i % shape.rows() * shape.rows() + i / shape.rows()));
    }
    if (slip == Slip.FILLED && Double.isInfinite(input.exponent()) && norm.dual(x) > 0) {
      double[] ones = new double[shape.smallerSide()];
      Arrays.fill(ones, 1);
      return input.x().with(ones);
    }
    return d;
  }
}
