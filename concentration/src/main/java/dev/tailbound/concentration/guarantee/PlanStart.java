package dev.tailbound.concentration.guarantee;

import dev.tailbound.concentration.internal.StepRoundoff;
import dev.tailbound.core.DirectionError;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;

/** Starts a plan's run, and refuses a norm or a point that its guarantee cannot hold for. */
record PlanStart(Plan plan) {
  <V> MomentumRun<V> start(Norm<V> norm, @Primal V point) {
    ClipGeometry assumed = plan.planner().assumptions().clip();
    if (assumed.kind() == ClipGeometry.Kind.OTHER) {
      throw new IllegalArgumentException("this plan clips in a norm of its own; pass that too");
    }
    if (assumed.kind() == ClipGeometry.Kind.DUAL) {
      return start(norm, norm, point);
    }
    double ratio = ClipGeometry.ratioToEuclidean(norm, norm.space().dimension(point));
    Require.that(
        ratio <= assumed.ratio(),
        "the norm's lpRadius",
        ratio,
        "at most the " + assumed.ratio() + " assumed");
    return start(norm, Norm.euclidean(norm.space()), point);
  }

  <V> MomentumRun<V> start(Norm<V> norm, Norm<V> clipNorm, @Primal V point) {
    ClipGeometry assumed = plan.planner().assumptions().clip();
    double actual = ClipGeometry.smoothnessOf(clipNorm);
    Require.that(
        actual <= assumed.smoothness(),
        "the norm's C",
        actual,
        "at most the " + assumed.smoothness() + " of Assumptions.in");
    DirectionError error = norm.directionError();
    if (error.excess() != assumed.error().excess()
        || error.shortfall() > assumed.error().shortfall()) {
      throw new IllegalArgumentException(
          "the plan assumes " + assumed.error() + ", but the norm has " + error);
    }
    if (plan.planner().method() == Method.NIGT) {
      return ableToMove(norm, Nigt.of(norm, plan.settings()).withClipNorm(clipNorm).start(point));
    }
    if (plan.planner().weightDecay() > 0) {
      double radius = (1 + error.excess()) / plan.planner().weightDecay();
      double size = norm.primal(point);
      Require.that(
          size <= radius,
          "the norm of the start",
          size,
          "at most " + radius + " under this weight decay");
    }
    return ableToMove(
        norm,
        NormalizedSgd.of(norm, plan.settings())
            .withClipNorm(clipNorm)
            .withGradientShare(plan.gradientShare())
            .withWeightDecay(plan.planner().weightDecay())
            .start(point));
  }

  /** A run that cannot move would break its promise in silence. */
  private <V> MomentumRun<V> ableToMove(Norm<V> norm, MomentumRun<V> run) {
    Space<V> space = norm.space();
    int n = space.dimension(run.iterate());
    double entry = norm.lpRadius(Double.POSITIVE_INFINITY, n).orElse(Double.POSITIVE_INFINITY);
    // A hundredth covers the rounding of any direction, so that nothing which can move is refused.
    double reach = StepRoundoff.of(space, n).longestMove(1.01 * entry * plan.stepLength());
    @Primal V moved = space.zeros(1);
    for (int i = 0; i < n; i++) {
      double w = space.get(run.iterate(), i);
      // Numbers lie closer together on the side of 0.
      space.set(
          moved,
          0,
          w
              - Math.copySign(
                  reach + 1.01 * plan.eta() * plan.planner().weightDecay() * Math.abs(w), w));
      if (space.get(moved, 0) != w) {
        return run;
      }
    }
    throw new IllegalArgumentException(
        "in "
            + space.precision()
            + "s, a step of "
            + plan.eta()
            + " cannot change any entry of this start; "
            + (space.precision().equals("float") ? "use doubles, " : "")
            + "raise eta, or shift the parameters towards 0");
  }
}
