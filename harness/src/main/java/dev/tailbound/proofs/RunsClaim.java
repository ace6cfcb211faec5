package dev.tailbound.proofs;

import dev.tailbound.proofs.ClaimResult.Counterexample;
import dev.tailbound.proofs.ClaimResult.MutantResult;
import dev.tailbound.proofs.ClaimResult.Rule;
import dev.tailbound.proofs.Validation.Finding;
import dev.tailbound.proofs.internal.shared.campaign.TrialFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** A statement about many independent runs, from {@link Claim#ofRuns}. Each trial is a case. */
public final class RunsClaim implements Claim {
  private final ClaimInfo info;
  private final SharedRuns runs;
  private final List<String> boundIds;
  private final String premise;
  private final Map<String, SharedRuns> mutants;

  RunsClaim(
      ClaimInfo info,
      SharedRuns runs,
      List<String> boundIds,
      String premise,
      Map<String, SharedRuns> mutants) {
    // The default would say that no optimiser is run.
    this.info =
        info.checkedBy().equals(Set.of(CheckedBy.FORMULA)) ? info.by(CheckedBy.MONTE_CARLO) : info;
    this.runs = runs;
    this.boundIds = boundIds;
    this.premise = premise;
    this.mutants = mutants;
  }

  /** Adds runs of a broken optimiser, or against a false bound. They must refute a bound. */
  public RunsClaim mutant(String name, SharedRuns wrong) {
    Map<String, SharedRuns> all = new LinkedHashMap<>(mutants);
    all.put(name, wrong);
    return new RunsClaim(info, runs, boundIds, premise, all);
  }

  /**
   * Names the rule that the first bound's {@link Statistic.Tracker#restHeld} stands for. The
   * verdict is vacuous unless its premise held in half of the trials.
   */
  public RunsClaim withPremise(String rule) {
    return new RunsClaim(info, runs, boundIds, rule, mutants);
  }

  @Override
  public ClaimInfo info() {
    return info;
  }

  @Override
  public ClaimResult check(CheckOptions options) {
    try {
      return options.skips(info) || CheckOptions.verdictsOnly()
          ? ClaimResult.notRun(info)
          : judge(options);
    } catch (TrialFailure e) {
      return ClaimResult.ofThrown(
          info, runs.toString(), e, e.number(), options.replayFlags(info.id(), e.number()));
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      return ClaimResult.ofThrown(info, runs.toString(), e, 0, "");
    }
  }

  private ClaimResult judge(CheckOptions options) {
    List<Finding> findings = findings(runs, options);
    long trials = findings.get(0).trials();
    long applicable = premise.isEmpty() ? trials : findings.get(0).premiseTrials();
    Verdict verdict = 2 * applicable < trials ? Verdict.VACUOUS : Verdict.HOLDS;
    List<Rule> rules = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    Counterexample counterexample = null;
    for (Finding finding : findings) {
      Bound bound = finding.judgement.bound();
      String rule =
          bound.statistic().name()
              + " ≤ "
              + (boundIds.isEmpty() ? bound.id() : "its bound")
              + " ("
              + runs
              + ")";
      double reached = bound.inExpectation() ? finding.mean() : finding.quantile(1);
      double ratio = reached / bound.value();
      rules.add(
          new Rule(
              rule,
              trials,
              Double.isNaN(ratio) ? OptionalDouble.empty() : OptionalDouble.of(ratio)));
      notes.add(runs + ", " + bound.statistic().name() + ": " + finding.judgement.summaryLine());
      // One replayed trial has no rate; it shows the failure that it was asked for, or none.
      boolean failedAlone = options.onlyCase().isPresent() && finding.failures() > 0;
      Verdict found = failedAlone ? Verdict.REFUTED : finding.verdict();
      verdict = Conjunction.worse(verdict, found);
      if (counterexample == null
          && (found == Verdict.REFUTED || finding.judgement.notANumber() > 0)) {
        long number = finding.firstFailure().orElse(0);
        String broken =
            reached <= bound.value() ? "the rest of the claim beside '" + rule + "'" : rule;
        counterexample =
            new Counterexample(
                runs.toString(),
                new Evidence.Violation(broken, 0, reached, false, bound.value(), 0, null),
                number,
                number == 0 ? "" : options.replayFlags(info.id(), number));
      }
    }
    if (!premise.isEmpty()) {
      rules.add(new Rule(premise + " (" + runs + ")", applicable, OptionalDouble.empty()));
    }
    return new ClaimResult(
        info,
        verdict,
        trials,
        applicable,
        rules,
        hunt(options),
        counterexample,
        String.join("\n", notes));
  }

  private List<MutantResult> hunt(CheckOptions options) {
    List<MutantResult> results = new ArrayList<>();
    if (options.onlyCase().isEmpty()) {
      for (Map.Entry<String, SharedRuns> mutant : mutants.entrySet()) {
        List<Finding> findings =
            findings(mutant.getValue(), CheckOptions.of(options.kernel(), options.seed()));
        results.add(
            new MutantResult(
                mutant.getKey(),
                findings.stream().anyMatch(finding -> finding.verdict() == Verdict.REFUTED)));
      }
    }
    return results;
  }

  private List<Finding> findings(SharedRuns of, CheckOptions options) {
    Map<String, Finding> all = of.findings(options);
    List<Finding> chosen = new ArrayList<>();
    for (String id : boundIds.isEmpty() ? List.<String>copyOf(all.keySet()) : boundIds) {
      chosen.add(Validation.named(all, id));
    }
    return chosen;
  }

  @Override
  public String toString() {
    return info.id();
  }
}
