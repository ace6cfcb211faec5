package dev.tailbound.tribuo;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Muon;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.testing.JavaExamples;
import dev.tailbound.testing.Project;
import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import dev.tailbound.testing.release.Releases;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tribuo.Dataset;
import org.tribuo.Model;
import org.tribuo.MutableDataset;
import org.tribuo.classification.Label;
import org.tribuo.classification.LabelFactory;
import org.tribuo.classification.evaluation.LabelEvaluator;
import org.tribuo.classification.sgd.fm.FMClassificationTrainer;
import org.tribuo.classification.sgd.linear.LinearSGDTrainer;
import org.tribuo.classification.sgd.linear.LogisticRegressionTrainer;
import org.tribuo.classification.sgd.objectives.LogMulticlass;
import org.tribuo.datasource.LibSVMDataSource;
import org.tribuo.evaluation.TrainTestSplitter;
import org.tribuo.impl.ArrayExample;
import org.tribuo.math.LinearParameters;
import org.tribuo.math.StochasticGradientOptimiser;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.Tensor;
import org.tribuo.math.optimisers.SGD;
import org.tribuo.provenance.SimpleDataSourceProvenance;

class TribuoOptimiserTest {
  private static final Logger LOG = Logger.getLogger("org.tribuo");
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Algorithm<double[]> NIGT =
      Nigt.of(Norm.euclidean(SPACE), Settings.ofBeta(Schedule.constant(1), 0.5, 5));

  @BeforeAll
  static void quiet() {
    LOG.setLevel(Level.WARNING);
  }

  /** The label is the sign of x·y. Weights differ, and every other row is sparse. */
  private static Dataset<Label> quadrants() {
    LabelFactory labels = new LabelFactory();
    MutableDataset<Label> data =
        new MutableDataset<>(new SimpleDataSourceProvenance("quadrants", labels), labels);
    Random random = new Random(1);
    for (int i = 0; i < 200; i++) {
      double x = random.nextGaussian();
      double y = random.nextGaussian();
      ArrayExample<Label> row =
          new ArrayExample<>(new Label(x * y > 0 ? "same" : "opposite"), 1f + i % 3);
      row.add("x", x);
      row.add("y", y);
      row.add(i % 2 == 0 ? "even" : "odd", 1);
      data.add(row);
    }
    return data;
  }

  private static DenseMatrix weights(StochasticGradientOptimiser optimiser, int batch) {
    return new LinearSGDTrainer(new LogMulticlass(), optimiser, 2, -1, batch, 1)
        .train(quadrants())
        .getWeightsCopy();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7})
  void ourSgdIsTribuosOwn(int batch) {
    DenseMatrix due = weights(SGD.getSimpleSGD(1e-3), batch);
    DenseMatrix found =
        weights(
            TribuoOptimiser.of("sgd", Sgd.withMomentum(SPACE, Schedule.constant(1e-3), 0)), batch);
    assertTrue(due.twoNorm() > 1e-3);
    found.intersectAndAddInPlace(due, value -> -value);
    assertEquals(0, found.twoNorm(), 1e-13);
  }

  @Test
  void theModelHoldsTheQueryAndEndsAtTheIterate() {
    LinearParameters model =
        new LinearParameters(DenseMatrix.createDenseMatrix(new double[][] {{3, 4}}));
    TribuoOptimiser optimiser = TribuoOptimiser.of("nigt", NIGT);
    optimiser.initialise(model);
    Run<double[]> run = NIGT.start(new double[] {3, 4});
    for (int t = 0; t < 3; t++) {
      double[] g = {run.query()[0], 2 * run.query()[1]};
      run.step(g);
      Tensor[] bad = {DenseMatrix.createDenseMatrix(new double[][] {{Double.NaN, 0}})};
      assertThrows(NonFiniteGradientException.class, () -> optimiser.step(bad, 1));
      model.update(
          optimiser.step(
              new Tensor[] {DenseMatrix.createDenseMatrix(new double[][] {{-g[0] / 2, -g[1] / 2}})},
              2));
      assertArrayEquals(run.query(), model.getWeightMatrix().getRow(0).toArray(), 1e-15);
    }
    optimiser.finalise();
    assertArrayEquals(run.iterate(), model.getWeightMatrix().getRow(0).toArray());
    assertThrows(IllegalStateException.class, optimiser.copy()::finalise);
    optimiser.reset();
    assertThrows(IllegalStateException.class, optimiser::finalise);
  }

  @Test
  void muonTrainsTheVectorAndMatricesOfAFactorisationMachine() {
    Schedule rate = Schedule.constant(0.01).polynomialDecay(0, 2000, 1);
    TribuoOptimiser muon =
        TribuoOptimiser.forShapes("muon", shapes -> Muon.of(SPACE, shapes, rate));
    Model<Label> model =
        new FMClassificationTrainer(new LogMulticlass(), muon, 10, -1, 1, 1, 3, 0.1)
            .train(quadrants());
    double accuracy = new LabelEvaluator().evaluate(model, quadrants()).accuracy();
    assertTrue(accuracy > 0.9, "no linear model does much better than 0.5, but found " + accuracy);
  }

  @Test
  void itFitsHeartScaleAndTheModelComesBackFromAFile(@TempDir Path folder) throws Exception {
    var source = new LibSVMDataSource<>(Project.realData("heart_scale"), new LabelFactory());
    var split = new TrainTestSplitter<>(source, 0.7, 1);
    Dataset<Label> train = new MutableDataset<>(split.getTrain());
    Schedule rate = Schedule.constant(0.005).polynomialDecay(0, 100L * train.size(), 1);
    Algorithm<double[]> method =
        NormalizedSgd.of(Norm.euclidean(SPACE), Settings.ofBeta(rate, 0.99, 10));
    Model<Label> model =
        new LinearSGDTrainer(new LogMulticlass(), TribuoOptimiser.of("Algorithm 1", method), 100, 1)
            .train(train);
    model.serializeToFile(folder.resolve("model"));
    Model<Label> loaded = Model.deserializeFromFile(folder.resolve("model")).castModel(Label.class);
    assertTrue(loaded.getProvenance().toString().contains("Algorithm 1"));
    double accuracy = new LabelEvaluator().evaluate(loaded, split.getTest()).accuracy();
    assertEquals(new LabelEvaluator().evaluate(model, split.getTest()).accuracy(), accuracy);
    double theirs =
        new LabelEvaluator()
            .evaluate(new LogisticRegressionTrainer().train(train), split.getTest())
            .accuracy();
    System.out.println("heart_scale held out: " + accuracy + ", Tribuo's default " + theirs);
    assertTrue(
        accuracy > theirs - 0.045,
        "more than a standard error of 81 rows below " + theirs + ": " + accuracy);
  }

  @Test
  void everyReleasedSignatureIsKept() throws Exception {
    new PublicApi(LibraryClasses.under("dev.tailbound.tribuo"), Set.of())
        .assertKeeps(Releases.ofThisModule());
  }

  @TestFactory
  List<DynamicTest> theManualsExamplesRun(@TempDir Path folder) throws Exception {
    return JavaExamples.tests("java tribuo", folder);
  }
}
