package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Holds a run of Algorithm 1 or 2, from any implementation, to the update that it claims to make.
 *
 * <p>To name the mistake behind a deviation, it replays the steps around it under each known
 * mistake, and picks the one that explains the most. Memory does not grow with the run.
 */
public final class Auditor {
  /** A mistake can lie unseen in a hidden momentum for some steps before it shows. */
  private static final int STEPS_BEFORE = 500;

  private static final int STEPS_AFTER = 40;
  private static final int ENTRIES_KEPT = 1 << 18;
  private static final int MISTAKES_NAMED = 3;
  private static final String NOT_FINITE =
      "NaN or an infinity in the state; look for a division by a zero norm, or a norm that overflows";
  private static final String UNEXPLAINED =
      "none of the usual mistakes fits; check η, β, τ, the norm and the precision against the run's";

  private record Kept(ExpectedState before, LoggedStep entry) {}

  private final Reference right;
  private final Rounding rounding;
  private final AuditTolerance tolerance;
  private final List<Integer> blocks;
  private final int window;
  private final Deque<Kept> kept = new ArrayDeque<>();
  private final List<LoggedStep> following = new ArrayList<>();
  private ExpectedState expected;
  private long sharpSteps;

  /**
   * Starts before step 1.
   *
   * @param start w_1, or null to take it from the first query
   * @param blocks the sizes of the layers, for the diagnosis; empty if unknown
   */
  public Auditor(
      Reference right,
      Rounding rounding,
      int dimension,
      double @Primal @Nullable [] start,
      List<Integer> blocks) {
    this.right = right;
    this.rounding = rounding;
    this.tolerance = new AuditTolerance(right, rounding, dimension);
    this.blocks = blocks;
    this.window = Math.max(3, ENTRIES_KEPT / dimension);
    this.expected = ExpectedState.atStart(dimension, start);
  }

  /** Takes the next step. Returns false once more steps would add nothing to the result. */
  public boolean accept(LoggedStep entry) {
    if (expected.breach != null) {
      return following.size() < Math.min(STEPS_AFTER, window) && following.add(entry);
    }
    if (kept.size() >= Math.min(STEPS_BEFORE, window)) {
      kept.removeFirst();
    }
    kept.addLast(new Kept(expected, entry));
    expected = expected.after(entry, right, true, tolerance);
    sharpSteps += expected.sharp ? 1 : 0;
    return true;
  }

  /** Returns the steps judged, up to and including one that deviates. */
  public long steps() {
    return expected.t - 1;
  }

  /** Returns the steps at which rounding could not have hidden an error of a tenth of η. */
  public long sharpSteps() {
    return sharpSteps;
  }

  public boolean deviates() {
    return expected.breach != null;
  }

  public Optional<Deviation> deviation() {
    ExpectedState.Breach breach = expected.breach;
    if (breach == null) {
      return Optional.empty();
    }
    if (!kept.getLast().entry().isFinite()) {
      return Optional.of(new Deviation(steps(), breach.rule(), breach.observation(), NOT_FINITE));
    }
    List<Mistake> best = new ArrayList<>();
    int explained = kept.size();
    for (Mistake mistake : suspects()) {
      int steps = stepsExplained(mistake);
      if (steps > explained) {
        explained = steps;
        best.clear();
      }
      if (steps == explained
          && best.stream().noneMatch(other -> Suspects.resemble(mistake, other))) {
        best.add(mistake);
      }
    }
    if (best.isEmpty()) {
      return Optional.of(new Deviation(steps(), breach.rule(), breach.observation(), UNEXPLAINED));
    }
    StringJoiner diagnosis = new StringJoiner("; or, fitting as well, ");
    for (Mistake mistake : best.subList(0, Math.min(MISTAKES_NAMED, best.size()))) {
      diagnosis.add(mistake.description());
    }
    String rule = best.get(0).rule().isEmpty() ? breach.rule() : best.get(0).rule();
    String doubt =
        explained < kept.size() + following.size() ? " (but later steps do not fit that)" : "";
    return Optional.of(new Deviation(steps(), rule, breach.observation(), diagnosis + doubt));
  }

  private List<Mistake> suspects() {
    Kept last = kept.getLast();
    double @Primal @Nullable [] from =
        last.before().iterate != null ? last.before().iterate : last.entry().query;
    double stretch =
        from == null
            ? Double.NaN
            : right.norm().primal(Vectors.points(1, from, -1, last.entry().iterate))
                / right.settings().schedule().rate(steps());
    List<List<Integer>> layouts = List.of();
    if (right.norm() instanceof PlainNorm) {
      layouts =
          blocks.size() > 1
              ? List.of(blocks)
              : Layers.guesses(right, rounding, last.before(), last.entry());
    }
    return Suspects.of(right, layouts, stretch, right.norm().dual(expected.momentum));
  }

  private int stepsExplained(Mistake mistake) {
    List<LoggedStep> entries = new ArrayList<>();
    for (Kept step : kept) {
      entries.add(step.entry());
    }
    entries.addAll(following);
    Reference mistaken = mistake.in(right);
    ExpectedState replay = kept.getFirst().before();
    int steps = 0;
    for (LoggedStep entry : entries) {
      replay = replay.after(entry, mistaken, !mistake.rule().equals("step"), tolerance);
      if (replay.breach != null) {
        break;
      }
      steps++;
    }
    return steps;
  }
}
