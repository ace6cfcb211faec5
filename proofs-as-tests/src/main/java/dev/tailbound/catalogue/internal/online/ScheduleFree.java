package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.reference.Vectors;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * The schedule-free conversion takes g_t at y_t = (1 − B)·w_t + B·x_t, and for every B in [0, 1]
 * has all the bounds of {@link AnytimeConversion}.
 *
 * <p>Source: Defazio et al. (2024), Theorem 2. A linear F attains the pathwise bound.
 */
public final class ScheduleFree {
  public static final ClaimInfo INFO =
      ClaimInfo.holds(
              "schedule-free",
              "the average's gap is at most R_T/A_T, wherever between w_t and x_t gradients are taken")
          .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW)
          .provedAs("schedule_free", "");

  private static final double[] INTERPOLATIONS = {0.9, 0, 1, 0.5, 0.01, 0.3, 0.999};

  private ScheduleFree() {}

  public static PropertyClaim<ConversionCase> claim() {
    return ConversionCase.claim(
            INFO,
            ConversionCase.any(),
            takenAt(b -> b),
            OnlineMistake.GRADIENT_AT_ANSWER,
            OnlineMistake.LAST_POINT,
            OnlineMistake.NO_NOISE_TERM,
            OnlineMistake.LATE_WEIGHTS)
        .tightAt(ConversionCase.downhill(9, ConvexScenario.Weighting.UNEVEN))
        .including(
            List.of(
                ConversionCase.enumerated(4, 0.1, ConvexScenario.Weighting.UNIFORM),
                ConversionCase.enumerated(4, 30, ConvexScenario.Weighting.UNIFORM)))
        .mutant("1 − B for B", takenAt(b -> 1 - b))
        .understated(ConversionRules.PATHWISE, 0.99);
  }

  private static Claim.Check<ConversionCase> takenAt(DoubleUnaryOperator given) {
    return (input, evidence) -> {
      double b = INTERPOLATIONS[Math.floorMod(input.scenario().seed(), INTERPOLATIONS.length)];
      OnlineMistake.Factory conversion =
          new OnlineMistake.Factory() {
            @Override
            public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
              return Conversion.<V>scheduleFree(learner, weights, given.applyAsDouble(b));
            }
          };
      ConversionSetup<?> setup = input.setup(evidence.kernel(), conversion);
      ConversionRules.examine(input, setup, evidence);
      for (Round round : input.path(setup)) {
        evidence
            .at(round.t())
            .equal(
                "y_t = (1 − B)·w_t + B·x_t",
                Vectors.distance(
                    round.query(), Vectors.points(1 - b, round.w(), b, round.answer())),
                0,
                setup.region().rounding()
                    * (Vectors.norm(round.w()) + Vectors.norm(round.answer())));
      }
    };
  }
}
