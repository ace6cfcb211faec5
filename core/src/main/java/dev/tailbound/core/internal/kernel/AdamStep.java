package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;

/** Adam's step as a job over chunks, with its operands. It is reused, so that none allocates. */
public final class AdamStep<V> implements Job {
  /** Stands for the point, when only the moments are to change. */
  public final @Fresh V nothing;

  private final Loops<V> loops;
  final double meanShare;
  final double squareShare;
  final @AnySide V mean;
  final @AnySide V root;
  @AnySide V gradient;
  @AnySide V w;
  double factor;
  double decay;
  double rate;
  double epsilon;

  public AdamStep(
      Loops<V> loops, double meanShare, double squareShare, @AnySide V mean, @AnySide V root) {
    this.loops = loops;
    this.meanShare = meanShare;
    this.squareShare = squareShare;
    this.mean = mean;
    this.root = root;
    this.nothing = loops.zeros(0);
    this.gradient = nothing;
    this.w = nothing;
  }

  /**
   * Becomes the step that mixes factor·g into the mean, and its square into the root's, and then
   * sets w = w − (decay·w + rate·mean/(root + ε)). No square may overflow.
   */
  public AdamStep<V> of(
      @AnySide V gradient, double factor, @AnySide V w, double decay, double rate, double epsilon) {
    this.gradient = gradient;
    this.factor = factor;
    this.w = w;
    this.decay = decay;
    this.rate = rate;
    this.epsilon = epsilon;
    return this;
  }

  @Override
  public void release() {
    gradient = nothing;
  }

  @Override
  public double over(int chunk) {
    int from = Math.max(0, chunk * Loops.CHUNK);
    int to = from + Math.min(Loops.CHUNK, loops.length(mean) - from);
    if (loops.length(w) > 0) {
      loops.adamStep(this, from, to);
    } else {
      loops.blend(mean, meanShare, gradient, meanShare * factor, from, to);
      loops.blendSquares(root, squareShare, gradient, factor, from, to);
    }
    return 0;
  }
}
