package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.DirectionError;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;

/**
 * A Newton-Schulz direction is U·diag(Φ(σ/‖σ‖₂))·Vᵀ, and has the error that it declares:
 *
 * <pre>‖d‖ ≤ 1 + δ₁,    ⟨X, d⟩ ≥ (1 − δ₂)·‖X‖_*.</pre>
 *
 * <p>docs/muon-proofs.md derives both. Muon's quintic attains the first at its peak, and comes
 * within 3% of the second where one singular value is large and all others are small.
 */
public final class NewtonSchulzError {
  record Input(Spectrum x, boolean converges, int iterations, Magnified range) {
    NewtonSchulz iteration(int count) {
      return converges ? NewtonSchulz.convergent(count) : NewtonSchulz.muon(count);
    }

    double[] coefficients() {
      return converges
          ? new double[] {15 / 8.0, -10 / 8.0, 3 / 8.0}
          : new double[] {3.4445, -4.7750, 2.0315};
    }

    /** Returns the result's singular values, when the matrix is first divided by this. */
    double @Fresh [] mapped(double divisor) {
      double[] c = coefficients();
      double @Fresh [] y = Vectors.times(divisor > 0 ? 1 / divisor : 0, x.sigma());
      for (int k = 0; k < iterations; k++) {
        Arrays.setAll(y, i -> c[0] * y[i] + c[1] * Math.pow(y[i], 3) + c[2] * Math.pow(y[i], 5));
      }
      return y;
    }
  }

  private interface Finder {
    double @Primal [] direction(Input input, Space<?> space);
  }

  private static final String LENGTH = "‖d‖ ≤ 1 + δ₁";
  private static final String GAIN = "(1 − δ₂)·‖X‖_* ≤ ⟨X, d⟩";

  private NewtonSchulzError() {}

  public static Claim claim() {
    Finder right = (input, space) -> shipped(input, input.iterations(), space);
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "newton-schulz",
                    "a Newton-Schulz direction has ‖d‖ ≤ 1 + δ₁ and ⟨X, d⟩ ≥ (1 − δ₂)‖X‖_*")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Arbitraries.<Spectrum>frequencyOf(
                        Tuple.of(9, Spectrum.arbitrary(6)), Tuple.of(1, Spectrum.arbitrary(40))),
                    Arbitraries.<Boolean>of(false, true),
                    Reals.integers(1, 7),
                    Magnified.arbitrary())
                .<Input>as(
                    (x, converges, count, range) ->
                        new Input(x, converges, converges ? 2 * count : count, range)),
            by(right))
        .cases(500)
        .tightAt(new Input(Spectrum.diagonal(0.5545, 0.8322), false, 1, Magnified.PLAIN))
        .including(
            List.of(
                skewed(64, 0.0006, false, 5),
                skewed(64, 0.0009, true, 10),
                skewed(4, 0.001, false, 5)))
        .understated(LENGTH, 0.99)
        .understated(GAIN, 0.97)
        .mutant(
            "one iteration too few",
            by((input, space) -> shipped(input, Math.max(1, input.iterations() - 1), space)))
        .mutant("no division by ‖X‖_F", by((input, space) -> input.x().with(input.mapped(1))))
        .mutant(
            "1e−7 is added to the divisor",
            by(
                (input, space) ->
                    input
                        .x()
                        .with(
                            input.mapped(
                                Vectors.norm(input.x().sigma()) + 1e-7 / input.range().scale()))));
  }

  private static Input skewed(int rank, double small, boolean converges, int iterations) {
    List<Double> values = new ArrayList<>(Collections.nCopies(rank, small));
    values.set(0, 1.0);
    return new Input(
        new Spectrum(new MatrixShape(rank, rank), values, 1),
        converges,
        iterations,
        Magnified.PLAIN);
  }

  private static <V> double @Primal [] shipped(Input input, int iterations, Space<V> space) {
    MatrixShape shape = input.x().shape();
    @Primal V out = space.zeros(shape.size());
    input
        .iteration(iterations)
        .<V>applyTo(Norm.<V>spectral(space, shape))
        .direction(space.of(Vectors.times(input.range().scale(), input.x().matrix())), out);
    return space.toDoubles(out);
  }

  private static Claim.Check<Input> by(Finder finder) {
    return (input, evidence) -> {
      Space<?> space = input.range().space(evidence.kernel());
      MatrixShape shape = input.x().shape();
      double @Primal [] d = finder.direction(input, space);
      double @Fresh [] mapped = input.mapped(Vectors.norm(input.x().sigma()));
      double allowance = roundoffs(input) * space.unitRoundoff();
      evidence.equal(
          "d = U·diag(Φ(σ/‖σ‖₂))·Vᵀ", Vectors.distance(d, input.x().with(mapped)), 0, allowance);
      if (!evidence.violated()) {
        Norm<double[]> spectral = Norm.spectral(Space.doubles(evidence.kernel()), shape);
        DirectionError error =
            input.iteration(input.iterations()).applyTo(spectral).directionError();
        double size = Arrays.stream(input.x().sigma()).sum();
        evidence.atMost(LENGTH, spectral.primal(d), 1 + error.excess(), allowance);
        evidence.atMost(
            GAIN,
            (1 - error.shortfall()) * size,
            Vectors.pair(input.x().matrix(), d),
            allowance * size);
      }
    };
  }

  /**
   * One iteration errs by a roundoff for each term of its three products, on terms of size below
   * 16. Each later one multiplies that by at most the polynomial's steepest slope on its range.
   */
  private static double roundoffs(Input input) {
    MatrixShape shape = input.x().shape();
    double slope = input.converges() ? 15 / 8.0 : 4;
    return 16.0
        * (shape.rows() + shape.columns())
        * Math.sqrt(shape.smallerSide())
        * Math.pow(slope, input.iterations());
  }
}
