package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Schedule;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A {@link Schedule} is η times its factors: min(1, t/W) for a warm-up, 0 up to the end of a
 * burn-in, and (1 − t/T)₊^power or half a cosine wave after a decay has set in. The other claims
 * take η_t from it.
 */
public final class ScheduleRule {
  private static final int LONGEST = 12;

  /** The decay sets in after the step {@code after}, and ends {@code span} steps later. */
  record Input(
      double eta, int warmUp, int burnIn, int after, int span, double power, boolean cosine) {
    Schedule shipped(int longerWarmUp, int longerBurnIn, int laterEnd) {
      Schedule rising =
          Schedule.constant(eta).warmUp(warmUp + longerWarmUp).burnIn(burnIn + longerBurnIn);
      int end = after + span + laterEnd;
      return cosine ? rising.cosineDecay(after, end) : rising.polynomialDecay(after, end, power);
    }
  }

  private ScheduleRule() {}

  public static PropertyClaim<Input> claim() {
    Arbitrary<Integer> phase = Reals.integers(0, LONGEST);
    return Claim.<Input>forAll(
            ClaimInfo.holds("schedule", "warm-up, burn-in and decay multiply η by their factors")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Reals.magnitudes(-9, 9),
                    phase,
                    phase,
                    phase,
                    Reals.integers(1, LONGEST),
                    Reals.between(0.5, 3),
                    Arbitraries.<Boolean>of(false, true))
                .<Input>as(Input::new),
            (input, evidence) -> compare(input, input.shipped(0, 0, 0), evidence))
        .cases(100)
        .mutant("the warm-up is a step longer", (in, e) -> compare(in, in.shipped(1, 0, 0), e))
        .mutant("the burn-in is a step longer", (in, e) -> compare(in, in.shipped(0, 1, 0), e))
        .mutant("the decay ends a step later", (in, e) -> compare(in, in.shipped(0, 0, 1), e));
  }

  private static void compare(Input input, Schedule schedule, Evidence evidence) {
    for (int t = 1; t <= 2 * LONGEST + 1; t++) {
      double warm = Math.min(1, (double) t / input.warmUp);
      double left = Math.max(0, 1 - (double) t / (input.after + input.span));
      double angle = Math.PI / 2 * Math.min(1, (t - 1.0 - input.after) / input.span);
      double shape = input.cosine ? Vectors.square(Math.cos(angle)) : Math.pow(left, input.power);
      double decay = t > input.after ? shape : 1;
      double due = t > input.burnIn ? input.eta * warm * decay : 0;
      // Near its end, 1 + cos is a small difference of terms of size 1.
      double allowance = Rounding.DOUBLE.ofTerms(input.cosine ? input.eta : due, due);
      evidence.at(t).equal("η_t = η·warm-up·burn-in·decay", schedule.rate(t), due, allowance);
    }
    evidence.equal(
        "a schedule declares a constant η only if it has no factor",
        Schedule.constant(input.eta).warmUp(input.warmUp).constantRate().orElse(0),
        input.warmUp == 0 ? input.eta : 0,
        0);
  }
}
