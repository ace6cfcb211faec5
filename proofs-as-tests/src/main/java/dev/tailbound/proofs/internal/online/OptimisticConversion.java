package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;

/**
 * With α_t = t, AdaGrad-norm and the hint t·g_{t−1}, let N_T = Σ t²·‖ξ_t − ξ_{t−1}‖². If F is
 * L-smooth on the domain, then ‖ℓ_t − h_t‖ ≤ 2L·D + t·‖ξ_t − ξ_{t−1}‖ for t ≥ 2, and
 *
 * <pre>
 * A_T·gap − M_T ≤ √2·D·(G_1 + 2L·D·√(T − 1) + √N_T)
 * E gap ≤ 4√2·L·D²/T^(3/2) + 2√2·D·G_1/(T(T + 1)) + (4/√3)·σ·D/√T.
 * </pre>
 *
 * <p>If F is convex and L-smooth everywhere, the same run is already accelerated:
 *
 * <pre>
 * A_T·gap − M_T ≤ 4L·D² + √2·D·(G_1 + √N_T)
 * E gap ≤ (8L·D² + 2√2·D·G_1)/(T(T + 1)) + (4/√3)·σ·D/√T,
 * </pre>
 *
 * and with exact gradients and the fixed step 1/(4L), A_T·gap ≤ 2L·‖w_1 − u‖² + G_1²/(8L).
 *
 * <p>Source: the slides have the order T^(−3/2); docs/anytime-proofs.md has the rest. A linear F
 * attains the last bound at T = 1. The upper bounds alone would let a wrong hint pass; the bound on
 * the hint's error does not.
 */
public final class OptimisticConversion extends ConversionClaim {

  private static final String SLOW = "the T^(−3/2) bound";
  private static final String SLOW_MEAN = "the mean T^(−3/2) bound";
  private static final String FAST = "the T^(−2) bound";
  private static final String FAST_MEAN = "the mean T^(−2) bound";
  private static final String KNOWN = "the bound for a known L";

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "optimistic", "hints give LD²/T^(3/2) + σD/√T, and LD²/T² if F is smooth everywhere")
        .provedAs(
            "optimistic_is_accelerated", "means on finite trees; not the bound for a known L");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Trial<?> trial = input.trial(kernel, Conversion::optimistic, scrutiny.fault());
    double smoothness = trial.bowl().smoothness();
    if (!Double.isFinite(smoothness)) {
      return;
    }
    double diameter = trial.ground().diameter;
    double curved = smoothness * diameter * diameter;
    boolean everywhere = trial.bowl().smoothEverywhere();
    for (Ledger ledger : input.ledgers(trial)) {
      while (ledger.next(scrutiny)) {
        double first = ledger.firstSlope;
        double noise = ledger.noiseSquares;
        ledger.hintError(2 * smoothness * diameter, scrutiny);
        ledger.bound(
            SLOW,
            ConvexBounds.optimistic(ledger.round.t(), smoothness, diameter, first, noise),
            scrutiny);
        if (everywhere) {
          ledger.bound(
              FAST, ConvexBounds.optimisticFast(smoothness, diameter, first, noise), scrutiny);
        }
      }
    }
    if (everywhere) {
      examineKnownSmoothness(trial, input.episode(), scrutiny);
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(trial, input.depth());
      ToDoubleFunction<Ledger> rough =
          ledger ->
              diameter
                  * (ROOT_TWO * ledger.firstSlope / ledger.round.total()
                      + 4 * tree.sigma / Math.sqrt(3.0 * ledger.round.t()));
      tree.mean(
          SLOW_MEAN,
          ledger ->
              rough.applyAsDouble(ledger) + 4 * ROOT_TWO * curved / Math.pow(ledger.round.t(), 1.5),
          scrutiny);
      if (everywhere) {
        tree.mean(
            FAST_MEAN,
            ledger -> rough.applyAsDouble(ledger) + 4 * curved / ledger.round.total(),
            scrutiny);
      }
    }
  }

  private static <V> void examineKnownSmoothness(
      Trial<V> adaptive, Episode episode, Scrutiny scrutiny) {
    Ground<V> ground = adaptive.ground();
    // A linear function is L-smooth for every L.
    double smoothness = Math.max(adaptive.bowl().smoothness(), 1 / ground.size);
    double eta = 1 / (4 * smoothness);
    Trial<V> trial =
        new Trial<V>(
            ground,
            Learner.<V>fixedStep(ground.domain, eta),
            adaptive.method(),
            adaptive.weights(),
            adaptive.bowl(),
            adaptive.fault());
    List<Round> path = trial.run(episode.rounds(), (step, w) -> Euclid.zeros(w.length));
    List<Ledger> ledgers = new ArrayList<>(trial.ledgers(path, episode.seed()));
    ledgers.add(new Ledger(trial, ground.towards(path.get(0).slope(), -eta), path));
    for (Ledger ledger : ledgers) {
      while (ledger.next(scrutiny)) {
        double right =
            Euclid.square(ledger.sent().distance()) / (2 * eta)
                + eta * Euclid.square(ledger.firstSlope) / 2;
        ledger.bound(KNOWN, right, scrutiny);
      }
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
        Contest.enumerated(4, 0.001, Episode.Weighting.LINEAR));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants =
        faulty(
            Fault.WRONG_HINT,
            Fault.NO_HINT,
            Fault.NEGATED_HINT,
            Fault.GRADIENT_AT_LEARNER,
            Fault.UNWEIGHTED);
    mutants.add(understated(Ledger.HINT_ERROR, 99));
    mutants.add(understated(KNOWN, 99));
    for (String rule : List.of(SLOW, FAST, SLOW_MEAN, FAST_MEAN)) {
      mutants.add(understated(rule, 70));
    }
    return mutants;
  }
}
