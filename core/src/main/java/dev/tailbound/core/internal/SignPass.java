package dev.tailbound.core.internal;

import dev.tailbound.core.internal.kernel.Job;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.core.internal.kernel.SignStep;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * A step of Algorithm 1 in l_∞ in one pass over memory. The sign needs no norm, so each block can
 * be mixed and moved while it is in the cache.
 */
public final class SignPass<V> implements Job {
  private final Sweeps<V> sweeps;
  private final SignStep<V> step;
  private final @Dual V m;
  private @Dual V gradient;
  private double alpha;
  private double weight;

  public SignPass(Sweeps<V> sweeps, @Primal V w, @Dual V m) {
    this.sweeps = sweeps;
    this.step = new SignStep<V>(w, m, m);
    this.m = m;
    this.gradient = m;
  }

  /** Whether the gradient is so far above underflow that u cannot have decayed away. */
  public boolean admits(GradientClip<V> clip, double alpha, double zeta, double eta) {
    Precision precision = sweeps.precision();
    double added = alpha * clip.clippedNorm();
    double factor = clip.nextFactor();
    return precision.trusts(added * added)
        && precision.holds(alpha * factor)
        && (zeta == 0 || precision.holds(zeta * factor))
        && precision.holds(eta);
  }

  /** Mixes the gradient that the clip has accepted into m, moves w, and returns Σ |u|. */
  public double run(
      @Dual V g, GradientClip<V> clip, double alpha, double zeta, double decay, double eta) {
    this.gradient = g;
    this.alpha = alpha;
    this.weight = alpha * clip.factor();
    step.set(g, zeta, zeta * clip.factor(), decay, eta);
    return sweeps.overChunks(this, sweeps.length(m));
  }

  @Override
  public void release() {
    gradient = m;
    step.set(m, 0, 0, 0, 0);
  }

  @Override
  public double over(int chunk) {
    double sum = 0;
    for (int from = chunk * Loops.CHUNK, end = Pass.end(chunk, sweeps.length(m)), to;
        from < end;
        from = to) {
      to = from + Math.min(Loops.BLOCK, end - from);
      sweeps.loops().blend(m, alpha, gradient, weight, from, to);
      sum += sweeps.loops().signStep(step, from, to);
    }
    return sum;
  }
}
