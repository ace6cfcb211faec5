package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.internal.lanes.SimdTrials;
import dev.tailbound.proofs.internal.lanes.SimdTrials.Reading;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.statistic.AfterBurnIn;
import dev.tailbound.proofs.internal.statistic.Trackers;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * The fast path: trials on Σ log(1 + w_i²) side by side in {@link SimdTrials}, with the noise that
 * they would get alone. A trial that leaves that kernel's range is redone by the shipped optimiser.
 */
final class LaneRun {
  private static final int LONGEST_STRETCH = 256;
  private static final int LARGEST_DIMENSION = 256;
  private static final double @Dual [] NOT_KEPT = new double @Dual [0];

  private final TheoremExperiment experiment;
  private final SimdTrials kernel;
  private final List<Lane> lanes = new ArrayList<>();
  private final double[] noise = new double[LONGEST_STRETCH * SimdTrials.WIDTH];
  private final double @Primal [] next;

  /** A lane's step, of which the theorems read only the iterates. */
  private static Step stepOf(long t, double @Primal [] w, double @Primal [] next) {
    return new Step(
        t, new Step.State(w, w, NOT_KEPT), NOT_KEPT, new Step.State(next, next, NOT_KEPT));
  }

  private record LaneNorms(double gradient, double momentum, double momentumError)
      implements Statistic.Norms {}

  private static final class Lane {
    final int index;
    final Trial trial;
    final DoubleSupplier draws;
    final PathRecord path;
    final double @Primal [] w;
    boolean inRange = true;

    Lane(int index, Trial trial, AdditiveProblem problem, PathRecord path) {
      this.index = index;
      this.trial = trial;
      this.draws = problem.noise().sampler(trial.random());
      this.path = path;
      this.w = problem.start();
    }
  }

  static boolean suits(Problem problem) {
    Norm<double[]> norm = problem.objective().norm();
    return problem instanceof AdditiveProblem
        && problem.objective() instanceof Separable sum
        && sum.curve() == Shape.LOG_SQUARE
        && sum.dimension() <= LARGEST_DIMENSION
        && norm.dualSmoothness().equals(Optional.of(Smoothness.HILBERT))
        && norm.space().kernel().name().equals("simd");
  }

  LaneRun(TheoremExperiment experiment, AdditiveProblem problem, List<Trial> trials) {
    Settings settings = experiment.plan().settings();
    this.experiment = experiment;
    this.next = problem.start();
    this.kernel =
        new SimdTrials(
            problem.start(),
            problem.direction(),
            settings.alpha(),
            settings.schedule().rate(1),
            settings.tau(),
            experiment.plan().planner().method() == Method.NIGT);
    for (Trial trial : trials) {
      lanes.add(new Lane(lanes.size(), trial, problem, experiment.newRecord()));
    }
  }

  void run() {
    long t = 1;
    while (t <= experiment.steps()) {
      int rows = (int) Math.min(LONGEST_STRETCH, experiment.nextStop(t) - t + 1);
      for (Lane lane : lanes) {
        draw(lane, rows);
      }
      kernel.save();
      if (!stretch(t, 0, rows)) {
        kernel.restore();
        for (int row = 0; row < rows; row++) {
          stretch(t + row, row, row + 1);
        }
      }
      t += rows;
    }
    for (Lane lane : lanes) {
      if (lane.inRange) {
        lane.path.report(lane.trial, true);
      } else {
        experiment.run(lane.trial);
      }
    }
  }

  private void draw(Lane lane, int rows) {
    for (int row = 0; row < rows; row++) {
      noise[row * SimdTrials.WIDTH + lane.index] = lane.draws.getAsDouble();
    }
  }

  /**
   * Takes the steps from t on, and records their extremes and the last one. It records nothing, and
   * returns false, if one of several steps must be shown to descend.
   */
  private boolean stretch(long t, int fromRow, int toRow) {
    kernel.clear();
    kernel.advance(noise, fromRow, toRow - 1);
    for (Lane lane : lanes) {
      kernel.copyIterate(lane.index, lane.w);
    }
    kernel.advance(noise, toRow - 1, toRow);
    long last = t + (toRow - fromRow - 1);
    for (Lane lane : lanes) {
      lane.inRange &= kernel.inRange(lane.index);
      if (last > t
          && lane.inRange
          && callsForDescent(lane, t, read(Reading.LARGEST_MOMENTUM, lane))) {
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
                read(Reading.SMALLEST_MOMENTUM, lane),
                read(Reading.LARGEST_ERROR, lane)));
      }
      lane.path.show(
          stepOf(last, lane.w, next),
          new LaneNorms(
              read(Reading.GRADIENT, lane),
              read(Reading.MOMENTUM, lane),
              read(Reading.ERROR, lane)));
      for (Statistic.Tracker tracker : lane.path.trackers) {
        if (tracker instanceof Trackers.Average average) {
          average.catchUp(read(Reading.GRADIENT_TOTAL, lane));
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
    return kernel.read(reading, lane.index);
  }
}
