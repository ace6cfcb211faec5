package dev.tailbound.core;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/** The methods of this package, and what tests do with a run of any of them. */
final class Methods {
  private Methods() {}

  static <V> List<Algorithm<V>> normalised(Norm<V> norm, Settings settings) {
    return List.of(NormalizedSgd.of(norm, settings), Nigt.of(norm, settings));
  }

  /** In the order nsgd, nigt, sgd, adam. */
  static <V> List<Algorithm<V>> all(Norm<V> norm, Settings settings) {
    return List.of(
        NormalizedSgd.of(norm, settings),
        Nigt.of(norm, settings),
        Sgd.clipped(norm.space(), settings),
        Adam.of(norm.space(), settings.schedule()));
  }

  /** Steps with exact gradients of (w₁² + 2w₂²)/2, and returns the iterate. */
  static <V> double[] descendBowl(Space<V> space, Run<V> run, int steps) {
    for (int t = 0; t < steps; t++) {
      run.step(space.of(space.get(run.query(), 0), 2 * space.get(run.query(), 1)));
    }
    return space.toDoubles(run.iterate());
  }

  /** Returns every number that the run shows. */
  static <V> double[] visibleState(Space<V> space, Run<V> run) {
    DoubleStream.Builder state = DoubleStream.builder().add((double) run.steps());
    Arrays.stream(space.toDoubles(run.iterate())).forEach(state);
    Arrays.stream(space.toDoubles(run.query())).forEach(state);
    if (run instanceof MomentumRun<V> inner) {
      Arrays.stream(space.toDoubles(inner.momentum())).forEach(state);
      state.add(inner.momentumNorm()).add(inner.gradientNorm()).add(inner.clipFactor());
    }
    return state.build().toArray();
  }
}
