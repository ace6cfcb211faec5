package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitrary;

/**
 * The averages move slowly, whatever the learner does. For t ≥ 2,
 *
 * <pre>x_t − x_{t−1} = α_t·(w_t − x_t)/A_{t−1} = α_t·(w_t − x_{t−1})/A_t,</pre>
 *
 * so ‖x_t − x_{t−1}‖ ≤ D·α_t/A_t, and x_t stays in the domain.
 *
 * <p>Source: the slide "Stability", with its sign corrected. A jump across the domain in round 2
 * attains the bound.
 */
public final class Stability extends ConversionClaim {
  private static final String BOUND = "D·α_t/A_t";

  @Override
  public ClaimInfo info() {
    return ClaimInfo.holds(
            "stability", "x_t − x_{t−1} = α_t(w_t − x_t)/A_{t−1}, of length at most Dα_t/A_t")
        .provedAs("stability", "");
  }

  @Override
  void scrutinise(Contest input, Kernel kernel, Scrutiny scrutiny) {
    examine(input, kernel, 1, scrutiny);
  }

  /** Takes the first form with the given sign, which the slide prints as −1. */
  static void examine(Contest input, Kernel kernel, double sign, Scrutiny scrutiny) {
    Trial<?> trial = input.trial(kernel, Conversion::anytime, scrutiny.fault());
    Ground<?> ground = trial.ground();
    List<Round> path = input.path(trial);
    double allowance = ground.rounding * (Euclid.norm(ground.start) + ground.diameter);
    for (int t = 2; t <= path.size(); t++) {
      Round before = path.get(t - 2);
      Round now = path.get(t - 1);
      double @Primal [] x = now.answer();
      double @Primal [] old = before.answer();
      double ofOld = now.alpha() / before.total();
      double ofNew = now.alpha() / now.total();
      scrutiny.at(t);
      for (int i = 0; i < x.length; i++) {
        double move = x[i] - old[i];
        scrutiny.equal(
            "the formula for x_t − x_{t−1}",
            move,
            sign * ofOld * (now.w()[i] - x[i]),
            (1 + ofOld) * allowance);
        scrutiny.equal("its form with A_t", move, ofNew * (now.w()[i] - old[i]), allowance);
      }
      scrutiny.atMost(BOUND, Euclid.distance(x, old), ground.diameter * ofNew, allowance);
      ground.requireInside("the distance of x_t from the domain", x, scrutiny);
    }
  }

  @Override
  public Arbitrary<Contest> inputs() {
    return Contest.arbitrary(ANY_WEIGHTS, ANY_LEARNER);
  }

  @Override
  public List<Contest> equalityCases() {
    Episode steep =
        new Episode(
            2, Bowl.Curve.LINEAR, 100, Episode.Jitter.RANDOM, 0, Episode.Weighting.LINEAR, 0);
    return List.of(new Contest(Arena.interval(1), steep, Contest.Contestant.FIXED_STEP, 0));
  }

  @Override
  protected double requiredTightness() {
    return 0.999;
  }

  @Override
  public List<Mutant<Contest>> mutants() {
    List<Mutant<Contest>> mutants = faulty(Fault.UNWEIGHTED, Fault.LAST_POINT);
    mutants.add(understated(BOUND, 99));
    return mutants;
  }
}
