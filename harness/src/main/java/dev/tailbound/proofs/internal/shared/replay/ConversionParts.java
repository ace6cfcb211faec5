package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.shared.method.ConversionChoices;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a conversion is built from.
 *
 * @param eta the learner's step size, or NaN if it has none
 */
public record ConversionParts(
    NamedMethod method,
    Learner<double[]> learner,
    Weights weights,
    ConversionChoices choices,
    double eta) {
  /** Whether another η_t is the same as a gradient that is scaled by η_t/η. */
  public boolean followsRate() {
    return !Double.isNaN(eta)
        && List.of(NamedMethod.AVERAGED, NamedMethod.ANYTIME, NamedMethod.SCHEDULE_FREE)
            .contains(method);
  }

  /** Whether the learner and the weights are all that it takes. */
  public boolean needsNoMore() {
    return Stream.of(Setting.INTERPOLATION, Setting.FIRST_SUM, Setting.TAU).noneMatch(method::uses);
  }

  public ConversionParts with(NamedMethod other, Weights otherWeights) {
    return new ConversionParts(other, learner, otherWeights, choices, eta);
  }

  Conversion<double[]> build(double interpolation) {
    return method == NamedMethod.SCHEDULE_FREE
        ? Conversion.<double[]>scheduleFree(learner, weights, interpolation)
        : method.<double[]>convert(learner, weights, choices);
  }
}
