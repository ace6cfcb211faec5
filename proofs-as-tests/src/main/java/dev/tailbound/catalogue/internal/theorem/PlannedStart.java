package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * {@link Plan#start} begins the very run that the plan's guarantee is about. It refuses a start
 * that no step can change, or that lies outside the ball of a weight decay, and no other.
 */
public final class PlannedStart {
  /** The norm in which gradients are clipped. */
  enum Clip {
    DUAL,
    EUCLIDEAN,
    OTHER
  }

  /** Algorithm 2 takes no share, decay or warm-up. */
  record Fed(GradientStream stream, Method method, Clip clip, double share, double decay) {}

  /**
   * Sign descent from (4w, w).
   *
   * @param reach how far a step moves w, in halves of the gap to the next number towards 0
   * @param filling the start's norm times the weight decay
   */
  record Start(double w, boolean single, double reach, double filling) {}

  private static final double ALPHA = 0.25;
  private static final double ETA = 0.125;

  private PlannedStart() {}

  public static Claim claim() {
    ClaimInfo info =
        ClaimInfo.holds(
                "planned-start", "a plan starts the run that it describes, if that can move")
            .by(CheckedBy.SHIPPED_CODE);
    return paths(info).and(starts(info));
  }

  private static Claim paths(ClaimInfo info) {
    return Claim.<Fed>forAll(
            info,
            Combinators.combine(
                    GradientStream.arbitrary(Reals.integers(2, 5), 4, GradientStream.Pattern.DENSE),
                    Arbitraries.<Method>of(Method.values()),
                    Arbitraries.<Clip>of(Clip.values()),
                    Arbitraries.<Double>of(0.0, 0.5),
                    Arbitraries.<Double>of(0.0, 0.25))
                .<Fed>as(Fed::new),
            (input, evidence) -> examinePath(input, input.clip, evidence))
        .cases(60)
        .mutant(
            "the clip is always in l_2",
            (input, evidence) -> examinePath(input, Clip.EUCLIDEAN, evidence));
  }

  private static void examinePath(Fed input, Clip stated, Evidence evidence) {
    Space<double[]> space = Space.doubles(evidence.kernel());
    int n = input.stream.dimension();
    Norm<double[]> norm = Norm.lp(space, 1.5);
    Norm<double[]> other = Norm.lp(space, 1.25);
    Assumptions plain = Assumptions.of(1.5, 0.125, 1, 1).withHessianLipschitz(1);
    Assumptions given =
        switch (input.clip) {
          case DUAL -> plain.in(norm);
          case EUCLIDEAN -> plain.clippedInL2(norm, n, 0.125);
          case OTHER -> plain.clippedIn(norm, other, n, 0.125);
        };
    Norm<double[]> clipNorm =
        switch (stated) {
          case DUAL -> norm;
          case EUCLIDEAN -> Norm.euclidean(space);
          case OTHER -> other;
        };
    Planner planner = Planner.of(input.method, given, 0.05);
    Plan plan;
    Algorithm<double[]> described;
    if (input.method == Method.NIGT) {
      plan = planner.withRates(4, ALPHA, ETA);
      described =
          Nigt.of(norm, Settings.ofAlpha(Schedule.constant(ETA), ALPHA, plan.tau()))
              .withClipNorm(clipNorm);
    } else {
      plan =
          planner
              .withGradientShare(input.share)
              .withWeightDecay(input.decay)
              .withRates(4, ALPHA, ETA)
              .withSchedule(Schedule.constant(1).warmUp(2));
      described =
          NormalizedSgd.of(
                  norm, Settings.ofAlpha(Schedule.constant(ETA).warmUp(2), ALPHA, plan.tau()))
              .withClipNorm(clipNorm)
              .withGradientShare(input.share)
              .withWeightDecay(input.decay);
    }
    double @Primal [] start = input.stream.point();
    Run<double[]> run =
        input.clip == Clip.OTHER ? plan.start(norm, other, start) : plan.start(norm, start);
    Run<double[]> due = described.start(start);
    for (double @Dual [] g : input.stream.gradients()) {
      run.step(g);
      due.step(g);
      String rule = "the planned run = the method with the plan's α, η_t, τ, ζ, λ and clip";
      Entries.equal(evidence.at(due.steps()), rule, run.query(), due.query(), 0);
    }
  }

  private static Claim starts(ClaimInfo info) {
    return Claim.<Start>forAll(
            info,
            Combinators.combine(
                    Combinators.combine(
                            Arbitraries.<Double>of(1.0, -1.0, 1.5, -1.75), Reals.integers(-9, 9))
                        .<Double>as((fraction, exponent) -> Math.scalb(fraction, exponent)),
                    Arbitraries.<Boolean>of(false, true),
                    // A plan gives a step the benefit of a hundredth, so between these it may
                    // accept.
                    Arbitraries.<Double>of(0.98, 1.001),
                    Arbitraries.<Double>of(0.0, 0.0, 0.5, 0.99, 1.01))
                .<Start>as(Start::new),
            accepting(start -> start.reach > 1 && start.filling <= 1))
        .cases(100)
        .mutant(
            "a decay does not help a step to move",
            accepting(start -> start.reach > 1 + start.filling / 4))
        .mutant("a start may lie outside the ball", accepting(start -> start.reach > 1));
  }

  private static Claim.Check<Start> accepting(Predicate<Start> due) {
    return (input, evidence) ->
        evidence.equal(
            "a start is accepted exactly if it can move, and ‖w_1‖ ≤ 1/λ",
            accepts(input, Magnitudes.space(input.single, evidence.kernel())) ? 1 : 0,
            due.test(input) ? 1 : 0,
            0);
  }

  private static <V> boolean accepts(Start input, Space<V> space) {
    double size = Math.abs(input.w);
    double gap = size - (input.single ? Math.nextDown((float) size) : Math.nextDown(size));
    double decay = input.filling / (4 * size);
    Norm<V> signs = Norm.<V>lp(space, Double.POSITIVE_INFINITY);
    Plan plan =
        Planner.of(Method.NSGD, Assumptions.of(2, 1, 1, 1).clippedInL2(signs, 2, 1), 0.05)
            .withWeightDecay(decay)
            .withRates(4, ALPHA, input.reach * gap / 2 / (1 + decay * size));
    try {
      plan.<V>start(signs, space.of(4 * input.w, input.w));
      return true;
    } catch (IllegalArgumentException refusal) {
      return false;
    }
  }
}
