package dev.tailbound.catalogue.internal.pathwise;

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
import dev.tailbound.proofs.reference.SmoothnessRule;
import dev.tailbound.qual.Dual;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * The dual of l_a has the smoothness (r, C) that {@link Norm#lp} declares:
 *
 * <pre>‖x + y‖^r − ‖x‖^r − r‖x‖^(r−1)⟨y, d(x)⟩ ≤ C‖y‖^r.</pre>
 *
 * <p>Source: inequality (1) and the remark after it. For a ≤ 2, r = 2 and C = 1/(a − 1), with
 * equality at a = 2, and in the limit for x = (1, 1), y = ε(1, −1). Norms and directions are the
 * shipped ones, in both precisions, at every magnitude.
 */
public final class SmoothNorm {
  /**
   * The vectors x and y.
   *
   * @param magnitude from −1 to 1: where in the precision's range of exponents they are put
   */
  public record Input(double primalExponent, Columns vectors, boolean single, double magnitude) {}

  private interface Restatement {
    Smoothness of(Smoothness declared);
  }

  private SmoothNorm() {}

  public static PropertyClaim<Input> claim() {
    Columns across = Columns.of(new double[] {1, 1}, new double[] {0.005, -0.005});
    return Claim.<Input>forAll(
            ClaimInfo.holds("smoothness", "the dual of l_a is (2, 1/(a − 1))-smooth for a ≤ 2")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("lq_smooth", ""),
            Combinators.combine(
                    Reals.primalExponents(),
                    Columns.arbitrary(2, Reals.signed(-9, 9)),
                    Arbitraries.<Boolean>of(false, true),
                    Arbitraries.<Double>oneOf(Arbitraries.<Double>just(0.0), Reals.between(-1, 1)))
                .<Input>as(Input::new),
            restated(declared -> declared))
        .tightAt(new Input(2, across, false, 0))
        .tightAt(new Input(1.5, across, false, 0))
        .tightAt(new Input(1.1, across, false, 0))
        .mutant(
            "99% of C where C > 1",
            restated(
                s ->
                    new Smoothness(
                        s.exponent(),
                        s.exponent() == 2 ? Math.max(1, 0.99 * s.constant()) : s.constant())))
        .mutant(
            "C = 1 for a > 2",
            restated(s -> s.exponent() < 2 ? new Smoothness(s.exponent(), 1) : s))
        .mutant("r = 2 for a > 2", restated(s -> new Smoothness(2, s.constant())));
  }

  private static Claim.Check<Input> restated(Restatement stated) {
    return (input, evidence) -> {
      Space<?> space =
          input.single() ? Space.floats(evidence.kernel()) : Space.doubles(evidence.kernel());
      examine(input, space, stated, evidence);
    };
  }

  private static <V> void examine(
      Input input, Space<V> space, Restatement stated, Evidence evidence) {
    Norm<V> norm = Norm.lp(space, input.primalExponent());
    Optional<Smoothness> declared = norm.dualSmoothness();
    if (declared.isPresent()) {
      // Entries span 2^±10, and a norm adds up to 2^7.
      int reach = -Math.getExponent(space.minNormal()) - 20;
      double scale = Math.scalb(1.0, (int) (input.magnitude() * reach));
      @Dual V x = space.of(input.vectors().get(0));
      @Dual V y = space.of(input.vectors().get(1));
      space.scale(x, scale);
      space.scale(y, scale);
      SmoothnessRule.compare(norm, stated.of(declared.get()), x, y, Rounding.of(space), evidence);
    }
  }
}
