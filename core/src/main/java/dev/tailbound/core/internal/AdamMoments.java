package dev.tailbound.core.internal;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;

/** Adam's two running moments. It keeps √v, because the square of a float 3e20 is not a float. */
public final class AdamMoments<V> {
  /** The decay of each moment, and the ε below the quotient. */
  public record Decays(double beta1, double beta2, double epsilon) {
    public Decays {
      Require.decay("beta1", beta1);
      Require.decay("beta2", beta2);
      Require.positive("epsilon", epsilon);
    }
  }

  private final Space<V> space;
  private final Decays decays;
  private final @Dual V mean;
  private final @Dual V rootMeanSquare;
  private double meanBias = 1;
  private double rootBias = 1;

  public AdamMoments(Space<V> space, int dimension, Decays decays) {
    this.space = space;
    this.decays = decays;
    this.mean = space.zeros(dimension);
    this.rootMeanSquare = space.zeros(dimension);
  }

  /** Takes the finite gradient of step t. */
  public void update(long t, @Dual V gradient) {
    double beta1 = decays.beta1();
    double keep = Math.sqrt(decays.beta2());
    double take = Math.sqrt(1 - decays.beta2());
    for (int i = 0; i < space.dimension(mean); i++) {
      double g = space.get(gradient, i);
      space.set(mean, i, beta1 * space.get(mean, i) + (1 - beta1) * g);
      space.set(rootMeanSquare, i, Hypotenuse.of(keep * space.get(rootMeanSquare, i), take * g));
    }
    meanBias = 1 - Math.pow(beta1, (double) t);
    rootBias = Math.sqrt(1 - Math.pow(decays.beta2(), (double) t));
  }

  /** Returns m̂/(√v̂ + ε) at one index, as of the last update. */
  public double quotient(int index) {
    return space.get(mean, index)
        / (space.get(rootMeanSquare, index) + decays.epsilon() * rootBias)
        * (rootBias / meanBias);
  }

  public void visit(StateVisitor state) {
    state.setting("beta1", decays.beta1());
    state.setting("beta2", decays.beta2());
    state.setting("epsilon", decays.epsilon());
    state.vector("mean", space, mean);
    state.vector("root mean square", space, rootMeanSquare);
  }
}
