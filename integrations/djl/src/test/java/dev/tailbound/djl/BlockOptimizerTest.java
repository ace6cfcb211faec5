package dev.tailbound.djl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.djl.Model;
import ai.djl.inference.Predictor;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.DataType;
import ai.djl.training.GradientCollector;
import ai.djl.training.ParameterStore;
import ai.djl.training.Trainer;
import ai.djl.translate.NoopTranslator;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NonFiniteGradientException;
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
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

class BlockOptimizerTest extends Offline {
  private static final Space<float[]> FLOATS = Space.floats();
  private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(0.3), 0.75, 5);
  private static final Algorithm<float[]> NIGT = Nigt.of(Norm.euclidean(FLOATS), SETTINGS);

  @TempDir Path folder;
  private final Bowl bowl = new Bowl();
  private final Model model = bowl.model(DataType.FLOAT32);
  private final BlockOptimizer optimizer = BlockOptimizer.attach(model, NIGT);
  private final Trainer trainer = Bowl.trainer(model, optimizer);

  @AfterEach
  void close() {
    trainer.close();
    model.close();
  }

  private static List<Algorithm<float[]>> everyMethod() {
    Learner<float[]> learner = Learner.adaGradNorm(Domain.ball(FLOATS, 10));
    return List.of(
        NormalizedSgd.of(Norm.euclidean(FLOATS), SETTINGS),
        NormalizedSgd.of(Norm.lp(FLOATS, 1.5), SETTINGS),
        Nigt.of(Norm.euclidean(FLOATS), SETTINGS),
        Sgd.clipped(FLOATS, SETTINGS),
        Adam.of(FLOATS, SETTINGS.schedule()),
        Lamb.of(FLOATS, SETTINGS.schedule(), new int[] {1, 2}),
        Conversion.averaged(learner, Weights.uniform()),
        Conversion.anytime(learner, Weights.uniform()),
        Conversion.optimistic(learner, Weights.linear()),
        Conversion.lookAhead(learner, Weights.linear()),
        Conversion.accelerated(learner, Weights.linear()),
        Conversion.clippedAnytime(learner, Weights.uniform(), 5));
  }

  @Test
  void everyMethodHasTheBitsOfCore() {
    for (Algorithm<float[]> method : everyMethod()) {
      try (Model other = new Bowl().model(DataType.FLOAT32);
          Trainer training = Bowl.trainer(other, BlockOptimizer.attach(other, method))) {
        Run<float[]> core = method.start(Bowl.START);
        for (int t = 0; t < 25; t++) {
          assertArrayEquals(core.query(), Bowl.backward(training, 1));
          training.step();
          step(core);
          assertArrayEquals(core.iterate(), Bowl.evaluate(training));
        }
      }
    }
  }

  @Test
  void oneNormSpansAllTensors() {
    Settings clipped = Settings.ofBeta(Schedule.constant(1), 0, 1);
    try (Trainer other =
        Bowl.trainer(model, BlockOptimizer.attach(model, Sgd.clipped(FLOATS, clipped)))) {
      Bowl.train(other, 1);
      double norm = Math.sqrt(3 * 3 + 8 * 8 + 4 * 4);
      assertArrayEquals(
          new double[] {3 - 3 / norm, 4 - 8 / norm, -1 + 4 / norm},
          FLOATS.toDoubles(bowl.tensors()),
          1e-6);
    }
  }

  @Test
  void evaluatingAndSavingNeverSeeTheQuery() throws Exception {
    Bowl.train(trainer, 3);
    Run<float[]> core = core(3);
    assertFalse(Arrays.equals(core.query(), core.iterate()));
    assertArrayEquals(core.iterate(), bowl.tensors());
    assertEveryReaderSees(core.iterate());
    try (GradientCollector collector = trainer.newGradientCollector()) {
      NDArray w = trainer.forward(Bowl.input(trainer.getManager())).head();
      NDArray loss = Bowl.loss(w, 1);
      assertEveryReaderSees(core.iterate());
      assertArrayEquals(core.query(), bowl.tensors());
      collector.backward(loss);
    }
    assertEveryReaderSees(core.iterate());
    trainer.step();
    assertArrayEquals(core(4).iterate(), bowl.tensors());
  }

  private void assertEveryReaderSees(float[] iterate) throws Exception {
    assertArrayEquals(iterate, Bowl.evaluate(trainer));
    try (Predictor<NDList, NDList> predictor = model.newPredictor(new NoopTranslator())) {
      assertArrayEquals(
          iterate, Bowl.values(predictor.predict(Bowl.input(model.getNDManager())).head()));
    }
    model.save(folder, "bowl");
    Bowl bare = new Bowl();
    try (Model loaded = bare.model(DataType.FLOAT32)) {
      loaded.load(folder, "bowl");
      assertArrayEquals(iterate, bare.tensors());
    }
  }

  @Test
  void aGradientFromPastTheGuardIsRefused() {
    Bowl.train(trainer, 1);
    try (GradientCollector collector = trainer.newGradientCollector()) {
      ParameterStore store = new ParameterStore(trainer.getManager(), false);
      NDArray w = bowl.forward(store, Bowl.input(trainer.getManager()), true).head();
      collector.backward(Bowl.loss(w, 1));
    }
    assertRefused(IllegalStateException.class, "not taken at the query point", trainer::step);
  }

  @Test
  void gradientsAddUpUntilTheStep() {
    for (int t = 0; t < 4; t++) {
      Bowl.backward(trainer, 0.5);
      Bowl.backward(trainer, 0.5);
      trainer.step();
    }
    assertArrayEquals(core(4).iterate(), bowl.tensors());
  }

  @Test
  void aStepLeavesNoArrayBehind() {
    Bowl.train(trainer, 1);
    Bowl.backward(trainer, 1);
    int before = model.getNDManager().getManagedArrays().size();
    trainer.step();
    assertEquals(before, model.getNDManager().getManagedArrays().size());
  }

  @Test
  void aGradientThatIsNotFiniteIsDiscarded() {
    Bowl.train(trainer, 2);
    Bowl.backward(trainer, Double.NaN);
    assertEquals(3, assertThrows(NonFiniteGradientException.class, trainer::step).step());
    assertArrayEquals(core(2).iterate(), bowl.tensors());
    Bowl.train(trainer, 2);
    assertArrayEquals(core(4).iterate(), bowl.tensors());
  }

  @Test
  void aCheckpointRestoresTheQueryAndTheTensors() throws IOException {
    Bowl.train(trainer, 3);
    Path file = folder.resolve("run.ckpt");
    optimizer.run().save(file);
    Bowl.train(trainer, 5);
    optimizer.resume(file);
    assertArrayEquals(core(3).iterate(), bowl.tensors());
    Bowl.train(trainer, 2);
    assertArrayEquals(core(5).iterate(), bowl.tensors());
    NIGT.start(new float[2]).save(file);
    assertRefused(
        IOException.class,
        "holds 2 parameters, but the block trains 3",
        () -> optimizer.resume(file));
    assertEquals(5, optimizer.run().steps());
  }

  @Test
  void loadingParametersStartsANewRun() throws Exception {
    model.save(folder, "bowl");
    Bowl.train(trainer, 3);
    model.load(folder, "bowl");
    assertRefused(IllegalStateException.class, "make a new trainer", () -> Bowl.train(trainer, 1));
    try (Trainer next = Bowl.trainer(model, optimizer)) {
      Bowl.train(next, 2);
      assertArrayEquals(core(2).iterate(), bowl.tensors());
    }
  }

  @Test
  void aFrozenTensorIsLeftOut() {
    bowl.first.freeze(true);
    Bowl.train(trainer, 1);
    assertEquals(2, optimizer.run().iterate().length);
    double norm = Math.hypot(8, 4);
    assertArrayEquals(
        new double[] {3, 4 - 0.3 * 8 / norm, -1 + 0.3 * 4 / norm},
        FLOATS.toDoubles(bowl.tensors()),
        1e-6);
    bowl.first.freeze(false);
    assertRefused(IllegalStateException.class, "unfrozen", () -> Bowl.train(trainer, 1));
  }

  @Test
  void aNewOptimiserTakesOverAtTheIterate() {
    Bowl.train(trainer, 3);
    trainer.forward(Bowl.input(trainer.getManager()));
    BlockOptimizer next = BlockOptimizer.attach(model, NIGT);
    assertArrayEquals(core(3).iterate(), next.run().query());
    assertRefused(IllegalStateException.class, "newer BlockOptimizer", trainer::step);
  }

  @Test
  void misuseIsNamed() {
    bowl.freezeParameters(true);
    assertRefused(
        IllegalStateException.class, "no trainable", BlockOptimizer.attach(model, NIGT)::run);
    try (Model fresh = new Bowl().model(DataType.FLOAT32);
        Model wide = new Bowl().model(DataType.FLOAT64);
        Model empty = Model.newInstance("empty")) {
      assertRefused(
          IllegalStateException.class,
          "trainer.initialize",
          BlockOptimizer.attach(fresh, NIGT)::run);
      wide.getBlock().initialize(wide.getNDManager(), DataType.FLOAT64);
      assertRefused(
          IllegalArgumentException.class,
          "first is float64",
          BlockOptimizer.attach(wide, NIGT)::run);
      assertRefused(
          IllegalArgumentException.class, "setBlock", () -> BlockOptimizer.attach(empty, NIGT));
    }
  }

  private static Run<float[]> core(int steps) {
    Run<float[]> run = NIGT.start(Bowl.START);
    for (int t = 0; t < steps; t++) {
      step(run);
    }
    return run;
  }

  private static void step(Run<float[]> run) {
    double[] gradient = FLOATS.toDoubles(run.query());
    Arrays.setAll(gradient, i -> Bowl.CURVATURES[i] * gradient[i]);
    run.step(FLOATS.of(gradient));
  }

  private static void assertRefused(
      Class<? extends Exception> type, String cause, Executable call) {
    String message = assertThrows(type, call).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
