package dev.tailbound.proofs.internal.shared.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TrialLoopTest {
  /** Scalar, since the Vector API allocates until it is compiled. */
  private static final Space<double[]> SPACE = Space.doubles(Kernel.scalar());

  private record Own(Objective objective) implements Problem {
    Own(Norm<double[]> norm) {
      this(Objective.separable(Shape.RATIONAL, 4, norm));
    }

    @Override
    public double[] start() {
      return new double[] {1, 1, 1, -1};
    }

    @Override
    public double euclideanMomentBound(double moment) {
      return objective.euclideanGradientBound() + 1;
    }

    @Override
    public Oracle oracle(RandomGenerator random) {
      return (w, out) -> {
        objective.gradient(w, out);
        out[0] += random.nextLong() < 0 ? 1 : -1;
      };
    }
  }

  static List<Norm<double[]>> norms() {
    Norm<double[]> spectral = Norm.spectral(SPACE, new MatrixShape(2, 2));
    return List.of(
        Norm.euclidean(SPACE),
        Norm.lp(SPACE, 1.6),
        spectral,
        NewtonSchulz.muon().applyTo(spectral));
  }

  @ParameterizedTest
  @MethodSource("norms")
  void aStepOnAProblemOfYourOwnAllocatesNothing(Norm<double[]> norm) {
    Problem problem = new Own(norm);
    Plan plan =
        Planner.of(Method.NSGD, Hypotheses.of(problem, 2, true), 0.1).withRates(3000, 0.1, 1e-3);
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Statistic allocated =
        Statistic.of(
            "allocated",
            f ->
                new Statistic.Tracker() {
                  private long earlier;
                  private long steps;

                  @Override
                  public void observe(Step step, Statistic.Norms norms) {
                    long bytes = threads.getCurrentThreadAllocatedBytes();
                    steps += bytes > earlier ? 1 : 0;
                    earlier = bytes;
                  }

                  @Override
                  public double value() {
                    return (double) steps;
                  }
                });
    List<Bound> bounds = new ArrayList<>(Bound.theorems(problem, plan));
    bounds.add(Bound.always("allocating steps", allocated, 0));
    Experiment loop = new TrialLoop(problem, Hypotheses.optimizers(problem, plan), 3000, bounds);
    double steps = Summary.of(loop, 1, 0, 1).get("allocating steps").max();
    // The JVM itself allocates when it first links or compiles a method. The loop has a few
    // hundred.
    assertTrue(steps < 300, steps + " of 3000 steps allocated");
  }

  @Test
  void anOptimiserMayLendNewArraysAtEachStep() {
    Optimizer<double[]> counting =
        new Optimizer<>() {
          private double steps;

          @Override
          public double[] query() {
            return iterate();
          }

          @Override
          public double[] iterate() {
            return new double[] {steps, 0, 0, 0};
          }

          @Override
          public void step(double[] gradient) {
            steps++;
          }
        };
    Statistic lag =
        Statistic.largest(
            "lag",
            (step, norms) ->
                Math.abs(step.after().iterate()[0] - step.t())
                    + Math.abs(step.before().iterate()[0] + 1 - step.t()));
    Experiment loop =
        new TrialLoop(
            new Own(Norm.euclidean(SPACE)),
            start -> counting,
            5,
            List.of(Bound.always("lag", lag, 0)));
    assertEquals(0, Summary.of(loop, 1, 0, 1).get("lag").max());
  }
}
