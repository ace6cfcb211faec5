package dev.tailbound.core;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.util.ArrayList;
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

  /** The methods with blocks, a second norm or a clip of the whole, on 67 entries. */
  static <V> List<Algorithm<V>> composite(Space<V> space, Settings settings) {
    Schedule schedule = settings.schedule();
    List<MatrixShape> shapes =
        List.of(new MatrixShape(4, 9), new MatrixShape(8, 3), MatrixShape.row(7));
    Norm<V> blocks =
        Norm.blocks(
            List.of(
                new Norm.Block<>(36, Norm.schatten(space, shapes.get(0), 1.5), 2),
                new Norm.Block<>(24, Norm.spectral(space, shapes.get(1)), 0.5),
                new Norm.Block<>(7, Norm.lp(space, 1.6), 1)),
            1.5);
    Norm<V> iterated = NewtonSchulz.convergent(4).applyTo(blocks);
    Learner<V> learner = Learner.fixedStep(Domain.whole(space), 0.1);
    List<Algorithm<V>> grouped =
        List.of(
            Muon.of(space, shapes.subList(0, 1), settings),
            Adam.of(space, schedule).withWeightDecay(0.01),
            Conversion.scheduleFree(learner, Weights.uniform(), 0.9));
    return List.of(
        Muon.of(space, shapes, settings),
        Scion.of(space, shapes, settings),
        Lion.of(space, settings, settings.beta() / 2).withWeightDecay(0.1),
        NormalizedSgd.of(blocks, settings).withNesterov(),
        Nigt.of(iterated, settings).withClipNorm(Norm.euclidean(space)),
        Adam.of(space, schedule).withWeightDecay(0.1).withClip(settings.tau()),
        Lamb.of(space, schedule, new int[] {60, 7}).withClip(settings.tau()),
        BlockGroups.of(new int[] {20, 24, 16, 7}, new int[] {0, 1, 0, 2}, grouped)
            .withClip(settings.tau()));
  }

  /** Returns {@link #all} in each l_a, and then the {@link #composite} ones. */
  static <V> List<Algorithm<V>> every(Space<V> space, Settings settings, double... exponents) {
    List<Algorithm<V>> methods = new ArrayList<>();
    for (double a : exponents) {
      methods.addAll(all(Norm.lp(space, a), settings));
    }
    methods.addAll(composite(space, settings));
    return methods;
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
      state.add(inner.momentumNorm()).add(inner.alignment());
    }
    return state.add(run.gradientNorm()).add(run.clipFactor()).build().toArray();
  }
}
