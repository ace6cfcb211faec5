package dev.tailbound.core.internal;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;

/** What every run does besides its mathematics: count steps, refuse bad input, and save. */
public abstract class AbstractRun<V> implements Run<V> {
  protected final Space<V> space;
  protected final int dimension;
  private final String method;
  private long steps;

  /** The method's name is stored in checkpoints, and so must never change. */
  protected AbstractRun(String method, Space<V> space, @Primal V start) {
    this.method = method;
    this.space = space;
    this.dimension = dimensionOfStart(space, start);
  }

  /** Refuses a starting point that is empty or not finite. */
  public static <V> int dimensionOfStart(Space<V> space, @Primal V start) {
    int dimension = space.dimension(start);
    Require.atLeast("the length of the starting point", dimension, 1);
    for (int i = 0; i < dimension; i++) {
      if (!Double.isFinite(space.get(start, i))) {
        throw new IllegalArgumentException(
            "the starting point holds " + space.get(start, i) + " at index " + i);
      }
    }
    return dimension;
  }

  /** Takes step t, counted from 1. It must throw, if at all, before it changes any state. */
  protected abstract void advance(long t, @Dual V gradient);

  /** Visits the settings, and then all state that later steps or the accessors depend on. */
  protected abstract void visit(StateVisitor state);

  @Override
  public final void step(@Dual V gradient) {
    if (space.dimension(gradient) != dimension) {
      throw new IllegalArgumentException(
          "the gradient of step "
              + (steps + 1)
              + " has length "
              + space.dimension(gradient)
              + ", but the point has length "
              + dimension);
    }
    advance(steps + 1, gradient);
    steps++;
  }

  @Override
  public final long steps() {
    return steps;
  }

  @Override
  public final void save(Path file) throws IOException {
    Checkpoints.save(file, method, space, dimension, this::visitAll);
  }

  /** Overwrites the state of this run, which was started in the checkpoint's dimension. */
  public final void restore(Path file) throws IOException {
    Checkpoints.restore(file, method, space, this::visitAll);
  }

  private void visitAll(StateVisitor state) {
    steps = state.count("steps", steps);
    visit(state);
  }

  /** Refuses a gradient that holds NaN or an infinity. It is slow: call it on a suspect norm. */
  protected final void requireFinite(@Dual V gradient) {
    for (int i = 0; i < dimension; i++) {
      if (!Double.isFinite(space.get(gradient, i))) {
        throw new NonFiniteGradientException(steps + 1, i, space.get(gradient, i));
      }
    }
  }

  /** Returns η_t, refusing one that is negative or not finite. */
  public static double rate(Schedule schedule, long t) {
    double eta = schedule.rate(t);
    if (!(eta >= 0 && eta < Double.POSITIVE_INFINITY)) {
      throw new IllegalStateException("the schedule gave the rate " + eta + " for step " + t);
    }
    return eta;
  }
}
