package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;
import net.jqwik.api.Arbitraries;

/**
 * Algorithms 1 and 2 follow their update lines wherever in the precision's range the gradients, τ
 * and the point lie, although a norm or the quotient η/‖m‖ may lie outside it. They do so on both
 * kernels, and in a norm that a user supplies.
 */
public final class ExtremeStep {
  private static final Mistake PLAIN_SQUARES =
      new Mistake(
          "step",
          "no step is taken once the squares of m underflow",
          right ->
              right.withDirection(
                  (m, t) -> Vectors.norm(m) > 0 ? right.direction(m, t) : Vectors.zeros(m.length)));

  private static final Mistake PLAIN_FACTOR =
      new Mistake(
          "clip",
          "the clip multiplies by τ/‖g‖, which can underflow",
          right ->
              right.withClip(
                  g ->
                      Vectors.times(
                          Math.min(1, right.settings().tau() / right.norm().dual(g)), g)));

  private ExtremeStep() {}

  public static PropertyClaim<FedCase> claim() {
    GradientStream few = new GradientStream(3, 2, GradientStream.Pattern.CANCELLING, 1);
    GeneratedSettings tuning = GeneratedSettings.constant(0.5, 0.25, 1);
    return Claim.<FedCase>forAll(
            ClaimInfo.holds("extreme-step", "the step is the same at every magnitude")
                .by(CheckedBy.SHIPPED_CODE),
            FedCase.arbitrary(
                GradientStream.arbitrary(
                    Arbitraries.<Integer>of(1, 2, 5, 19, 77), 8, GradientStream.Pattern.values()),
                Reals.primalExponents(),
                FedCase.Sizes.arbitrary()),
            ExtremeStep::examine)
        .including(
            List.of(
                new FedCase(few, 2, Method.NIGT, false, tuning, new FedCase.Sizes(0.9, -0.9, 0.5))))
        .cases(600)
        .<Mistake>mutants(
            List.of(PLAIN_SQUARES, PLAIN_FACTOR, Mistake.epsilon(1e-30).get(0)), FedCase::with);
  }

  private static void examine(FedCase input, Evidence evidence) {
    for (Space<?> space : Magnitudes.onBothKernels(input.single(), evidence.kernel())) {
      input.examine(Norm.lp(space, input.primalExponent()), evidence);
    }
    // A user's norm returns one double, so it must be a normal one.
    if (!input.single() && Math.abs(input.sizes().gradients()) < 0.8) {
      input.<double[]>examine(new PlainNorm(input.primalExponent()), evidence);
    }
  }
}
