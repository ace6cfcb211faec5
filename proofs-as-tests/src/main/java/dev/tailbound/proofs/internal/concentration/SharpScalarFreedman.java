package dev.tailbound.proofs.internal.concentration;

import dev.tailbound.concentration.Freedman;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** {@link ScalarFreedman} with Rl/3 in place of 2Rl/3. Source: Lemma 11, sharpened. */
public final class SharpScalarFreedman extends BoundClaim<Increments> {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds("lemma-11:sharp", "max S_k ≤ Rl/3 + √(2Vl), with l = log(1/δ)")
        .provedAs("freedman", "finite trees");
  }

  @Override
  TailBound bound(Increments h) {
    return Freedman.scalarSharp(h.range(), h.variance());
  }

  @Override
  public Arbitrary<Experiment<Increments>> inputs() {
    return Martingales.oneSided();
  }

  @Override
  public List<Experiment<Increments>> equalityCases() {
    return Martingales.hardCases(false);
  }

  @Override
  protected double requiredTightness() {
    return 0.85;
  }

  @Override
  public List<Mutant<Experiment<Increments>>> mutants() {
    List<Mutant<Experiment<Increments>>> mutants = Martingales.withoutEachTerm(this);
    mutants.add(againstTails("85% of the bound", (h, d) -> 0.85 * deviation(h, d)));
    return mutants;
  }
}
