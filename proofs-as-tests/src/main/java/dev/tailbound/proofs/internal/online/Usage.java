package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** One way of putting a user's learner to work. */
record Usage(Kind kind, Episode episode) implements Trial.Method {
  enum Kind {
    ANYTIME,
    AVERAGED,
    AVERAGED_WITH_HINTS,
    OPTIMISTIC,
    LOOK_AHEAD,
    ACCELERATED,
    CLIPPED_ANYTIME
  }

  static Arbitrary<Usage> arbitrary() {
    return Combinators.combine(
            Arbitraries.<Kind>of(List.of(Kind.values())),
            Episode.arbitrary(ConversionClaim.ANY_WEIGHTS))
        .<Usage>as(Usage::new);
  }

  boolean queriesAverage() {
    return kind != Kind.AVERAGED && kind != Kind.AVERAGED_WITH_HINTS;
  }

  @Override
  public <V> Conversion<V> of(Learner<V> learner, Weights weights) {
    double diameter = learner.domain().diameter();
    return switch (kind) {
      case ANYTIME -> Conversion.<V>anytime(learner, weights);
      case AVERAGED -> Conversion.<V>averaged(learner, weights);
      case AVERAGED_WITH_HINTS -> Conversion.<V>averagedWithHints(learner, weights);
      case OPTIMISTIC -> Conversion.<V>optimistic(learner, weights);
      case LOOK_AHEAD -> Conversion.<V>lookAhead(learner, weights);
      case ACCELERATED ->
          Conversion.<V>accelerated(
              learner, weights, diameter > 0 && Double.isFinite(diameter) ? diameter / 4 : 1, 1);
      case CLIPPED_ANYTIME -> Conversion.<V>clippedAnytime(learner, weights, 1, 1.5, 0.05);
    };
  }
}
