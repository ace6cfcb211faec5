package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;

/**
 * The baseline {@link Sgd} is Algorithm 1 in l_2 with d(m) = m, and clips only if it is asked to.
 */
public final class SgdRule {
  private SgdRule() {}

  public static PropertyClaim<FedCase> claim() {
    return Claim.<FedCase>forAll(
            ClaimInfo.holds("sgd", "SGD steps by η·m, with or without the clip")
                .by(CheckedBy.SHIPPED_CODE),
            FedCase.arbitrary(
                GradientStream.arbitrary(Reals.integers(1, 9), 12, GradientStream.Pattern.values()),
                Arbitraries.<Double>just(2.0),
                Arbitraries.<FedCase.Sizes>just(FedCase.Sizes.ORDINARY)),
            (input, evidence) ->
                examine(input, Magnitudes.space(input.single(), evidence.kernel()), evidence))
        .cases(100)
        .<Mistake>mutants(
            List.of(Mistake.DROPPED_ALPHA, Mistake.WARM_START, Mistake.CLIP_AFTER_MOMENTUM),
            mistake ->
                (input, evidence) ->
                    input.examine(
                        reference(input.tuning().settings()),
                        mistake,
                        Rounding.of(input.precision()),
                        evidence));
  }

  private static Reference reference(Settings settings) {
    return Mistake.NO_NORMALISATION.in(Reference.of(Method.NSGD, new PlainNorm(2), settings));
  }

  private static <V> void examine(FedCase input, Space<V> space, Evidence evidence) {
    Settings given = input.tuning().settings();
    @Primal V start = space.of(input.start());
    input.<V>examine(reference(given), space, Sgd.<V>clipped(space, given).start(start), evidence);
    input.<V>examine(
        reference(Settings.ofAlpha(given.schedule(), 1 - given.beta(), Double.POSITIVE_INFINITY)),
        space,
        Sgd.<V>withMomentum(space, given.schedule(), given.beta()).start(start),
        evidence);
  }
}
