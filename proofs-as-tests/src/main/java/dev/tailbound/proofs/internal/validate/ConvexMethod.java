package dev.tailbound.proofs.internal.validate;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.util.Optional;

/** The conversions that a campaign can name, each of AdaGrad-norm. */
public enum ConvexMethod {
  AVERAGED("averaged", false),
  ANYTIME("anytime", false),
  OPTIMISTIC("optimistic", true),
  LOOK_AHEAD("look-ahead", true),
  ACCELERATED("accelerated", true),
  CLIPPED_ANYTIME("clipped-anytime", false);

  public static final String NAMES =
      "averaged, anytime, optimistic, look-ahead, accelerated or clipped-anytime";

  private final String label;

  /** Whether α_t = t, and not 1. */
  final boolean weighted;

  ConvexMethod(String label, boolean weighted) {
    this.label = label;
    this.weighted = weighted;
  }

  public static Optional<ConvexMethod> named(String name) {
    for (ConvexMethod method : values()) {
      if (method.label.equals(name)) {
        return Optional.of(method);
      }
    }
    return Optional.empty();
  }

  String claim() {
    return this == AVERAGED ? "online-to-batch" : label;
  }

  long rounds(long steps) {
    return this == LOOK_AHEAD ? (steps + 1) / 2 : steps;
  }

  Conversion<double[]> on(Domain<double[]> domain, GradientLaw law, double delta) {
    Learner<double[]> learner = Learner.adaGradNorm(domain);
    Weights weights = weighted ? Weights.linear() : Weights.uniform();
    return switch (this) {
      case AVERAGED -> Conversion.averaged(learner, weights);
      case ANYTIME -> Conversion.anytime(learner, weights);
      case OPTIMISTIC -> Conversion.optimistic(learner, weights);
      case LOOK_AHEAD -> Conversion.lookAhead(learner, weights);
      case ACCELERATED -> Conversion.accelerated(learner, weights);
      case CLIPPED_ANYTIME ->
          Conversion.clippedAnytime(learner, weights, law.gradientMoment(), law.moment(), delta);
    };
  }

  @Override
  public String toString() {
    return label;
  }
}
