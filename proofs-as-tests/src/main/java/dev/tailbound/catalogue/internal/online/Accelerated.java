package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexFunction;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * The accelerated method with α_t = t, AdaGrad-norm, the step scale c·D for c ≥ 2, and Z_T = z_0 +
 * Σ A_t·‖g_t‖², has y_t = x_t − c·D·g_t/√Z_t within c·D of the domain. For convex F it obeys {@link
 * AnytimeIdentity} with y_{t−1} for x_{t−1}, plus Σ A_t·(F(y_t) − F(x_t)). If F is L-smooth
 * everywhere, with Λ = ln(Z_T/z_0) and N_T = Σ A_t·‖ξ_t‖²,
 *
 * <pre>
 * A_T·gap − M_T + (c − 2)·D·√Z_T ≤ c·D·√z_0 + L·c²·D²·Λ/2 + c·D·√(Λ·N_T).
 * </pre>
 *
 * <p>For c = 2, z_0 = 1, E‖g_t‖² ≤ G² and Λ̄ = ln(1 + G²·T(T + 1)(T + 2)/6),
 *
 * <pre>
 * E gap ≤ (4D + 4L·D²·Λ̄)/(T(T + 1)) + 2σ·D·√(Λ̄/T),
 * </pre>
 *
 * and without smoothness E gap ≤ (√(8/3) + 2√Λ̄)·D·G/√T, where G also bounds the slope. For c = 4
 * and exact gradients, A_T·gap ≤ 4D·√z_0 + 16L·D²·max(0, ln(8L·D/√z_0)).
 *
 * <p>Source: the slides only announce the method. It is a reconstruction, and
 * docs/anytime-proofs.md derives its bounds.
 */
public final class Accelerated {
  public static final ClaimInfo INFO =
      ClaimInfo.holds(
              "accelerated", "coupling with gradient steps gives LD²/T² + σD/√T up to logarithms")
          .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
          .provedAs("accelerated", "");

  private static final String PATHWISE =
      "A_T·gap − M_T + (c − 2)·D√Z_T ≤ cD(√z_0 + LcDΛ/2 + √(Λ·N_T))";
  private static final String MEAN = "E gap ≤ (4D + 4LD²Λ̄)/(T(T + 1)) + 2σD√(Λ̄/T)";
  private static final String ROUGH_MEAN = "E gap ≤ (√(8/3) + 2√Λ̄)·DG/√T, without smoothness";
  private static final String LOG_FREE = "A_T·gap ≤ 4D√z_0 + 16LD²·ln₊(8LD/√z_0), for c = 4";
  private static final String STRAY = "y_t is within c·D of the domain";

  private record Coupling(double c, double firstSum) implements OnlineMistake.Factory {
    @Override
    public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      double scale = c * learner.domain().diameter();
      return Conversion.<V>accelerated(learner, weights, scale, firstSum);
    }
  }

  private Accelerated() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            INFO,
            ConversionCase.withLinearWeights(),
            Accelerated::examine,
            OnlineMistake.GRADIENT_AT_LEARNER,
            OnlineMistake.GRADIENT_AT_ANSWER,
            OnlineMistake.NO_NOISE_TERM,
            OnlineMistake.ASCENT,
            OnlineMistake.UNWEIGHTED,
            OnlineMistake.LATE_WEIGHTS)
        .including(
            List.of(
                nearEquality(ConvexFunction.Profile.LINEAR, 100, 2, 0),
                nearEquality(ConvexFunction.Profile.LINEAR, 0.125, 2, 0),
                nearEquality(ConvexFunction.Profile.LINEAR, 0.25, 0, 1),
                nearEquality(ConvexFunction.Profile.QUADRATIC, 0, 2, 3),
                nearEquality(ConvexFunction.Profile.ABSOLUTE, 0, 0, 3)))
        .mutant(
            "the gradient step is 1% too long",
            (input, evidence) ->
                examine(input, right -> new Coupling(1.01 * right.c, right.firstSum), evidence))
        .mutant(
            "the scale is c·D/2, from the radius",
            (input, evidence) ->
                examine(input, right -> new Coupling(right.c / 2, right.firstSum), evidence))
        .mutant(
            "z_0 is 1% too large",
            (input, evidence) ->
                examine(input, right -> new Coupling(right.c, 1.01 * right.firstSum), evidence));
  }

  static void examine(ConversionCase input, Evidence evidence) {
    examine(input, right -> right, evidence);
  }

  /** Runs the coupling as the change leaves it, and holds it to the one that was due. */
  private static void examine(
      ConversionCase input, UnaryOperator<Coupling> change, Evidence evidence) {
    ConvexScenario scenario = input.scenario();
    int seed = scenario.seed();
    Coupling coupling = new Coupling(seed % 3 == 2 ? 4 : 2, seed % 5 == 4 ? 0x1p-10 : 1);
    ConversionSetup<?> setup = input.setup(evidence.kernel(), change.apply(coupling));
    for (PathSums sum : input.sums(setup)) {
      examinePath(setup, coupling, sum, scenario.sigma() == 0, evidence);
    }
    if (input.enumerates() && setup.function().convexEverywhere()) {
      ConversionSetup<?> standard = input.setup(evidence.kernel(), Conversion::accelerated);
      examineTree(
          standard,
          input.tree(standard, input.depth()),
          scenario.profile() == ConvexFunction.Profile.ABSOLUTE,
          evidence);
    }
  }

  private static void examinePath(
      ConversionSetup<?> setup, Coupling coupling, PathSums sum, boolean exact, Evidence evidence) {
    StartedDomain<?> region = setup.region();
    double diameter = region.diameter();
    double scale = coupling.c * diameter;
    double smoothness = setup.function().smoothness();
    double first = Math.sqrt(coupling.firstSum);
    double squares = 0;
    double noises = 0;
    while (sum.next(evidence)) {
      Round round = sum.round();
      squares += round.total() * Vectors.square(Vectors.norm(round.g()));
      noises += round.total() * Vectors.square(Vectors.norm(round.noise()));
      double root = Math.sqrt(coupling.firstSum + squares);
      double lengths = region.rounding() * (Vectors.norm(region.start()) + diameter + scale);
      double @Primal [] stepped =
          Vectors.points(1, round.query(), 1, Vectors.times(-scale / root, round.g()));
      evidence.equal(
          "y_t = x_t − cD·g_t/√Z_t", Vectors.distance(round.answer(), stepped), 0, lengths);
      double @Primal [] nearest =
          region.towards(Vectors.points(1, round.answer(), -1, region.start()), 1);
      evidence.atMost(STRAY, Vectors.distance(round.answer(), nearest), scale, lengths);
      sum.identity(evidence);
      sum.delivery(evidence);
      if (setup.function().smoothEverywhere()) {
        double right =
            ConvexBounds.accelerated(smoothness, scale, coupling.firstSum, squares, noises);
        evidence.atMost(
            PATHWISE,
            sum.excess() + (scale - 2 * diameter) * root,
            right,
            sum.allowance(right + scale * root));
        if (exact && coupling.c == 4) {
          double steepness = Math.log(Math.max(1, 8 * smoothness * diameter / first));
          sum.bound(LOG_FREE, scale * (first + smoothness * scale * steepness), evidence);
        }
      }
    }
  }

  private static void examineTree(
      ConversionSetup<?> setup, NoiseTree tree, boolean corners, Evidence evidence) {
    double diameter = setup.region().diameter();
    double bound =
        corners ? Math.hypot(setup.function().gradientBound(), tree.sigma) : tree.momentBound();
    if (corners) {
      tree.mean(
          ROUGH_MEAN,
          sum -> ConvexBounds.acceleratedRoughMean(sum.round().t(), diameter, bound),
          evidence);
    } else if (setup.function().smoothEverywhere()) {
      double smoothness = setup.function().smoothness();
      tree.mean(
          MEAN,
          sum ->
              ConvexBounds.acceleratedMean(
                  sum.round().t(), smoothness, diameter, bound, tree.sigma),
          evidence);
    }
  }

  private static ConversionCase nearEquality(
      ConvexFunction.Profile curve, double tilt, int seed, int depth) {
    ConvexScenario scenario =
        new ConvexScenario(
            9, curve, tilt, ConvexScenario.Jitter.RANDOM, 0, ConvexScenario.Weighting.LINEAR, seed);
    // These seeds put the centre on the left, and a corner must be inside to be overshot.
    return new ConversionCase(
        DomainChoice.interval(curve == ConvexFunction.Profile.ABSOLUTE ? 1 : -1),
        scenario,
        ConversionCase.LearnerKind.ADAGRAD,
        depth);
  }
}
