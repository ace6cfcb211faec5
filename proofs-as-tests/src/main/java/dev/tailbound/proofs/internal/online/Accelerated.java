package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;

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
public final class Accelerated extends ConversionClaim {
  private static final String PATHWISE = "the pathwise bound";
  private static final String MEAN = "the mean bound";
  private static final String ROUGH_MEAN = "the mean bound without smoothness";
  private static final String LOG_FREE = "the bound without ln T";
  private static final String STRAY = "the distance c·D from the domain";

  private record Coupling(double c, double firstSum, Fault fault) implements Trial.Method {
    @Override
    public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      double scale = fault == Fault.NO_GRADIENT_STEP ? 1e-30 : c * learner.domain().diameter();
      return Conversion.<V>accelerated(learner, weights, scale, firstSum);
    }
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "accelerated", "coupling with gradient steps gives LD²/T² + σD/√T up to logarithms")
        .provedAs("accelerated", "the pathwise bound");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Episode episode = input.episode();
    int seed = episode.seed();
    Coupling coupling =
        new Coupling(seed % 3 == 2 ? 4 : 2, seed % 5 == 4 ? 0x1p-10 : 1, scrutiny.fault());
    Trial<?> trial = input.trial(kernel, coupling, scrutiny.fault());
    for (Ledger ledger : input.ledgers(trial)) {
      examinePath(trial, coupling, ledger, episode.sigma() == 0, scrutiny);
    }
    if (input.enumerates() && trial.bowl().convexEverywhere()) {
      Trial<?> standard = input.trial(kernel, Conversion::accelerated, scrutiny.fault());
      examineTree(
          standard,
          input.tree(standard, input.depth()),
          episode.curve() == Bowl.Curve.ABSOLUTE,
          scrutiny);
    }
  }

  private static void examinePath(
      Trial<?> trial, Coupling coupling, Ledger ledger, boolean exact, Scrutiny scrutiny) {
    Ground<?> ground = trial.ground();
    double diameter = ground.diameter;
    double scale = coupling.c * diameter;
    double smoothness = trial.bowl().smoothness();
    double first = Math.sqrt(coupling.firstSum);
    double squares = 0;
    double noises = 0;
    while (ledger.next(scrutiny)) {
      Round round = ledger.round;
      squares += round.total() * Euclid.square(Euclid.norm(round.g()));
      noises += round.total() * Euclid.square(Euclid.norm(round.noise()));
      double root = Math.sqrt(coupling.firstSum + squares);
      double lengths = ground.rounding * (Euclid.norm(ground.start) + diameter + scale);
      double @Primal [] stepped =
          Plain.points(1, round.query(), 1, Euclid.times(-scale / root, round.g()));
      scrutiny.equal("‖y_t − x_t + η_t·g_t‖", Euclid.distance(round.answer(), stepped), 0, lengths);
      double @Primal [] nearest =
          ground.towards(Plain.points(1, round.answer(), -1, ground.start), 1);
      scrutiny.atMost(STRAY, Euclid.distance(round.answer(), nearest), scale, lengths);
      ledger.identity(scrutiny);
      ledger.delivery(scrutiny);
      if (trial.bowl().smoothEverywhere()) {
        double right =
            ConvexBounds.accelerated(smoothness, scale, coupling.firstSum, squares, noises);
        scrutiny.atMost(
            PATHWISE,
            ledger.excess() + (scale - 2 * diameter) * root,
            right,
            ledger.allowance(right + scale * root));
        if (exact && coupling.c == 4) {
          double steepness = Math.log(Math.max(1, 8 * smoothness * diameter / first));
          ledger.bound(LOG_FREE, scale * (first + smoothness * scale * steepness), scrutiny);
        }
      }
    }
  }

  private static void examineTree(
      Trial<?> trial, NoiseTree tree, boolean corners, Scrutiny scrutiny) {
    double diameter = trial.ground().diameter;
    double bound =
        corners ? Math.hypot(trial.bowl().gradientBound(), tree.sigma) : tree.momentBound();
    ToDoubleFunction<Ledger> logarithm =
        ledger -> Math.log1p(bound * bound * ledger.round.total() * (ledger.round.t() + 2) / 3);
    if (corners) {
      tree.mean(
          ROUGH_MEAN,
          ledger ->
              (Math.sqrt(8.0 / 3) + 2 * Math.sqrt(logarithm.applyAsDouble(ledger)))
                  * diameter
                  * bound
                  / Math.sqrt(ledger.round.t()),
          scrutiny);
    } else if (trial.bowl().smoothEverywhere()) {
      double curved = trial.bowl().smoothness() * diameter;
      tree.mean(
          MEAN,
          ledger -> {
            double log = logarithm.applyAsDouble(ledger);
            return 2
                * diameter
                * ((1 + curved * log) / ledger.round.total()
                    + tree.sigma * Math.sqrt(log / ledger.round.t()));
          },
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
        nearEquality(Bowl.Curve.LINEAR, 100, 2, 0),
        nearEquality(Bowl.Curve.LINEAR, 0.125, 2, 0),
        nearEquality(Bowl.Curve.LINEAR, 0.25, 0, 1),
        nearEquality(Bowl.Curve.QUADRATIC, 0, 2, 3),
        nearEquality(Bowl.Curve.ABSOLUTE, 0, 0, 3));
  }

  private static Contest nearEquality(Bowl.Curve curve, double tilt, int seed, int depth) {
    Episode episode =
        new Episode(9, curve, tilt, Episode.Jitter.RANDOM, 0, Episode.Weighting.LINEAR, seed);
    // These seeds put the centre on the left, and a corner must be inside to be overshot.
    return new Contest(
        Arena.interval(curve == Bowl.Curve.ABSOLUTE ? 1 : -1),
        episode,
        Contest.Contestant.ADAGRAD,
        depth);
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants =
        faulty(
            Fault.NO_GRADIENT_STEP,
            Fault.GRADIENT_AT_LEARNER,
            Fault.GRADIENT_AT_ANSWER,
            Fault.NOISE_WITH_AVERAGE,
            Fault.ASCENT,
            Fault.UNWEIGHTED);
    mutants.add(understated(PATHWISE, 50));
    mutants.add(understated(STRAY, 49));
    mutants.add(understated(MEAN, 5));
    mutants.add(understated(ROUGH_MEAN, 5));
    mutants.add(understated(LOG_FREE, 1));
    return mutants;
  }
}
