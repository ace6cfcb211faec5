package dev.tailbound.catalogue.internal.shared;

import dev.tailbound.catalogue.internal.pathwise.ClipRule;
import dev.tailbound.catalogue.internal.pathwise.DescentLemma;
import dev.tailbound.catalogue.internal.pathwise.DriftTracker;
import dev.tailbound.catalogue.internal.pathwise.Expectation;
import dev.tailbound.catalogue.internal.pathwise.MomentumDrift;
import dev.tailbound.catalogue.internal.pathwise.StepRule;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Reference;
import java.util.List;
import java.util.function.Consumer;

/**
 * Checks the pathwise claims on chosen steps of somebody's run of Algorithm 1 or 2.
 *
 * <p>Any steps may be chosen, but {@code momentum-drift} needs stretches of consecutive ones. Each
 * step costs up to four full evaluations of the objective.
 */
public final class PathMonitor implements Consumer<Step> {
  private final Expectation expected;
  private final Objective objective;
  private final DriftTracker tracker;
  private final Evidence clip = new Evidence();
  private final Evidence move = new Evidence();
  private final Evidence descent = new Evidence();
  private final Evidence drift = new Evidence();
  private long steps;

  /** Takes the update that the run says it makes, and the rounding of its arrays. */
  public PathMonitor(Reference reference, Rounding rounding, Objective objective) {
    this.expected = new Expectation(reference, rounding);
    this.objective = objective;
    this.tracker = new DriftTracker(expected, objective);
  }

  @Override
  public void accept(Step step) {
    steps++;
    ClipRule.examine(expected, step, clip);
    StepRule.examine(expected, step, move);
    DescentLemma.examine(expected, step, objective, descent);
    tracker.examine(step, drift);
  }

  /** Returns a result for each claim, whose cases are the steps examined. */
  public List<ClaimResult> results() {
    return List.of(
        clip.ofOneRun(ClipRule.INFO, steps),
        move.ofOneRun(StepRule.INFO, steps),
        descent.ofOneRun(DescentLemma.INFO, steps),
        drift.ofOneRun(MomentumDrift.INFO, steps));
  }
}
