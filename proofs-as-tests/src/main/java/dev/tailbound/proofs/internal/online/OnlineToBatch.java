package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * Classic online-to-batch takes g_t at w_t and answers the weighted average. For convex F and any
 * learner it obeys all that {@link AnytimeConversion} states.
 *
 * <p>With unit weights, AdaGrad-norm, the hint g_{t−1} and an F that is L-smooth on the domain, let
 * N_T = Σ ‖ξ_t − ξ_{t−1}‖². If ‖w_{t+1} − w_t‖ ≤ κ/√t, as the slides hope, then on every path
 *
 * <pre>T·gap − M_T ≤ √2·D·(G_1 + L·κ·√(1 + ln T) + √N_T),</pre>
 *
 * which is their 1/T + σ/√T up to a logarithm. The check takes the κ of the path. The negative
 * terms of the regret bound remove both the hope and the logarithm:
 *
 * <pre>
 * T·gap − M_T ≤ (3/√2 + √6)·L·D² + (3/√2)·D·(G_1 + √N_T)
 * E gap ≤ ((3/√2 + √6)·L·D² + (3/√2)·D·G_1)/T + 3σ·D/√T
 * </pre>
 *
 * <p>Source: the slides, and docs/anytime-proofs.md for the constants. A linear F attains the first
 * bound.
 */
public final class OnlineToBatch extends ConversionClaim {
  private static final String HOPED = "the rate for stable iterates";
  private static final String SMOOTH = "the rate with hints";
  private static final String SMOOTH_MEAN = "the mean rate with hints";

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "online-to-batch", "the average's gap is at most R_T/A_T, and O(1/T + σ/√T) with hints")
        .provedAs("online_to_batch", "the pathwise bound");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Guarantees.examine(
        input, input.trial(kernel, Conversion::averaged, scrutiny.fault()), scrutiny);

    Episode given = input.episode();
    Episode uniform =
        new Episode(
            given.rounds(),
            given.curve(),
            given.tilt(),
            given.jitter(),
            given.sigma(),
            Episode.Weighting.UNIFORM,
            given.seed());
    Contest hinted = new Contest(input.arena(), uniform, Contest.Contestant.ADAGRAD, input.depth());
    Trial<?> trial = hinted.trial(kernel, Conversion::averagedWithHints, scrutiny.fault());
    if (Double.isFinite(trial.bowl().smoothness())) {
      examineHinted(hinted, trial, scrutiny);
    }
  }

  private static void examineHinted(Contest input, Trial<?> trial, Scrutiny scrutiny) {
    double diameter = trial.ground().diameter;
    double smoothness = trial.bowl().smoothness();
    double factor = 3 / ROOT_TWO * diameter;
    double curved = (3 / ROOT_TWO + Math.sqrt(6)) * smoothness * diameter * diameter;
    for (Ledger ledger : input.ledgers(trial)) {
      double kappa = 0;
      while (ledger.next(scrutiny)) {
        int t = ledger.round.t();
        double move = Euclid.distance(ledger.round.w(), ledger.previous.w());
        kappa = Math.max(kappa, Math.sqrt(t - 1.0) * move);
        double drift = smoothness * kappa * Math.sqrt(1 + Math.log(t));
        double rough = ledger.firstSlope + Math.sqrt(ledger.noiseSquares);
        ledger.hintError(smoothness * move, scrutiny);
        ledger.bound(HOPED, ROOT_TWO * diameter * (rough + drift), scrutiny);
        ledger.bound(SMOOTH, curved + factor * rough, scrutiny);
      }
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(trial, input.depth());
      tree.mean(
          SMOOTH_MEAN,
          ledger ->
              (curved + factor * ledger.firstSlope) / ledger.round.t()
                  + 3 * tree.sigma * diameter / Math.sqrt(ledger.round.t()),
          scrutiny);
    }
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
            Fault.LAST_POINT,
            Fault.UNWEIGHTED,
            Fault.GRADIENT_AT_ANSWER,
            Fault.NO_NOISE_TERM,
            Fault.BIASED,
            Fault.NEGATED_HINT);
    mutants.add(understated(Guarantees.PATHWISE, 99));
    mutants.add(understated(HOPED, 70));
    mutants.add(understated(SMOOTH, 45));
    mutants.add(understated(SMOOTH_MEAN, 40));
    return mutants;
  }
}
