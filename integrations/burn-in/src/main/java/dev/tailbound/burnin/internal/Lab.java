package dev.tailbound.burnin.internal;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** Trains single runs, each from its last checkpoint. */
record Lab(Corpus text, Design design, Space<float[]> space) {
  private static final int POINTS = 15;
  private static final int SEQUENCES_PER_POINT = 512;
  private static final int SEQUENCES_AT_THE_END = 8192;

  Network network(Cell cell) {
    Schedule schedule = cell.opening().schedule(design, cell.rate());
    return new Network(
        text, design, cell, layout -> cell.method().algorithm(space, design, schedule, layout));
  }

  /** Takes the run to its end, and tells the listener of each step. */
  TrainingCurve train(Cell cell, Results results, LongConsumer listener) throws IOException {
    Path checkpoint = results.checkpoint(cell);
    List<TrainingCurve.Point> points = new ArrayList<>();
    TrainingCurve.Status status = TrainingCurve.Status.RUNNING;
    try (Network network = network(cell)) {
      Optional<TrainingCurve> earlier = results.curve(cell);
      if (earlier.isPresent() && Files.exists(checkpoint)) {
        network.optimizer().resume(checkpoint);
        points.addAll(earlier.get().points());
        points.removeIf(point -> point.step() > network.steps());
      }
      while (status == TrainingCurve.Status.RUNNING) {
        status = advance(network, points, listener);
        // The curve goes first: after a kill between the two, it is ahead and gets cut back.
        results.save(cell, new TrainingCurve(status, points));
        if (status == TrainingCurve.Status.RUNNING) {
          network.optimizer().run().save(checkpoint);
        }
      }
    }
    Files.deleteIfExists(checkpoint);
    return new TrainingCurve(status, points);
  }

  private TrainingCurve.Status advance(
      Network network, List<TrainingCurve.Point> points, LongConsumer listener) {
    long stride = (design.steps() + POINTS - 1) / POINTS;
    long until = Math.min(design.steps(), network.steps() + stride);
    try {
      while (network.steps() < until) {
        network.step();
        listener.accept(network.steps());
      }
    } catch (NonFiniteGradientException | ArithmeticException e) {
      return TrainingCurve.Status.DIVERGED;
    }
    boolean last = until == design.steps();
    Network.Score score = network.evaluate(last ? SEQUENCES_AT_THE_END : SEQUENCES_PER_POINT);
    if (!Double.isFinite(score.loss())) {
      return TrainingCurve.Status.DIVERGED;
    }
    points.add(new TrainingCurve.Point(until, score.loss(), score.accuracy()));
    return last ? TrainingCurve.Status.FINISHED : TrainingCurve.Status.RUNNING;
  }
}
