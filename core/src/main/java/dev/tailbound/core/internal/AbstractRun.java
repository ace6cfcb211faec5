package dev.tailbound.core.internal;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.core.StateVisitor;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.AtomicFile;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Function;

/** What every run does besides its mathematics: count steps, refuse bad input, and save. */
public abstract class AbstractRun<V> implements Run<V> {
  protected final Space<V> space;
  protected final int dimension;
  private final String method;
  private long steps;
  private @Dual V spare;

  /** The method's name is stored in checkpoints, and so must never change. */
  protected AbstractRun(String method, Space<V> space, @Primal V start) {
    this.method = method;
    this.space = space;
    this.dimension = dimensionOfStart(space, start);
    this.spare = space.zeros(0);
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

  /** Starts a run in the checkpoint's dimension, and overwrites its state with the saved one. */
  public static <V, R extends AbstractRun<V>> R resume(
      Path file, Space<V> space, Function<@Primal V, R> starter) throws IOException {
    @Primal V origin = Checkpoints.origin(file, space);
    R run;
    try {
      run = starter.apply(origin);
    } catch (IllegalArgumentException e) {
      throw Checkpoints.refusal(file, String.valueOf(e.getMessage()));
    }
    run.restore(file);
    return run;
  }

  /** Measures for step t, counted from 1, and refuses it if it must. It changes no state. */
  protected void prepare(long t, @Dual V gradient) {}

  /** Takes the step just prepared. It must throw, if at all, before it changes any state. */
  protected abstract void advance(long t, @Dual V gradient);

  /** Visits the settings, and then all state that later steps or the accessors depend on. */
  protected abstract void visit(StateVisitor state);

  @Override
  public final void step(@Dual V gradient) {
    prepareStep(gradient);
    finishStep(gradient);
  }

  /** The half of a step that changes nothing, so that several runs can refuse a step together. */
  public final void prepareStep(@Dual V gradient) {
    if (space.dimension(gradient) != dimension) {
      throw new IllegalArgumentException(
          "the gradient of step "
              + (steps + 1)
              + " has length "
              + space.dimension(gradient)
              + ", but the point has length "
              + dimension);
    }
    prepare(steps + 1, gradient);
  }

  public final void finishStep(@Dual V gradient) {
    advance(steps + 1, gradient);
    steps++;
  }

  @Override
  public final long steps() {
    return steps;
  }

  @Override
  public final void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  @Override
  public final void save(OutputStream out) throws IOException {
    Checkpoints.save(out, method, space, dimension, this::visitAll);
  }

  /** Overwrites the state of this run, which was started in the checkpoint's dimension. */
  public final void restore(Path file) throws IOException {
    Checkpoints.restore(file, method, space, this::visitAll);
  }

  /** Visits the method's name and then its state, for a run that is part of another. */
  public final void visitAsPart(StateVisitor state) {
    state.setting("method", method);
    visitAll(state);
  }

  private void visitAll(StateVisitor state) {
    steps = state.count("steps", steps);
    visit(state);
  }

  /** Returns the gradient, or a copy if it is a lent array that the step writes before it reads. */
  protected final @Dual V apartFrom(@AnySide V written, @Dual V gradient) {
    if (gradient != written) {
      return gradient;
    }
    if (space.dimension(spare) == 0) {
      spare = space.zeros(dimension);
    }
    space.setDual(spare, 1, gradient);
    return spare;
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
