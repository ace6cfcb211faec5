package dev.tailbound.proofs.internal.shared.method;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;

/** The settings that some conversions need beside a learner and weights. */
public interface ConversionChoices {
  /** Returns the scale of the accelerated method's gradient steps. */
  double stepScale();

  /** Returns the start of its sum of squares. */
  double firstSum();

  /** Returns the anytime conversion with the chosen clip level. */
  <V> Conversion<V> clipped(Learner<V> learner, Weights weights);

  /** Settings with z_0 = 1, and the clip level that grows as the guarantee needs. */
  record Fixed(double stepScale, double momentBound, double moment, double delta)
      implements ConversionChoices {
    @Override
    public double firstSum() {
      return 1;
    }

    @Override
    public <V> Conversion<V> clipped(Learner<V> learner, Weights weights) {
      return Conversion.<V>clippedAnytime(learner, weights, momentBound, moment, delta);
    }
  }
}
