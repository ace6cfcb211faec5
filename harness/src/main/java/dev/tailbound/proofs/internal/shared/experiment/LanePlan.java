package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.internal.lanes.LaneMethod;
import dev.tailbound.proofs.internal.lanes.LaneSlope;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.proofs.internal.problem.StartedProblem;
import dev.tailbound.proofs.internal.problem.Tails;
import dev.tailbound.qual.Dual;
import java.util.Optional;

/**
 * A problem and a plan in the terms of the lanes.
 *
 * @param alwaysInLanes whether version 0.1.0 ran it in lanes too
 */
record LanePlan(StartedProblem problem, Shape shape, LaneMethod method, boolean alwaysInLanes) {
  /** Sixteen longer vectors at once would not stay in the cache. */
  private static final int LARGEST_DIMENSION = 256;

  static {
    // In our descriptor, even a static requirement would make javac warn every user.
    ModuleLayer.boot()
        .findModule("jdk.incubator.vector")
        .ifPresent(LanePlan.class.getModule()::addReads);
  }

  /** Returns nothing unless the shape, the noise and the norm are all built in. */
  static Optional<LanePlan> of(Problem problem, Plan plan, boolean clipsInL2) {
    if (!(problem instanceof StartedProblem builtIn
        && problem.objective() instanceof Separable sum
        && sum.curve() instanceof Shape shape
        && sum.dimension() <= LARGEST_DIMENSION
        && sum.norm().space().kernel().name().equals("simd"))) {
      return Optional.empty();
    }
    boolean euclidean = isEuclidean(sum.norm(), sum.dimension());
    Optional<NormLayout> layout =
        euclidean && sum.norm().directionError().omega() == 1
            ? Optional.of(NormLayout.lp(sum.dimension(), 2))
            : sum.layout();
    if (layout.isEmpty() || !layout.get().suitsLanes()) {
      return Optional.empty();
    }
    LaneMethod method =
        new LaneMethod(
            layout.get(),
            plan.settings(),
            clipsInL2,
            plan.planner().method() == Method.NIGT,
            plan.gradientShare(),
            plan.planner().weightDecay());
    boolean alwaysInLanes =
        euclidean
            && shape == Shape.LOG_SQUARE
            && problem instanceof AdditiveProblem
            && plan.asInThePaper();
    return Optional.of(new LanePlan(builtIn, shape, method, alwaysInLanes));
  }

  /** A Hilbert norm that is at most l_2, and agrees with it on the axes, is l_2. */
  private static boolean isEuclidean(Norm<double[]> norm, int dimension) {
    boolean euclidean =
        norm.dualSmoothness().equals(Optional.of(Smoothness.HILBERT))
            && norm.lpRadius(2, dimension).orElse(0) == 1;
    for (int i = 0; euclidean && i < dimension; i++) {
      double @Dual [] axis = new double @Dual [dimension];
      axis[i] = 1;
      euclidean = norm.dual(axis) == 1;
    }
    return euclidean;
  }

  /** Whether it has the bits that it had in version 0.1.0. */
  boolean asReleased() {
    return alwaysInLanes
        && problem instanceof AdditiveProblem additive
        && !Tails.transformedInLanes(additive.noise());
  }

  LaneSlope slope() {
    return switch (shape) {
      case COSINE -> LaneSlope.COSINE;
      case LOG_SQUARE -> LaneSlope.LOG_SQUARE;
      case RATIONAL -> LaneSlope.RATIONAL;
      case GAUSSIAN_WELL -> LaneSlope.GAUSSIAN_WELL;
      case LOG_COSH -> LaneSlope.LOG_COSH;
    };
  }
}
