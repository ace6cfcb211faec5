package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.reference.Vectors;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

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
public final class OptimisticConversion {

  private static final String SLOW = "A_T·gap − M_T ≤ √2·D(G_1 + 2LD√(T − 1) + √N_T)";
  private static final String SLOW_MEAN =
      "E gap ≤ 4√2·LD²/T^(3/2) + 2√2·DG_1/(T(T + 1)) + 4σD/√(3T)";
  private static final String FAST = "A_T·gap − M_T ≤ 4LD² + √2·D(G_1 + √N_T)";
  private static final String FAST_MEAN = "E gap ≤ (8LD² + 2√2·DG_1)/(T(T + 1)) + 4σD/√(3T)";
  private static final String KNOWN = "A_T·gap ≤ 2L‖w_1 − u‖² + G_1²/(8L), for the step 1/(4L)";

  private OptimisticConversion() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            ClaimInfo.holds(
                    "optimistic",
                    "hints give LD²/T^(3/2) + σD/√T, and LD²/T² if F is smooth everywhere")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
                .provedAs("optimistic_is_accelerated", ""),
            ConversionCase.withLinearWeights(),
            OptimisticConversion::examine,
            OnlineMistake.PREVIOUS_LOSS_AS_HINT,
            OnlineMistake.NO_HINT,
            OnlineMistake.NEGATED_HINT,
            OnlineMistake.GRADIENT_AT_LEARNER,
            OnlineMistake.UNWEIGHTED)
        .tightAt(ConversionCase.downhill(9, ConvexScenario.Weighting.LINEAR))
        .including(List.of(ConversionCase.enumerated(4, 0.001, ConvexScenario.Weighting.LINEAR)))
        .understated(PathSums.HINT_ERROR, 0.99)
        .understated(KNOWN, 0.99)
        .understated(SLOW, 0.7)
        .understated(FAST, 0.7)
        .understated(SLOW_MEAN, 0.7)
        .understated(FAST_MEAN, 0.7);
  }

  static void examine(ConversionCase input, Evidence evidence) {
    ConversionSetup<?> setup = input.setup(evidence.kernel(), Conversion::optimistic);
    double smoothness = setup.function().smoothness();
    if (!Double.isFinite(smoothness)) {
      return;
    }
    double diameter = setup.region().diameter();
    double curved = smoothness * diameter * diameter;
    boolean everywhere = setup.function().smoothEverywhere();
    for (PathSums sum : input.sums(setup)) {
      while (sum.next(evidence)) {
        double first = sum.firstSlope();
        double noise = sum.noiseSquares();
        sum.hintError(2 * smoothness * diameter, evidence);
        sum.bound(
            SLOW,
            ConvexBounds.optimistic(sum.round().t(), smoothness, diameter, first, noise),
            evidence);
        if (everywhere) {
          sum.bound(
              FAST, ConvexBounds.optimisticFast(smoothness, diameter, first, noise), evidence);
        }
      }
    }
    if (everywhere) {
      examineKnownSmoothness(setup, input.scenario(), evidence);
    }
    if (input.enumerates()) {
      NoiseTree tree = input.tree(setup, input.depth());
      ToDoubleFunction<PathSums> rough =
          sum ->
              diameter
                  * (Math.sqrt(2) * sum.firstSlope() / sum.round().total()
                      + 4 * tree.sigma / Math.sqrt(3.0 * sum.round().t()));
      tree.mean(
          SLOW_MEAN,
          sum ->
              rough.applyAsDouble(sum) + 4 * Math.sqrt(2) * curved / Math.pow(sum.round().t(), 1.5),
          evidence);
      if (everywhere) {
        tree.mean(
            FAST_MEAN,
            sum -> rough.applyAsDouble(sum) + 4 * curved / sum.round().total(),
            evidence);
      }
    }
  }

  private static <V> void examineKnownSmoothness(
      ConversionSetup<V> adaptive, ConvexScenario scenario, Evidence evidence) {
    StartedDomain<V> region = adaptive.region();
    // A linear function is L-smooth for every L.
    double smoothness = Math.max(adaptive.function().smoothness(), 1 / region.size());
    double eta = 1 / (4 * smoothness);
    ConversionSetup<V> setup =
        new ConversionSetup<V>(
            region,
            Learner.<V>fixedStep(region.domain(), eta),
            adaptive.method(),
            adaptive.weights(),
            adaptive.function());
    List<Round> path = setup.run(scenario.rounds(), (step, w) -> Vectors.zeros(w.length));
    List<PathSums> sums = new ArrayList<>(setup.sums(path, scenario.seed()));
    sums.add(new PathSums(setup, region.towards(path.get(0).slope(), -eta), path));
    for (PathSums sum : sums) {
      while (sum.next(evidence)) {
        double right =
            Vectors.square(sum.sent().distance()) / (2 * eta)
                + eta * Vectors.square(sum.firstSlope()) / 2;
        sum.bound(KNOWN, right, evidence);
      }
    }
  }
}
