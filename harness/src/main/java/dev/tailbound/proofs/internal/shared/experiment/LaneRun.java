package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.internal.lanes.LaneNoise;
import dev.tailbound.proofs.internal.lanes.LaneReadings;
import dev.tailbound.proofs.internal.lanes.LaneReadings.Reading;
import dev.tailbound.proofs.internal.lanes.SimdTrials;
import dev.tailbound.proofs.internal.problem.StartedProblem;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.statistic.AfterBurnIn;
import dev.tailbound.proofs.internal.statistic.Stationarity;
import dev.tailbound.proofs.internal.statistic.Trackers;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;

/**
 * The fast path: trials on a built-in problem side by side in {@link SimdTrials}, with the noise
 * that they would get alone.
 */
final class LaneRun {
  private static final double @Dual [] NOT_KEPT = new double @Dual [0];

  private final TheoremExperiment experiment;
  private final SimdTrials kernel;
  private final List<Lane> lanes = new ArrayList<>();
  private final LaneNoise noise;
  private final LaneReadings readings;

  /** 1 + δ₁, by which the pairing of an inexact direction is divided. */
  private final double reach;

  private final double @Primal [] next;

  /** A lane's step, of which the theorems read only the iterates. */
  private static Step stepOf(long t, double @Primal [] w, double @Primal [] next) {
    return new Step(
        t, new Step.State(w, w, NOT_KEPT), NOT_KEPT, new Step.State(next, next, NOT_KEPT));
  }

  /** The momentum and its error are those of u_t, which is all that the theorems ask for. */
  private record LaneNorms(double gradient, double momentum, double momentumError)
      implements Statistic.Norms {}

  private static final class Lane {
    final int index;
    final Trial trial;
    final PathRecord path;
    final double @Primal [] w;
    boolean inRange = true;

    Lane(int index, Trial trial, StartedProblem problem, PathRecord path) {
      this.index = index;
      this.trial = trial;
      this.path = path;
      this.w = problem.start();
    }
  }

  LaneRun(TheoremExperiment experiment, LanePlan inLanes, List<Trial> trials) {
    StartedProblem problem = inLanes.problem();
    Plan plan = experiment.plan();
    this.experiment = experiment;
    this.next = problem.start();
    this.noise = problem.inLanes(experiment.steps());
    this.reach = 1 + problem.objective().norm().directionError().excess();
    this.kernel =
        SimdTrials.start(
            problem.start(),
            inLanes.slope(),
            noise,
            inLanes.method(),
            Stationarity.differs(plan),
            Stationarity.lambda(plan));
    this.readings = kernel.readings();
    for (Trial trial : trials) {
      noise.join(trial.random());
      lanes.add(new Lane(lanes.size(), trial, problem, experiment.newRecord()));
    }
  }

  /** Returns the trials that left the range, of which nothing is recorded. */
  List<Trial> run() {
    long t = 1;
    while (t <= experiment.steps()) {
      int from = (int) ((t - 1) % LaneNoise.STEPS);
      if (from == 0) {
        noise.draw();
      }
      long stop = experiment.nextStop(t);
      int rows = (int) Math.min(LaneNoise.STEPS - from, stop - t + 1);
      kernel.save();
      if (!stretch(t, from, from + rows, stop)) {
        kernel.restore();
        for (int row = 0; row < rows; row++) {
          stretch(t + row, from + row, from + row + 1, stop);
        }
      }
      t += rows;
      if (experiment.followsBurnIn(t)) {
        readings.clearError();
      }
    }
    List<Trial> left = new ArrayList<>();
    for (Lane lane : lanes) {
      if (lane.inRange) {
        lane.path.report(lane.trial, true);
      } else {
        left.add(lane.trial);
      }
    }
    return left;
  }

  /**
   * Takes the steps from t on, and records their extremes and the last one. It records nothing, and
   * returns false, if one of several steps must be shown to descend.
   */
  private boolean stretch(long t, int fromRow, int toRow, long stop) {
    long last = t + (toRow - fromRow - 1);
    readings.clear();
    kernel.advance(t, fromRow, toRow - 1);
    for (Lane lane : lanes) {
      kernel.copyIterate(lane.index, lane.w);
    }
    kernel.advance(last, toRow - 1, toRow);
    // Between stops, the trackers keep only the largest error.
    if (last == stop) {
      kernel.measureError();
    }
    for (Lane lane : lanes) {
      lane.inRange &= readings.inRange(lane.index);
      if (last > t
          && lane.inRange
          && callsForDescent(lane, t, read(Reading.LARGEST_MOMENTUM, lane) / reach)) {
        return false;
      }
    }
    for (Lane lane : lanes) {
      kernel.copyIterate(lane.index, next);
      // The extremes stand in for the stretch. It lies on one side of each burn-in and calls for no
      // descent, so a made-up step leaves each tracker as the real ones would.
      if (last > t) {
        lane.path.show(
            stepOf(t, lane.w, next),
            new LaneNorms(
                read(Reading.GRADIENT_AT_SMALLEST, lane),
                read(Reading.SMALLEST_MOMENTUM, lane) / reach,
                read(Reading.LARGEST_ERROR, lane)));
      }
      lane.path.show(
          stepOf(last, lane.w, next),
          new LaneNorms(
              read(Reading.GRADIENT, lane),
              read(Reading.MOMENTUM, lane) / reach,
              read(Reading.ERROR, lane)));
      for (Statistic.Tracker tracker : lane.path.trackers) {
        if (tracker instanceof Trackers.Average average) {
          average.catchUp(read(Reading.TOTAL, lane));
        } else if (tracker instanceof Stationarity average) {
          average.catchUp(read(Reading.TOTAL, lane), read(Reading.TOTAL_WEIGHT, lane));
        }
      }
      lane.path.mark(last);
    }
    return true;
  }

  private static boolean callsForDescent(Lane lane, long t, double momentum) {
    for (Statistic.Tracker tracker : lane.path.trackers) {
      if (tracker instanceof AfterBurnIn late && late.callsForDescent(t, momentum)) {
        return true;
      }
    }
    return false;
  }

  private double read(Reading reading, Lane lane) {
    return readings.read(reading, lane.index);
  }
}
