package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * With α_t = t, AdaGrad-norm and a hint from a second gradient, whose noise is ξ̃_t, let N_T = Σ
 * t²·‖ξ_t − ξ̃_t‖². If F is L-smooth on the domain alone, then
 *
 * <pre>
 * ‖ℓ_t − h_t‖ ≤ 2L·‖w_t − w_{t−1}‖ + t·‖ξ_t − ξ̃_t‖     for t ≥ 2
 * A_T·gap − M_T ≤ (3√2 + 2√6)·L·D² + (3/√2)·D·(G_1 + √N_T)
 * E gap ≤ (18.3·L·D² + 3√2·D·G_1)/(T(T + 1)) + 2√3·σ·D/√T.
 * </pre>
 *
 * <p>Source: docs/anytime-proofs.md. The inputs include functions that are smooth, or convex, on
 * the domain only. A linear F attains the first line.
 */
public final class LookAhead extends ConversionClaim {

  private static final String PATHWISE = "the T^(−2) bound";
  private static final String MEAN = "the mean T^(−2) bound";

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "look-ahead", "a second gradient gives LD²/T² + σD/√T if F is smooth on the domain")
        .provedAs("look_ahead", "the pathwise bound");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Trial<?> trial = input.trial(kernel, Conversion::lookAhead, scrutiny.fault());
    double smoothness = trial.bowl().smoothness();
    if (!Double.isFinite(smoothness)) {
      return;
    }
    double diameter = trial.ground().diameter;
    double curved = smoothness * diameter * diameter;
    for (Ledger ledger : input.ledgers(trial)) {

      while (ledger.next(scrutiny)) {
        double move = Euclid.distance(ledger.round.w(), ledger.previous.w());
        ledger.hintError(2 * smoothness * move, scrutiny);
        ledger.bound(
            PATHWISE,
            ConvexBounds.lookAhead(smoothness, diameter, ledger.firstSlope, ledger.noiseSquares),
            scrutiny);
      }
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(trial, (input.depth() + 1) / 2);
      tree.mean(
          MEAN,
          ledger ->
              (18.3 * curved + 3 * ROOT_TWO * diameter * ledger.firstSlope)
                      / (2 * ledger.round.total())
                  + 2 * tree.sigma * diameter * Math.sqrt(3.0 / ledger.round.t()),
          scrutiny);
    }
  }

  @Override
  public Arbitrary<Contest> inputs() {
    return withLinearWeights();
  }

  @Override
  public List<Contest> equalityCases() {
    return List.of(
        Contest.downhill(9, Episode.Weighting.LINEAR),
        Contest.enumerated(5, 0.01, Episode.Weighting.LINEAR));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants =
        faulty(
            Fault.HINT_AT_ANSWER, Fault.WRONG_HINT, Fault.NEGATED_HINT, Fault.GRADIENT_AT_LEARNER);
    mutants.add(understated(Ledger.HINT_ERROR, 99));
    mutants.add(understated(PATHWISE, 45));
    mutants.add(understated(MEAN, 45));
    return mutants;
  }
}
