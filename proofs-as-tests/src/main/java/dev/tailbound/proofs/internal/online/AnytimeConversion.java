package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * Anytime online-to-batch has, for convex F, any learner, any weights and gap = F(x_T) − F(u):
 *
 * <pre>
 * on every path   A_T·gap ≤ R_T(u) + M_T,     M_T = −Σ α_t·⟨ξ_t, w_t − u⟩
 * in the mean     E gap ≤ E R_T(u)/A_T ≤ √2·D·G·√(Σ α_t²)/A_T, the last for AdaGrad-norm
 * </pre>
 *
 * <p>If ‖ξ_t‖ ≤ b, each of these has probability at least 1 − δ:
 *
 * <pre>
 * for all t ≤ T   A_t·gap ≤ R_t(u) + b·D·√(2·ln(1/δ)·Σ_{i≤T} α_i²)
 * for all t       A_t·gap ≤ R_t(u) + b·D·√(2·ln(t(t + 1)/δ)·Σ_{i≤t} α_i²)
 * </pre>
 *
 * <p>Source: the slides' main theorem is the mean; docs/anytime-proofs.md has the rest. Means and
 * probabilities are exact sums over every outcome of short runs. A linear F attains the first two.
 * Taking the gradient at w_t is no mutant here, since the classic conversion has the same bounds:
 * {@link AnytimeIdentity} catches it.
 */
public final class AnytimeConversion extends ConversionClaim {
  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "anytime", "the last query's gap is at most R_T/A_T: pathwise, in the mean, and w.h.p.")
        .provedAs(
            "anytime_conversion",
            "the pathwise bound; the others on finite trees, for one horizon");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Guarantees.examine(input, input.trial(kernel, Conversion::anytime, scrutiny.fault()), scrutiny);
  }

  @Override
  public Arbitrary<Contest> inputs() {
    return Contest.arbitrary(ANY_WEIGHTS, ANY_LEARNER);
  }

  @Override
  public List<Contest> equalityCases() {
    return List.of(
        Contest.downhill(9, Episode.Weighting.UNEVEN),
        Contest.enumerated(4, 0.1, Episode.Weighting.UNIFORM),
        Contest.enumerated(4, 30, Episode.Weighting.UNIFORM));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants =
        faulty(
            Fault.GRADIENT_AT_ANSWER,
            Fault.NOISE_WITH_AVERAGE,
            Fault.NO_NOISE_TERM,
            Fault.UNWEIGHTED,
            Fault.BIASED);
    mutants.add(understated(Guarantees.PATHWISE, 99));
    mutants.add(understated(Guarantees.MEAN, 99));
    mutants.add(understated(Guarantees.RATE, 70));
    mutants.add(understated(Guarantees.HORIZON, 25));
    mutants.add(understated(Guarantees.ALL_TIMES, 45));
    return mutants;
  }
}
