package dev.tailbound.hipparchus;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Laws;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.testing.JavaExamples;
import dev.tailbound.testing.Project;
import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import dev.tailbound.testing.release.Releases;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.hipparchus.analysis.differentiation.GradientFunction;
import org.hipparchus.analysis.differentiation.MultivariateDifferentiableFunction;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.MaxIter;
import org.hipparchus.optim.OptimizationData;
import org.hipparchus.optim.PointValuePair;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.SimpleValueChecker;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunctionGradient;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class HipparchusTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Norm<double[]> L2 = Norm.euclidean(SPACE);
  private static final Algorithm<double[]> NIGT =
      Nigt.of(L2, Settings.ofBeta(Schedule.constant(1), 0.5, 5));
  private static final MultivariateDifferentiableFunction BOWL =
      AutoDiff.function(x -> x[0].square().divide(2).add(x[1].square()));

  private static PointValuePair optimise(
      HipparchusOptimizer optimizer,
      MultivariateDifferentiableFunction f,
      OptimizationData... more) {
    List<OptimizationData> data =
        new ArrayList<>(
            List.of(
                new ObjectiveFunction(f),
                new ObjectiveFunctionGradient(new GradientFunction(f)),
                new InitialGuess(new double[] {3, 4}),
                MaxEval.unlimited()));
    data.addAll(List.of(more));
    return optimizer.optimize(data.toArray(OptimizationData[]::new));
  }

  @Test
  void itTakesTheStepsOfTheLibrarysOwnLoopEachTimeAndForEitherGoal() {
    Run<double[]> run = NIGT.start(new double[] {3, 4});
    for (int t = 0; t < 3; t++) {
      run.step(new double[] {run.query()[0], 2 * run.query()[1]});
    }
    HipparchusOptimizer optimizer = HipparchusOptimizer.forSteps(NIGT, 3);
    PointValuePair low = optimise(optimizer, BOWL);
    assertArrayEquals(run.iterate(), low.getPoint());
    assertEquals(BOWL.value(run.iterate()), low.getValue());
    PointValuePair high =
        optimise(optimizer, AutoDiff.function(x -> BOWL.value(x).negate()), GoalType.MAXIMIZE);
    assertArrayEquals(run.iterate(), high.getPoint());
    assertEquals(-low.getValue(), high.getValue());
    assertEquals(List.of(3, 1), List.of(optimizer.getIterations(), optimizer.getEvaluations()));
  }

  @Test
  void aCheckerStopsItAndSoDoesTheBudget() {
    // The first entry halves in each step, and the second is 0 after one: F falls by 13.5/4^t.
    HipparchusOptimizer optimizer =
        HipparchusOptimizer.until(
            Sgd.withMomentum(SPACE, Schedule.constant(0.5), 0), new SimpleValueChecker(-1, 1e-3));
    assertArrayEquals(new double[] {3.0 / 128, 0}, optimise(optimizer, BOWL).getPoint());
    assertThrows(MathIllegalStateException.class, () -> optimise(optimizer, BOWL, new MaxIter(6)));
  }

  @Test
  void boundsAreRefusedAndADomainIsKept() {
    double[] lower = {1, 1};
    double[] upper = {9, 9};
    assertThrows(
        MathRuntimeException.class,
        () ->
            optimise(HipparchusOptimizer.forSteps(NIGT, 1), BOWL, new SimpleBounds(lower, upper)));
    Algorithm<double[]> boxed =
        Conversion.anytime(
            Learner.adaGradNorm(Domain.box(SPACE, lower, new double[] {2, 2})), Weights.linear());
    assertArrayEquals(
        lower, optimise(HipparchusOptimizer.forSteps(boxed, 1000), BOWL).getPoint(), 1e-4);
  }

  @Test
  void aDifferentiatedObjectiveIsTheBuiltInOneAndObeysTheLaws() {
    MultivariateDifferentiableFunction f =
        AutoDiff.function(x -> x[0].square().log1p().add(x[1].square().log1p()));
    double[] w = {0.5, -3};
    double[] found = new double[2];
    double[] due = new double[2];
    AutoDiff.objective(f, 2, L2, 2, 0).gradient(w, found);
    Objective.separable(Shape.LOG_SQUARE, 2, 2).gradient(w, due);
    assertArrayEquals(due, found, 1e-15);
    Laws.checkProblem(Problem.additive(AutoDiff.objective(f, 2, L2, 2, 0), w, Noise.studentT(3)));
    assertThrows(
        AssertionError.class, () -> Laws.checkObjective(AutoDiff.objective(f, 2, L2, 1.5, 0), w));
  }

  @Test
  void aMeanDrawsEachTermAsOften() {
    Problem problem =
        AutoDiff.meanOf(
            List.of(AutoDiff.function(x -> x[0]), AutoDiff.function(x -> x[0].negate())),
            new double[1],
            L2,
            0,
            0);
    Problem.Oracle oracle = problem.oracle(new Random(1));
    double[] g = new double[1];
    double sum = 0;
    for (int t = 0; t < 10_000; t++) {
      oracle.sample(problem.start(), g);
      assertEquals(1, Math.abs(g[0]));
      sum += g[0];
    }
    assertEquals(0, sum, 5 * 100, "five standard deviations");
  }

  /** The optimum is that of NumPy and PyTorch, for the logistic loss with no intercept. */
  @Test
  void itFitsHeartScale() throws Exception {
    List<MultivariateDifferentiableFunction> rows = new ArrayList<>();
    for (String line : Files.readAllLines(Project.realData("heart_scale"))) {
      String[] fields = line.strip().split("[ :]", -1);
      double[] row = new double[13];
      for (int k = 1; k < fields.length; k += 2) {
        row[Integer.parseInt(fields[k]) - 1] =
            -Double.parseDouble(fields[0]) * Double.parseDouble(fields[k + 1]);
      }
      rows.add(AutoDiff.function(w -> w[0].linearCombination(row, w).exp().log1p()));
    }
    // Every feature is at most 1 in size, so L is at most 13/4.
    Problem problem = AutoDiff.meanOf(rows, new double[13], L2, 13 / 4.0, 0);
    Problem.Oracle oracle = problem.oracle(new Random(1));
    int steps = 50_000;
    Settings settings =
        Settings.ofBeta(Schedule.constant(0.005).polynomialDecay(0, steps, 1), 0.99, 10);
    PointValuePair fit =
        HipparchusOptimizer.forSteps(NormalizedSgd.of(L2, settings), steps)
            .optimize(
                new ObjectiveFunction(problem.objective()::value),
                new ObjectiveFunctionGradient(
                    w -> {
                      double[] g = new double[13];
                      oracle.sample(w, g);
                      return g;
                    }),
                new InitialGuess(problem.start()),
                new MaxEval(1));
    System.out.println("heart_scale through Hipparchus: " + fit.getValue());
    assertEquals(0.3521562070, fit.getValue(), 1e-3);
  }

  @Test
  void everyReleasedSignatureIsKept() throws Exception {
    new PublicApi(LibraryClasses.under("dev.tailbound.hipparchus"), Set.of())
        .assertKeeps(Releases.ofThisModule());
  }

  @TestFactory
  List<DynamicTest> theManualsExamplesRun(@TempDir Path folder) throws Exception {
    return JavaExamples.tests("java hipparchus", folder);
  }
}
