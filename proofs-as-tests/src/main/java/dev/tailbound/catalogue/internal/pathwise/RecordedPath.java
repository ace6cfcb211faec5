package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.qual.Dual;
import java.util.List;

/** The steps of one run, with what they are held to. */
record RecordedPath(Expectation expected, Objective objective, List<Step> steps) {
  /** Returns the claim that every path of the shipped Algorithms 1 and 2 passes the check. */
  static PropertyClaim<PathCase> claim(
      ClaimInfo info, Claim.Check<RecordedPath> check, Mistake... mistakes) {
    return Claim.<PathCase>forAll(
            info,
            PathCase.arbitrary(),
            (input, evidence) -> check.examine(input.shipped(evidence.kernel()), evidence))
        .cases(300)
        .<Mistake>mutants(
            List.of(mistakes),
            mistake -> (input, evidence) -> check.examine(input.plain(mistake::in), evidence));
  }

  /** Takes one step of a reference, which may be mistaken. */
  static Step take(Step.WithMomentum run, long t, double @Dual [] gradient) {
    Step.State before = new Step.State(run.query(), run.iterate(), run.momentum());
    run.step(gradient);
    return new Step(
        t, before, gradient.clone(), new Step.State(run.query(), run.iterate(), run.momentum()));
  }
}
