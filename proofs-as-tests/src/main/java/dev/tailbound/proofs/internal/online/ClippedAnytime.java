package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;

/**
 * Let E‖g_t‖^p ≤ G^p, λ_t = ln(2t(t + 1)/δ) and τ_t = G·(t/λ_t)^(1/p). Anytime online-to-batch with
 * AdaGrad-norm, weights that never decrease and gradients ĝ_t clipped at τ_t has, with probability
 * at least 1 − δ, for all T at once,
 *
 * <pre>F(x_T) − F(u) ≤ (T·α_T/A_T)·(p + 4.6)·G·D·(λ_T/T)^((p − 1)/p).</pre>
 *
 * <p>That bound is too loose to tell a clipped run from an unclipped one. So the check also takes
 * the steps of its proof on every path: the learner gets α_t·ĝ_t, {@link AnytimeIdentity} holds
 * with ĝ_t, ‖ĝ‖ ≤ τ, ‖g − ĝ‖ ≤ ‖g‖^p·τ^(1 − p), and ‖ĝ‖² ≤ ‖g‖^p·τ^(2 − p).
 *
 * <p>Source: docs/anytime-proofs.md, which joins the slides with the clipping of Cutkosky and
 * Mehta.
 */
public final class ClippedAnytime extends ConversionClaim {
  private static final String LEVEL = "the clip level";
  private static final String BIAS = "the bound on what clipping removes";
  private static final String SQUARE = "the bound on the clipped square";
  private static final String GAP = "the bound on the gap";

  private record Clipping(double bound, double moment, double delta, Fault fault)
      implements Trial.Method {
    @Override
    public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
      return switch (fault) {
        case UNCLIPPED -> Conversion.<V>anytime(learner, weights);
        case FIXED_CLIP -> Conversion.<V>clippedAnytime(learner, weights, bound);
        default -> Conversion.<V>clippedAnytime(learner, weights, bound, moment, delta);
      };
    }
  }

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "clipped-anytime",
            "with a p-th moment only, the gap is O(GD(ln(T/δ)/T)^((p−1)/p)) w.h.p.")
        .provedAs("clipped_anytime", "finite trees");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    Episode episode = input.episode();
    Dice dice = new Dice(episode.seed(), 6);
    double slope = episode.bowl(input.arena().ground(kernel), input.arena().flat()).gradientBound();
    // The enumerated noise has the second moment σ², which bounds every lower one.
    double bound = Math.max(0x1p-10, slope + episode.sigma());
    Clipping clipping =
        new Clipping(
            bound,
            Math.min(2, 1.05 + 1.2 * dice.fraction()),
            dice.fraction() / 2,
            scrutiny.fault());
    Trial<?> trial = input.trial(kernel, clipping, scrutiny.fault());

    List<Round> sent = new ArrayList<>();
    for (Round round : input.path(trial)) {
      sent.add(round.asSent());
      scrutiny.at(round.t());
      examineClip(
          clipping, round.g(), round.asSent().g(), round.t(), trial.ground().rounding, scrutiny);
    }
    for (Ledger ledger : trial.ledgers(sent, episode.seed())) {
      while (ledger.next(scrutiny)) {
        ledger.identity(scrutiny);
      }
    }
    if (input.enumerates()) {
      double diameter = trial.ground().diameter;
      ToDoubleFunction<Ledger> right =
          ledger ->
              ledger.round.t()
                  * ledger.round.alpha()
                  * ConvexBounds.clippedGap(
                      bound, clipping.moment, clipping.delta, diameter, ledger.round.t());
      input.tree(trial, input.depth()).rarely(GAP, ledger -> 0, right, clipping.delta, scrutiny);
    }
  }

  private static void examineClip(
      Clipping clipping,
      double @Dual [] g,
      double @Dual [] clipped,
      int t,
      double rounding,
      Scrutiny scrutiny) {
    double tau = ConvexBounds.clipLevel(clipping.bound, clipping.moment, clipping.delta, t);
    double norm = Euclid.norm(g);
    double kept = Euclid.norm(clipped);
    double moment = Math.pow(norm / tau, clipping.moment);
    scrutiny.equal(
        "‖ĝ − clip(g)‖",
        Euclid.distance(clipped, Euclid.times(Math.min(1, tau / norm), g)),
        0,
        rounding * Math.min(norm, tau));
    scrutiny.atMost(LEVEL, kept, tau, rounding * tau);
    scrutiny.atMost(BIAS, Euclid.distance(g, clipped), tau * moment, rounding * norm);
    scrutiny.atMost(SQUARE, kept * kept, tau * tau * moment, 4 * rounding * kept * kept);
  }

  @Override
  public Arbitrary<Contest> inputs() {
    return Contest.arbitrary(
        List.of(Episode.Weighting.UNIFORM, Episode.Weighting.LINEAR, Episode.Weighting.SQUARE),
        List.of(Contest.Contestant.ADAGRAD));
  }

  @Override
  public List<Contest> equalityCases() {
    return List.of(
        Contest.downhill(20, Episode.Weighting.UNIFORM),
        Contest.enumerated(4, 0.01, Episode.Weighting.UNIFORM));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants =
        faulty(
            Fault.UNCLIPPED, Fault.FIXED_CLIP, Fault.GRADIENT_AT_LEARNER, Fault.NOISE_WITH_AVERAGE);
    mutants.add(understated(LEVEL, 99));
    mutants.add(understated(BIAS, 20));
    mutants.add(understated(SQUARE, 90));
    mutants.add(understated(GAP, 5));
    return mutants;
  }
}
