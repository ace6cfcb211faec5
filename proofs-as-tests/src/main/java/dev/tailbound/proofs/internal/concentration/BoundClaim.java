package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.TailBound;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import org.checkerframework.checker.nullness.qual.NonNull;

/** A tail bound of the library, against the exact quantiles of what it bounds. */
abstract class BoundClaim<H extends @NonNull Object> extends PropertyClaim<Experiment<H>> {
  /** The deviation according to a mutant. */
  interface Formula<H> {
    double deviation(H hypotheses, double delta);
  }

  abstract TailBound bound(H hypotheses);

  @Override
  public void examine(Experiment<H> input, Kernel kernel, Evidence evidence) {
    input.judge(deviation(input.hypotheses(), input.delta()), evidence);
  }

  final double deviation(H hypotheses, double delta) {
    return bound(hypotheses).deviation(delta);
  }

  /** Returns a mutant that an exact tail must catch, with no help from the reference values. */
  final Mutant<Experiment<H>> againstTails(String name, Formula<H> formula) {
    return new Mutant<Experiment<H>>(
        name,
        (input, kernel, evidence) -> {
          if (!(input instanceof Reference<?>)) {
            input.judge(formula.deviation(input.hypotheses(), input.delta()), evidence);
          }
        });
  }

  /** Each case is a whole distribution. */
  @Override
  protected int defaultCases() {
    return 100;
  }
}
