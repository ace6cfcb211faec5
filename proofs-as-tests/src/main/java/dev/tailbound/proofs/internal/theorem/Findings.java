package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.claim.ClaimResult.Counterexample;
import dev.tailbound.proofs.internal.claim.ClaimResult.MutantResult;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.validate.Part;
import dev.tailbound.proofs.internal.validate.TheoremExperiment;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Gathers what runs and mutants say of one claim into its result. */
final class Findings {
  private static final List<Verdict> WORST_FIRST =
      List.of(Verdict.REFUTED, Verdict.VACUOUS, Verdict.INCONCLUSIVE, Verdict.HOLDS);

  private final ClaimInfo info;
  private final Part part;
  private final Constants constants;
  private final SharedRuns runs;
  private final CheckOptions options;
  private final List<MutantResult> mutants = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private Verdict verdict = Verdict.HOLDS;
  private long cases;
  private long applicable;
  private double tightness = Double.NEGATIVE_INFINITY;
  private @Nullable Counterexample counterexample;

  Findings(ClaimInfo info, Part part, Constants constants, SharedRuns runs, CheckOptions options) {
    this.info = info;
    this.part = part;
    this.constants = constants;
    this.runs = runs;
    this.options = options;
  }

  /** Adds a Monte Carlo verdict. Asking for fewer cases cannot cut it below what it needs. */
  void sample(Instance instance) {
    Instance sized = instance.withTrials(Math.max(instance.trials(), options.cases().orElse(0)));
    for (Judgement judgement : judge(sized)) {
      Verdict ofRate = judgement.rate().against(judgement.statement().delta());
      // One replayed trial has no rate; it shows the failure that it was asked for, or none.
      boolean failedAlone = options.onlyCase().isPresent() && judgement.rate().failures() > 0;
      settle(failedAlone ? Verdict.REFUTED : ofRate, sized, judgement);
    }
  }

  /**
   * Adds one run. It cannot bound a rate, but the sharp constants put its chance of breaking the
   * paper's bounds far below the suite's budget, so a failure refutes.
   */
  void runOnce(Instance instance) {
    Instance once = instance.withTrials(1);
    for (Judgement judgement : judge(once)) {
      settle(judgement.rate().failures() > 0 ? Verdict.REFUTED : Verdict.HOLDS, once, judgement);
    }
  }

  private List<Judgement> judge(Instance instance) {
    Judgement main = runs.judge(instance, Variant.AS_PLANNED, part, constants, options);
    long trials = main.rate().trials();
    boolean needsPremise = part == Part.MOMENTUM && instance.beatsStandingStill();
    cases += trials;
    applicable += needsPremise ? main.premiseTrials() : trials;
    if (needsPremise && 2 * main.premiseTrials() < trials) {
      worsen(Verdict.VACUOUS);
    }
    notes.add(
        String.format(
            Locale.ROOT,
            "%s: %d of %d trials of %.3g steps failed; %s up to %.3g, bound %.3g%s",
            instance.name(),
            main.rate().failures(),
            trials,
            instance.plan().steps(),
            part.quantity(),
            main.values().max(),
            main.statement().bound(),
            needsPremise ? "; descent was due in " + main.premiseTrials() : earlier(main)));
    return needsPremise
        ? List.of(main, runs.judge(instance, Variant.AS_PLANNED, Part.OUTPUT, constants, options))
        : List.of(main);
  }

  private static String earlier(Judgement corollary) {
    long trials =
        corollary.summary().get(TheoremExperiment.earlierWitnesses(corollary.statement())).count();
    return trials == 0 ? "" : "; the witness came before w_T in " + trials;
  }

  private void settle(Verdict found, Instance instance, Judgement judgement) {
    Statement statement = judgement.statement();
    boolean says = instance.beatsStandingStill() ? statement.informative() : statement.applies();
    worsen(says || found == Verdict.REFUTED ? found : Verdict.VACUOUS);
    if (statement.applies()) {
      tightness = Math.max(tightness, judgement.values().max() / statement.bound());
    }
    if (found == Verdict.REFUTED && counterexample == null) {
      double largest = judgement.values().max();
      String rule =
          largest > statement.bound()
              ? "the bound on the " + statement.quantity()
              : "the claim on F (the " + statement.quantity() + " is within its bound)";
      counterexample =
          new Counterexample(
              instance.name() + ": " + instance.plan(),
              new Evidence.Violation(rule, 0, largest, false, statement.bound(), 0),
              options.replayCommand(info.id(), (int) judgement.firstFailure()));
    }
  }

  /** Adds a mutant, which is caught if its failure rate is surely above δ. */
  void hunt(Variant mutant, Instance instance) {
    if (options.onlyCase().isEmpty()) {
      double delta = instance.plan().planner().delta();
      Instance sized = instance.withTrials(mutant.trialsToRefute(delta));
      Verdict found = runs.judge(sized, mutant, part, constants, options).rate().against(delta);
      mutants.add(new MutantResult(mutant.label, found == Verdict.REFUTED));
    }
  }

  /** Adds a check of another kind, whose tightness is not that of a run. */
  void include(ClaimResult other) {
    worsen(other.verdict());
    cases += other.cases();
    applicable += other.applicable();
    mutants.addAll(other.mutants());
    if (counterexample == null) {
      counterexample = other.counterexample();
    }
  }

  void note(String text) {
    notes.add(text);
  }

  private void worsen(Verdict found) {
    if (WORST_FIRST.indexOf(found) < WORST_FIRST.indexOf(verdict)) {
      verdict = found;
    }
  }

  ClaimResult result() {
    return new ClaimResult(
        info,
        verdict,
        cases,
        applicable,
        tightness > Double.NEGATIVE_INFINITY
            ? OptionalDouble.of(tightness)
            : OptionalDouble.empty(),
        List.copyOf(mutants),
        counterexample,
        String.join("\n", notes));
  }
}
