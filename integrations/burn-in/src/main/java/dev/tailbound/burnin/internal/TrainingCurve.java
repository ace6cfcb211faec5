package dev.tailbound.burnin.internal;

import java.util.List;

/** The held-out scores of one run so far. Once it has finished, the last is on a larger sample. */
record TrainingCurve(Status status, List<Point> points) {
  enum Status {
    RUNNING,
    FINISHED,
    /** A gradient or a loss was not finite. */
    DIVERGED
  }

  record Point(long step, double loss, double accuracy) {}

  TrainingCurve {
    points = List.copyOf(points);
    if (status == Status.FINISHED && points.isEmpty()) {
      throw new IllegalArgumentException("a finished run has no score");
    }
  }

  /** Returns the final loss, which is infinite for a run that diverged. */
  double loss() {
    return status == Status.FINISHED ? last().loss() : Double.POSITIVE_INFINITY;
  }

  /** Returns the final accuracy, which is 0 for a run that diverged. */
  double accuracy() {
    return status == Status.FINISHED ? last().accuracy() : 0;
  }

  /** Returns 0 for a step that the run did not reach. */
  double accuracyAt(long step) {
    for (Point point : points) {
      if (point.step() == step) {
        return point.accuracy();
      }
    }
    return 0;
  }

  private Point last() {
    return points.get(points.size() - 1);
  }
}
