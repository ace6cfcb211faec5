package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A bound with the paper's constants. Exact tails cannot come near it, so it is also pinned by
 * reference values, and must be at least its sharp form.
 */
abstract class PaperBoundClaim<H extends @NonNull Object> extends BoundClaim<H> {
  /** Returns the sharp form, if these hypotheses have one. */
  abstract Optional<TailBound> sharp(H hypotheses);

  /** Returns the mutants that are false enough for an exact tail to show it. */
  abstract List<Mutant<Experiment<H>>> falseMutants();

  @Override
  public final void examine(Experiment<H> input, Kernel kernel, Evidence evidence) {
    super.examine(input, kernel, evidence);
    dominates(input, 1, evidence);
  }

  private void dominates(Experiment<H> input, double factor, Evidence evidence) {
    Optional<TailBound> sharp = sharp(input.hypotheses());
    if (sharp.isPresent()) {
      double paper = factor * deviation(input.hypotheses(), input.delta());
      // As a difference, so that the claim's tightness is that of the exact tails alone.
      evidence.atMost(
          "the sharp form − the paper's ≤ 0",
          sharp.get().deviation(input.delta()) - paper,
          0,
          Experiment.ROUNDING * paper);
    }
  }

  @Override
  public final List<Mutant<Experiment<H>>> mutants() {
    List<Mutant<Experiment<H>>> mutants = new ArrayList<>(falseMutants());
    mutants.add(
        new Mutant<Experiment<H>>(
            "99% of the bound, against the reference values",
            (input, kernel, evidence) ->
                input.judge(0.99 * deviation(input.hypotheses(), input.delta()), evidence)));
    mutants.add(
        new Mutant<Experiment<H>>(
            "a third of the bound, against the sharp form",
            (input, kernel, evidence) -> dominates(input, 1.0 / 3, evidence)));
    return mutants;
  }
}
