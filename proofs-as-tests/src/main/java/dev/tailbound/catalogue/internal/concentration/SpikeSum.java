package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.FiniteLaw;
import dev.tailbound.concentration.LatticeWalk;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A sum of independent reals that are 0 or ±size, clipped to τ = 1. The clipped sum is a lattice
 * walk, so its law is exact even for hundreds of terms.
 *
 * @param size at least 1
 * @param rate the probability of a spike
 * @param upShare the share of the spikes that are positive
 */
record SpikeSum(double moment, double size, double rate, double upShare, int count, double delta)
    implements ExactSetting<Truncation> {
  static Arbitrary<SpikeSum> arbitrary() {
    return Combinators.combine(
            ClippedLaw.moments(),
            Reals.magnitudes(0, 4),
            Reals.magnitudes(-10, -1),
            Reals.between(0, 1),
            Reals.integers(1, 200),
            ExactSetting.deltas())
        .<SpikeSum>as(SpikeSum::new);
  }

  @Override
  public Truncation hypotheses() {
    Truncation.Term term = new Truncation.Term(count, 1, size * Math.pow(rate, 1 / moment));
    return new Truncation(Smoothness.HILBERT, moment, 1, List.of(term));
  }

  @Override
  public void judge(double deviation, Evidence evidence) {
    FiniteLaw clipped =
        FiniteLaw.of(
            new long[] {1, -1, 0}, new double[] {rate * upShare, rate * (1 - upShare), 1 - rate});
    double mean = count * size * rate * (2 * upShare - 1);
    double exact =
        LatticeWalk.independent(clipped)
            .sum(count)
            .deviation(lenientDelta(), sum -> Math.abs((double) sum - mean));
    evidence.atMost(RULE, exact, deviation, ROUNDING * (exact + Math.abs(mean)));
  }
}
