package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Optimizer;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.internal.shared.method.ConversionChoices;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * One way of putting a user's learner to work.
 *
 * @param hinted whether the classic conversion passes hints on, which no named method does
 */
record ConversionUse(NamedMethod method, boolean hinted, ConvexScenario scenario)
    implements ConversionSetup.Method {
  static Arbitrary<ConversionUse> arbitrary() {
    return Combinators.combine(
            Arbitraries.<NamedMethod>of(NamedMethod.where(NamedMethod::isConversion)),
            Arbitraries.<Boolean>of(false, true),
            ConvexScenario.arbitrary(List.of(ConvexScenario.Weighting.values())))
        .<ConversionUse>as(
            (method, hinted, scenario) ->
                new ConversionUse(method, hinted && method == NamedMethod.AVERAGED, scenario));
  }

  <V> Conversion<V> of(Learner<V> learner, Weights weights) {
    double diameter = learner.domain().diameter();
    double scale = diameter > 0 && Double.isFinite(diameter) ? diameter / 4 : 1;
    return hinted
        ? Conversion.<V>averagedWithHints(learner, weights)
        : method.<V>convert(learner, weights, new ConversionChoices.Fixed(scale, 1, 1.5, 0.05));
  }

  @Override
  public <V> Optimizer<V> start(Learner<V> learner, Weights weights, @Primal V point) {
    return this.<V>of(learner, weights).start(point);
  }
}
