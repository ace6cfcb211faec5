package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Schedule;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A {@link Schedule} is η times its factors: min(1, t/W) for a warm-up, 0 up to the end of a
 * burn-in, and (1 − t/T)₊^power after a decay has set in. The other claims take η_t from it.
 */
public final class ScheduleRule {
  private static final int LONGEST = 12;

  /** The decay sets in after the step {@code after}, and ends {@code span} steps later. */
  record Input(double eta, int warmUp, int burnIn, int after, int span, double power) {
    Schedule shipped(int longerWarmUp, int longerBurnIn, int laterEnd) {
      return Schedule.constant(eta)
          .warmUp(warmUp + longerWarmUp)
          .burnIn(burnIn + longerBurnIn)
          .polynomialDecay(after, after + span + laterEnd, power);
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
                    Reals.between(0.5, 3))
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
      double decay = t > input.after ? Math.pow(left, input.power) : 1;
      double due = t > input.burnIn ? input.eta * warm * decay : 0;
      evidence.at(t).equal("η_t = η·warm-up·burn-in·decay", schedule.rate(t), due);
    }
  }
}
