package dev.tailbound.core.internal;

import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.checkpoint.AddedEntries;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.internal.kernel.AdamStep;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * Adam's two running moments. It keeps √v, because the square of a float 3e20 is not a float. Where
 * squares do fit, it takes the kernel's loops, and otherwise a slow one in a wider range.
 */
public final class AdamMoments<V> {
  /** The decay of each moment, and the ε below the quotient. */
  public record Decays(double beta1, double beta2, double epsilon) {
    public Decays {
      Require.decay("beta1", beta1);
      Require.decay("beta2", beta2);
      Require.positive("epsilon", epsilon);
    }
  }

  /** Far more than a step's rounding, so that a bound stays a bound. */
  private static final double MARGIN = 1 + 0x1p-16;

  private final Space<V> space;
  private final Sweeps<V> sweeps;
  private final Precision precision;
  private final Decays decays;
  private final @Dual V mean;
  private final @Dual V rootMeanSquare;
  private final double keep;
  private final double take;
  private final AdamStep<V> fused;
  private double meanBias = 1;
  private double rootBias = 1;

  /** A run from a checkpoint of version 1 keeps the loop that it had, and so its bits. */
  private boolean alwaysWide;

  /**
   * At least every entry of both. It is measured at the first step, after any checkpoint is read.
   */
  private double bound = Double.POSITIVE_INFINITY;

  public AdamMoments(Space<V> space, Sweeps<V> sweeps, int dimension, Decays decays) {
    this.space = space;
    this.sweeps = sweeps;
    this.precision = sweeps.precision();
    this.decays = decays;
    this.keep = Math.sqrt(decays.beta2());
    this.take = Math.sqrt(1 - decays.beta2());
    this.mean = space.zeros(dimension);
    this.rootMeanSquare = space.zeros(dimension);
    this.fused =
        new AdamStep<V>(
            sweeps.loops(), 1 - decays.beta1(), 1 - decays.beta2(), mean, rootMeanSquare);
  }

  /** Takes the finite gradient of step t, which the clip has accepted. */
  public void update(long t, @Dual V gradient, GradientClip<V> clip) {
    descend(t, gradient, clip, fused.nothing, 0, 0);
  }

  /** Updates, and sets w = w − η·(quotient + λ·w), in one pass where it can. */
  public void descend(
      long t, @Dual V gradient, GradientClip<V> clip, @Primal V w, double eta, double lambda) {
    meanBias = meanBias(t);
    rootBias = rootBias(t);
    double a = eta * (rootBias / meanBias);
    double epsilon = decays.epsilon() * rootBias;
    boolean fits =
        !alwaysWide
            && squaresFit(clip.clippedNorm(), epsilon)
            && precision.holds(clip.factor() * (1 - decays.beta1()))
            && (a == 0 || precision.holds(a));
    bound = Math.max(bound, clip.clippedNorm()) * MARGIN;
    if (fits) {
      sweeps.overChunks(
          fused.of(gradient, clip.factor(), w, eta * lambda, a, epsilon), sweeps.length(mean));

      return;
    }
    for (int i = 0; i < space.dimension(mean); i++) {
      double g = clip.clippedAt(gradient, i);
      space.set(mean, i, nextMean(i, g));
      space.set(rootMeanSquare, i, nextRoot(i, g));
    }
    for (int i = 0; i < space.dimension(w); i++) {
      double old = space.get(w, i);
      space.set(w, i, old - eta * (quotient(i) + lambda * old));
    }
  }

  /**
   * Whether no square or quotient overflows, and what underflows is lost in the rounding of ε. The
   * bound only saves a measurement, so a resumed run decides alike.
   */
  private boolean squaresFit(double gradientNorm, double epsilon) {
    double limit = Math.sqrt(precision.maxValue()) / 4;
    double lost = 2 * Math.sqrt(precision.minNormal()) * Math.sqrt(precision.unitRoundoff()) / take;
    if (bound > limit) {
      bound = largestEntry();
    }
    return Math.max(bound, gradientNorm) <= limit
        && lost <= precision.unitRoundoff() * epsilon
        && epsilon <= limit;
  }

  private double largestEntry() {
    return Math.max(sweeps.maxAbs(mean), sweeps.maxAbs(rootMeanSquare));
  }

  /** Returns m̂/(√v̂ + ε) at one index, as of the last update. */
  public double quotient(int index) {
    return quotient(space.get(mean, index), space.get(rootMeanSquare, index), meanBias, rootBias);
  }

  /** Bounds the quotients after an update with a gradient of this norm, as if v were 0. */
  public double roughQuotientBound(double norm) {
    if (!(bound < 0x1p40)) {
      bound = largestEntry();
    }
    return (bound + norm) / (1 - decays.beta1()) / decays.epsilon();
  }

  /** Returns the largest size that a quotient would have after the update, and changes nothing. */
  public double largestNextQuotient(long t, @Dual V gradient, GradientClip<V> clip) {
    double ofMean = meanBias(t);
    double ofRoot = rootBias(t);
    double largest = 0;
    for (int i = 0; i < space.dimension(mean); i++) {
      double g = clip.clippedAt(gradient, i);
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
    alwaysWide = AddedEntries.scalar(state, "always wide", alwaysWide ? 1 : 0, 1) != 0;
    state.vector("mean", space, mean);
    state.vector("root mean square", space, rootMeanSquare);
  }
}
