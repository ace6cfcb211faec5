package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** A statement about every path of the shipped Algorithms 1 and 2. */
abstract class PathClaim extends PropertyClaim<PathCase> {
  abstract void examine(PathCase input, List<Transition> path, Evidence evidence);

  @Override
  public final void examine(PathCase input, Kernel kernel, Evidence evidence) {
    examine(input, input.shipped(kernel), evidence);
  }

  @Override
  public final Arbitrary<PathCase> inputs() {
    return PathCase.arbitrary();
  }

  @Override
  protected final double requiredTightness() {
    return 0.999;
  }

  @Override
  protected final int defaultCases() {
    return 300;
  }

  /** Returns this claim about the plain optimiser with each of the faults. */
  final List<Mutant<PathCase>> faulty(Fault... faults) {
    List<Mutant<PathCase>> mutants = new ArrayList<>();
    for (Fault fault : faults) {
      mutants.add(
          new Mutant<PathCase>(
              fault.toString(),
              (input, kernel, evidence) -> examine(input, input.plain(fault), evidence)));
    }
    return mutants;
  }
}
