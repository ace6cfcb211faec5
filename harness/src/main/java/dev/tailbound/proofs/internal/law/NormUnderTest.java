package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;

/** A user's norm, with the dimensions that it accepts and the rounding that it is allowed. */
public final class NormUnderTest<V> {
  /** Stands for a norm that works in every dimension. */
  public static final int ANY_DIMENSION = 0;

  final Norm<V> norm;
  private final int acceptedDimension;
  private final Map<Integer, Rounding> roundings = new HashMap<>();

  public NormUnderTest(Norm<V> norm, int acceptedDimension) {
    this.norm = norm;
    this.acceptedDimension = acceptedDimension;
  }

  /** Returns the dimensions that a search should try. */
  List<Integer> dimensions() {
    return acceptedDimension == ANY_DIMENSION ? List.of(2, 3, 16) : List.of(acceptedDimension);
  }

  Arbitrary<Columns> columns(int count, Arbitrary<Double> entries) {
    return acceptedDimension == ANY_DIMENSION
        ? Columns.arbitrary(count, entries)
        : entries
            .list()
            .ofSize(count)
            .list()
            .ofSize(acceptedDimension)
            .<Columns>map(rows -> new Columns(rows, 1));
  }

  /**
   * Returns the rounding of a norm that may be far from any l_a. An error of u in each entry has a
   * norm of up to u·Σ‖e_i‖‖e_i‖_* times the vector's, and a quadratic form squares each term.
   */
  Rounding rounding(int dimension) {
    return roundings.computeIfAbsent(dimension, this::measureRounding);
  }

  private Rounding measureRounding(int dimension) {
    Space<V> space = norm.space();
    double relative = Rounding.of(space).ofNorm(dimension);
    double @Primal [] signs = new double @Primal [dimension];
    Arrays.fill(signs, 1);
    double ofOnes = norm.primal(space.of(signs));
    double largest = 1;
    // A norm that ignores signs, as every l_a does, does not magnify rounding.
    boolean monotone = true;
    for (int i = 0; i < dimension; i++) {
      @Fresh V basis = space.zeros(dimension);
      space.set(basis, i, 1);
      largest = Math.max(largest, norm.primal(basis) * norm.dual(basis));
      signs[i] = -1;
      monotone &= Math.abs(norm.primal(space.of(signs)) - ofOnes) <= 2 * relative * ofOnes;
    }
    double unit = space.unitRoundoff() * (monotone ? 1 : dimension * largest * largest);
    Rounding rounding = new Rounding(unit, space.minNormal());
    if (!(rounding.ofNorm(dimension) < 0.01)) {
      throw new IllegalArgumentException(
          "‖e_i‖·‖e_i‖_* reaches "
              + largest
              + ": the norm is wrong, or too ill-conditioned to check in "
              + space.precision());
    }
    return rounding;
  }
}
