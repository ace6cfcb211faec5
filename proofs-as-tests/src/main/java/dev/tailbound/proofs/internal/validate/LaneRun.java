package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.internal.kernel.SimdTrials;
import dev.tailbound.core.internal.kernel.SimdTrials.Reading;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Trial;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.problem.BoundedCurve;
import dev.tailbound.proofs.internal.problem.Separable;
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

  private final TheoremExperiment experiment;
  private final SimdTrials kernel;
  private final List<Lane> lanes = new ArrayList<>();
  private final double[] noise = new double[LONGEST_STRETCH * SimdTrials.WIDTH];
  private final double @Primal [] next;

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
        && sum.curve() == BoundedCurve.LOG_SQUARE
        && sum.dimension() <= LARGEST_DIMENSION
        && norm.dualSmoothness().equals(Optional.of(Smoothness.HILBERT))
        && norm.space().kernel().name().equals("simd");
  }

  LaneRun(
      TheoremExperiment experiment,
      AdditiveProblem problem,
      Settings settings,
      List<Trial> trials) {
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
        lane.path.report(lane.trial);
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
          && lane.path.callsForDescent(t, read(Reading.LARGEST_MOMENTUM, lane))) {
        return false;
      }
    }
    for (Lane lane : lanes) {
      if (last > t) {
        lane.path.stretch(
            t,
            read(Reading.LARGEST_ERROR, lane),
            read(Reading.SMALLEST_MOMENTUM, lane),
            read(Reading.GRADIENT_AT_SMALLEST, lane));
      }
      kernel.copyIterate(lane.index, next);
      lane.path.step(
          last,
          lane.w,
          next,
          read(Reading.MOMENTUM, lane),
          read(Reading.GRADIENT, lane),
          read(Reading.ERROR, lane),
          read(Reading.GRADIENT_TOTAL, lane));
    }
    return true;
  }

  private double read(Reading reading, Lane lane) {
    return kernel.read(reading, lane.index);
  }
}
