package dev.tailbound.proofs;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.ClaimResult.Counterexample;
import dev.tailbound.proofs.ClaimResult.MutantResult;
import dev.tailbound.proofs.ClaimResult.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** See {@link Claim#refutedBy}. A control that is cleared counts as a caught mutant. */
record Refutation(ClaimInfo info, Function<Kernel, List<Witness>> computation) implements Claim {
  @Override
  public ClaimResult check(CheckOptions options) {
    if (options.skips(info)) {
      return ClaimResult.notRun(info);
    }
    List<Witness> witnesses;
    try {
      witnesses = computation.apply(options.kernel());
    } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
      return ClaimResult.ofThrown(info, "its witnesses", e, 0, "");
    }
    List<Counterexample> found = new ArrayList<>();
    List<Rule> rules = List.of();
    List<MutantResult> controls = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    for (Witness witness : witnesses) {
      Evidence.Violation violation = witness.printed().violation();
      if (violation == null) {
        notes.add("not refuted by " + witness.input());
      } else {
        if (!found.isEmpty()) {
          notes.add("also " + witness.input() + ": " + violation);
        }
        found.add(new Counterexample(witness.input(), violation, 0, ""));
      }
      rules = Rule.merged(rules, witness.printed().rules(1));
      Evidence corrected = witness.corrected();
      controls.add(
          new MutantResult(witness.correction(), corrected.applicable() && !corrected.violated()));
    }
    boolean refuted = !found.isEmpty() && found.size() == witnesses.size();
    return new ClaimResult(
        info,
        refuted ? Verdict.REFUTED : Verdict.INCONCLUSIVE,
        witnesses.size(),
        witnesses.size(),
        rules,
        controls,
        found.isEmpty() ? null : found.get(0),
        String.join("\n", notes));
  }

  @Override
  public String toString() {
    return info.id();
  }
}
