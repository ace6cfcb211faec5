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
  private final double keep;
  private final double take;
  private double meanBias = 1;
  private double rootBias = 1;

  /** At least every |m_i|. It is measured at the first step, after any checkpoint has been read. */
  private double meanBound = Double.POSITIVE_INFINITY;

  public AdamMoments(Space<V> space, int dimension, Decays decays) {
    this.space = space;
    this.decays = decays;
    this.keep = Math.sqrt(decays.beta2());
    this.take = Math.sqrt(1 - decays.beta2());
    this.mean = space.zeros(dimension);
    this.rootMeanSquare = space.zeros(dimension);
  }

  /** Takes the finite gradient of step t, with its l_2 norm. */
  public void update(long t, @Dual V gradient, double norm) {
    for (int i = 0; i < space.dimension(mean); i++) {
      double g = space.get(gradient, i);
      space.set(mean, i, nextMean(i, g));
      space.set(rootMeanSquare, i, nextRoot(i, g));
    }
    meanBias = meanBias(t);
    rootBias = rootBias(t);
    meanBound = Math.max(decays.beta1() * meanBound + norm, Double.MIN_NORMAL);
  }

  /** Returns m̂/(√v̂ + ε) at one index, as of the last update. */
  public double quotient(int index) {
    return quotient(space.get(mean, index), space.get(rootMeanSquare, index), meanBias, rootBias);
  }

  /** Bounds the quotients after an update with a gradient of this norm, as if v were 0. */
  public double roughQuotientBound(double norm) {
    if (meanBound == Double.POSITIVE_INFINITY) {
      meanBound = space.euclideanNorm(mean);
    }
    return (meanBound + norm) / (1 - decays.beta1()) / decays.epsilon();
  }

  /** Returns the largest size that a quotient would have after the update, and changes nothing. */
  public double largestNextQuotient(long t, @Dual V gradient) {
    double ofMean = meanBias(t);
    double ofRoot = rootBias(t);
    double largest = 0;
    for (int i = 0; i < space.dimension(mean); i++) {
      double g = space.get(gradient, i);
      largest =
          Math.max(largest, Math.abs(quotient(nextMean(i, g), nextRoot(i, g), ofMean, ofRoot)));
    }
    return largest;
  }

  private double nextMean(int index, double g) {
    return decays.beta1() * space.get(mean, index) + (1 - decays.beta1()) * g;
  }

  private double nextRoot(int index, double g) {
    return Hypotenuse.of(keep * space.get(rootMeanSquare, index), take * g);
  }

  private double meanBias(long t) {
    return 1 - Math.pow(decays.beta1(), (double) t);
  }

  private double rootBias(long t) {
    return Math.sqrt(1 - Math.pow(decays.beta2(), (double) t));
  }

  private double quotient(double m, double root, double ofMean, double ofRoot) {
    return m / (root + decays.epsilon() * ofRoot) * (ofRoot / ofMean);
  }

  public void visit(StateVisitor state) {
    state.setting("beta1", decays.beta1());
    state.setting("beta2", decays.beta2());
    state.setting("epsilon", decays.epsilon());
    state.vector("mean", space, mean);
    state.vector("root mean square", space, rootMeanSquare);
  }
}
