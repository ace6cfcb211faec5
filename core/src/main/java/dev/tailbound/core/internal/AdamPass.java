package dev.tailbound.core.internal;

import dev.tailbound.core.internal.kernel.Job;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;

/**
 * Adam's step in one pass over memory: each block takes all three loops while it is in the cache.
 */
final class AdamPass<V> implements Job {
  /** Stands for the point, when only the moments are to change. */
  final @Fresh V nothing;

  private final Loops<V> loops;
  private final double meanShare;
  private final double squareShare;
  private final @Dual V mean;
  private final @Dual V root;
  private @Dual V gradient;
  private @Primal V w;
  private double factor;
  private double decay;
  private double rate;
  private double epsilon;

  AdamPass(Loops<V> loops, double meanShare, double squareShare, @Dual V mean, @Dual V root) {
    this.loops = loops;
    this.meanShare = meanShare;
    this.squareShare = squareShare;
    this.mean = mean;
    this.root = root;
    this.nothing = loops.zeros(0);
    this.gradient = nothing;
    this.w = nothing;
  }

  AdamPass<V> of(
      @Dual V gradient, double factor, @Primal V w, double decay, double rate, double epsilon) {
    this.gradient = gradient;
    this.factor = factor;
    this.w = w;
    this.decay = decay;
    this.rate = rate;
    this.epsilon = epsilon;
    return this;
  }

  /** Lets go of the caller's array. */
  void release() {
    gradient = nothing;
  }

  @Override
  public double over(int chunk) {
    for (int from = chunk * Loops.CHUNK, end = Pass.end(chunk, loops.length(mean)), to;
        from < end;
        from = to) {
      to = from + Math.min(Loops.BLOCK, end - from);
      loops.blend(mean, meanShare, gradient, meanShare * factor, from, to);
      loops.blendSquares(root, squareShare, gradient, factor, from, to);
      if (loops.length(w) > 0) {
        loops.addQuotients(w, decay, rate, mean, root, epsilon, from, to);
      }
    }
    return 0;
  }
}
