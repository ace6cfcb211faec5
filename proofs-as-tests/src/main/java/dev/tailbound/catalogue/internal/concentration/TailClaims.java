package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import java.util.Optional;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/** Makes claims of the library's tail bounds, against the exact quantiles of what they bound. */
final class TailClaims {
  /** Each case is a whole distribution. */
  private static final int CASES = 100;

  /** The deviation according to a mutant. */
  interface Formula<H> {
    double deviation(H hypotheses, double delta);
  }

  private TailClaims() {}

  static <H extends @NonNull Object> PropertyClaim<ExactSetting<H>> sharp(
      ClaimInfo info, Arbitrary<ExactSetting<H>> inputs, Function<H, TailBound> bound) {
    return Claim.<ExactSetting<H>>forAll(
            info, inputs, (input, evidence) -> input.judge(deviation(bound, input), evidence))
        .cases(CASES);
  }

  /**
   * Takes a bound with the paper's constants. Exact tails cannot come near it, so it is also pinned
   * by reference values, and must be at least its sharp form, where it has one.
   */
  static <H extends @NonNull Object> PropertyClaim<ExactSetting<H>> loose(
      ClaimInfo info,
      Arbitrary<ExactSetting<H>> inputs,
      Function<H, TailBound> bound,
      Function<H, Optional<TailBound>> sharpForm) {
    Claim.Check<ExactSetting<H>> check =
        (input, evidence) -> {
          double paper = deviation(bound, input);
          input.judge(paper, evidence);
          Optional<TailBound> sharp = sharpForm.apply(input.hypotheses());
          if (sharp.isPresent()) {
            // As a difference, so that the claim's tightness is that of the exact tails alone.
            evidence.atMost(
                "the sharp form − the paper's ≤ 0",
                sharp.get().deviation(input.delta()) - paper,
                0,
                ExactSetting.ROUNDING * paper);
          }
        };
    return Claim.<ExactSetting<H>>forAll(info, inputs, check)
        .cases(CASES)
        .mutant(
            "99% of the bound, against the reference values",
            (input, evidence) -> input.judge(0.99 * deviation(bound, input), evidence));
  }

  /** Returns a check that an exact tail must fail, with no help from the reference values. */
  static <H extends @NonNull Object> Claim.Check<ExactSetting<H>> againstTails(Formula<H> formula) {
    return (input, evidence) -> {
      if (!(input instanceof ReferenceValue<?>)) {
        input.judge(formula.deviation(input.hypotheses(), input.delta()), evidence);
      }
    };
  }

  private static <H extends @NonNull Object> double deviation(
      Function<H, TailBound> bound, ExactSetting<H> input) {
    return bound.apply(input.hypotheses()).deviation(input.delta());
  }
}
