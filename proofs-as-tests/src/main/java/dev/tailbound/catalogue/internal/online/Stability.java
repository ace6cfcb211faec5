package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexFunction;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.List;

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
public final class Stability {
  static final String IDENTITY = "x_t − x_{t−1} = α_t(w_t − x_t)/A_{t−1}";
  private static final String BOUND = "‖x_t − x_{t−1}‖ ≤ D·α_t/A_t";

  private Stability() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            ClaimInfo.holds(
                    "stability",
                    "x_t − x_{t−1} = α_t(w_t − x_t)/A_{t−1}, of length at most Dα_t/A_t")
                .by(CheckedBy.SHIPPED_CODE)
                .provedAs("stability", ""),
            ConversionCase.any(),
            Stability::examine,
            OnlineMistake.UNWEIGHTED,
            OnlineMistake.LATE_WEIGHTS,
            OnlineMistake.LAST_POINT)
        .tightAt(jump(ConvexScenario.Weighting.LINEAR))
        .understated(BOUND, 0.99);
  }

  private static void examine(ConversionCase input, Evidence evidence) {
    ConversionSetup<?> setup = input.setup(evidence.kernel(), Conversion::anytime);
    StartedDomain<?> region = setup.region();
    List<Round> path = input.path(setup);
    double allowance = region.rounding() * (Vectors.norm(region.start()) + region.diameter());
    for (int t = 2; t <= path.size(); t++) {
      Round before = path.get(t - 2);
      Round now = path.get(t - 1);
      double @Primal [] x = now.answer();
      double @Primal [] old = before.answer();
      double ofOld = now.alpha() / before.total();
      double ofNew = now.alpha() / now.total();
      evidence.at(t);
      for (int i = 0; i < x.length; i++) {
        double move = x[i] - old[i];
        evidence.equal(IDENTITY, move, ofOld * (now.w()[i] - x[i]), (1 + ofOld) * allowance);
        evidence.equal(
            "x_t − x_{t−1} = α_t(w_t − x_{t−1})/A_t",
            move,
            ofNew * (now.w()[i] - old[i]),
            allowance);
      }
      evidence.atMost(BOUND, Vectors.distance(x, old), region.diameter() * ofNew, allowance);
      region.requireInside("x_t is in the domain", x, evidence);
    }
  }

  /** Returns two rounds, in which the learner crosses [−1, 1]. */
  static ConversionCase jump(ConvexScenario.Weighting weighting) {
    ConvexScenario steep =
        new ConvexScenario(
            2, ConvexFunction.Profile.LINEAR, 100, ConvexScenario.Jitter.RANDOM, 0, weighting, 0);
    return new ConversionCase(
        DomainChoice.interval(1), steep, ConversionCase.LearnerKind.FIXED_STEP, 0);
  }
}
