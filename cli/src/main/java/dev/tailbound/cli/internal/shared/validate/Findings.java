package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.study.HorizonSweep;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * All that one {@code validate} command found.
 *
 * @param problem a line about the problem
 * @param remarks what reading the problem's file has to say
 * @param command the command as it was typed
 */
record Findings(
    String problem,
    List<String> remarks,
    Study.Outcome main,
    @Nullable HorizonSweep sweep,
    @Nullable RivalComparison comparison,
    double stepsPerSecond,
    long trialsResumed,
    String command) {

  /** Returns the command that runs the first failed trial alone. */
  String replay(Judgement judgement) {
    return command.matches(".* --trial[ =].*")
        ? command
        : command + " --trial " + judgement.firstFailure();
  }

  double delta() {
    return main.campaign().real("delta");
  }

  List<String> notes() {
    List<String> notes = new ArrayList<>(remarks);
    notes.addAll(main.experiment().notes(main.summary()));
    for (Study.Outcome outcome : sweep == null ? List.<Study.Outcome>of() : sweep.outcomes()) {
      for (Judgement judgement : outcome.judgements()) {
        if (judgement.verdict() == Verdict.REFUTED) {
          notes.add(
              judgement.bound().id()
                  + " is refuted at T = "
                  + outcome.experiment().steps()
                  + " in the sweep.");
        }
      }
    }
    return notes;
  }

  /** Returns a heading that claims no more than the verdicts do. */
  String title() {
    List<Verdict> verdicts = main.judgements().stream().<Verdict>map(Judgement::verdict).toList();
    if (contradicts()) {
      return "A bound is refuted";
    }
    if (verdicts.stream().allMatch(verdict -> verdict == Verdict.VACUOUS)) {
      return "Every bound is vacuous at these settings";
    }
    long held = verdicts.stream().filter(verdict -> verdict == Verdict.HOLDS).count();
    return held == 0
        ? "No bound is decided"
        : held == verdicts.size()
            ? "Bounds validated"
            : held + " of " + verdicts.size() + " bounds validated";
  }

  boolean contradicts() {
    List<Study.Outcome> outcomes = new ArrayList<>(List.of(main));
    if (sweep != null) {
      outcomes.addAll(sweep.outcomes());
    }
    for (Study.Outcome outcome : outcomes) {
      for (Judgement judgement : outcome.judgements()) {
        if (judgement.verdict() == Verdict.REFUTED) {
          return true;
        }
      }
    }
    return false;
  }
}
