package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.qual.Dual;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Checks the pathwise claims on chosen steps of somebody's run of Algorithm 1 or 2.
 *
 * <p>Any steps may be chosen, but {@code momentum-drift} needs stretches of consecutive ones. Each
 * step costs up to four full evaluations of the objective.
 */
public final class PathMonitor {
  private final Update update;
  private final @Nullable Objective objective;
  private final @Nullable DriftLedger ledger;
  private final Tally clip = new Tally(ClipRule.INFO);
  private final Tally move = new Tally(StepRule.INFO);
  private final Tally descent = new Tally(DescentLemma.INFO);
  private final Tally drift = new Tally(MomentumDrift.INFO);

  /** Without an objective, only {@code clip} and {@code step} are checked. */
  public PathMonitor(Update update, @Nullable Objective objective) {
    this.update = update;
    this.objective = objective;
    this.ledger = objective == null ? null : new DriftLedger(objective, 1);
  }

  /** Takes one step of the run, and examines it. */
  public <V> void step(Space<V> space, MomentumRun<V> run, @Dual V gradient) {
    examine(Transition.take(update, space, run, gradient));
  }

  public void examine(Transition step) {
    ClipRule.examine(step, clip.next());
    StepRule.examine(step, move.next());
    if (objective != null) {
      DescentLemma.examine(step, objective, DescentLemma.Constants.TRUE, descent.next());
    }
    if (ledger != null) {
      ledger.examine(step, drift.next());
    }
  }

  /** Returns a result for each claim, whose cases are the steps examined. */
  public List<ClaimResult> results() {
    return objective == null
        ? List.of(clip.result(), move.result())
        : List.of(clip.result(), move.result(), descent.result(), drift.result());
  }

  private static final class Tally {
    private final ClaimInfo info;
    private final Evidence evidence = new Evidence();
    private long steps;

    Tally(ClaimInfo info) {
      this.info = info;
    }

    Evidence next() {
      steps++;
      return evidence;
    }

    ClaimResult result() {
      Evidence.Violation violation = evidence.violation();
      Verdict verdict =
          violation != null
              ? Verdict.REFUTED
              : evidence.applicable() ? Verdict.HOLDS : Verdict.VACUOUS;
      return new ClaimResult(
          info,
          verdict,
          steps,
          evidence.stepsCompared(),
          evidence.tightness(),
          List.of(),
          violation == null ? null : new ClaimResult.Counterexample("this run", violation, ""),
          "");
    }
  }
}
