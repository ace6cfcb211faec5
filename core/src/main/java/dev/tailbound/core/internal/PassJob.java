package dev.tailbound.core.internal;

import dev.tailbound.core.internal.kernel.Job;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.qual.AnySide;

/** A {@link Pass} with its operands, for other threads. It is reused, so that none allocates. */
final class PassJob<V> implements Job {
  private final Loops<V> loops;
  private final @AnySide V nothing;
  private Pass pass = Pass.SUM_SQUARES;
  private @AnySide V x;
  private @AnySide V y;
  private @AnySide V z;
  private double a;
  private double b;

  PassJob(Loops<V> loops) {
    this.loops = loops;
    this.nothing = loops.zeros(0);
    this.x = nothing;
    this.y = nothing;
    this.z = nothing;
  }

  PassJob<V> of(Pass pass, @AnySide V x, @AnySide V y, @AnySide V z, double a, double b) {
    this.pass = pass;
    this.x = x;
    this.y = y;
    this.z = z;
    this.a = a;
    this.b = b;
    return this;
  }

  @Override
  public void release() {
    of(pass, nothing, nothing, nothing, 0, 0);
  }

  @Override
  public double over(int chunk) {
    return pass.overChunk(loops, x, y, z, a, b, chunk);
  }
}
