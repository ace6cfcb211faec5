package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** A statement about a shipped conversion, at every prefix of its paths on convex functions. */
abstract class ConversionClaim extends PropertyClaim<Contest> {
  static final double ROOT_TWO = Math.sqrt(2);
  static final List<Episode.Weighting> ANY_WEIGHTS = List.of(Episode.Weighting.values());
  static final List<Contest.Contestant> ANY_LEARNER = List.of(Contest.Contestant.values());

  abstract void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny);

  @Override
  public final void examine(Contest input, Kernel kernel, Evidence evidence) {
    scrutinise(input, kernel, Scrutiny.honest(evidence));
  }

  @Override
  protected final int defaultCases() {
    return 300;
  }

  /** Returns the inputs of the fast rates: AdaGrad-norm with α_t = t. */
  static Arbitrary<Contest> withLinearWeights() {
    return Contest.arbitrary(
        List.of(Episode.Weighting.LINEAR), List.of(Contest.Contestant.ADAGRAD));
  }

  final List<Mutant<Contest>> faulty(Fault... faults) {
    List<Mutant<Contest>> mutants = new ArrayList<>();
    for (Fault fault : faults) {
      mutants.add(Scrutiny.<Contest>faulty(this::scrutinise, fault));
    }
    return mutants;
  }

  final Mutant<Contest> understated(String rule, int percent) {
    return Scrutiny.<Contest>understated(this::scrutinise, rule, percent);
  }
}
