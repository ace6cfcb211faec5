package dev.tailbound.djl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.djl.Model;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Blocks;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.convolutional.Conv1d;
import ai.djl.nn.core.Embedding;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.BatchNorm;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.EasyTrain;
import ai.djl.training.GradientCollector;
import ai.djl.training.ParameterStore;
import ai.djl.training.Trainer;
import ai.djl.training.dataset.ArrayDataset;
import ai.djl.training.loss.Loss;
import ai.djl.util.PairList;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** DJL's own layers and training loop. */
class RealBlocksTest extends Offline {
  private static final Space<float[]> FLOATS = Space.floats();

  private final Model model = Model.newInstance("test");
  private final NDManager manager = model.getNDManager();

  @BeforeEach
  void seed() {
    Engine.getInstance().setRandomSeed(1);
  }

  @AfterEach
  void close() {
    model.close();
  }

  @Test
  void easyTrainFitsAConvolutionWithBatchNorm() throws Exception {
    Block batchNorm = BatchNorm.builder().build();
    model.setBlock(
        new SequentialBlock()
            .add(Conv1d.builder().setKernelShape(new Shape(2)).setFilters(6).build())
            .add(batchNorm)
            .add(Activation.tanhBlock())
            .add(Blocks.batchFlattenBlock())
            .add(Linear.builder().setUnits(1).build()));
    Schedule schedule = Schedule.constant(0.05).polynomialDecay(0, 200, 1);
    BlockOptimizer optimizer =
        BlockOptimizer.attach(
            model, Nigt.of(Norm.euclidean(FLOATS), Settings.ofBeta(schedule, 0.5, 10)));
    NDArray x = manager.randomNormal(new Shape(64, 1, 3));
    NDArray y = x.sum(new int[] {2});
    ArrayDataset data =
        new ArrayDataset.Builder().setData(x).optLabels(y).setSampling(32, false).build();
    // No call of initialize: the first batch gives the shapes.
    try (Trainer trainer = trainer(optimizer)) {
      EasyTrain.fit(trainer, 100, data, data);
      float loss =
          Loss.l1Loss().evaluate(new NDList(y), trainer.evaluate(new NDList(x))).getFloat();
      assertTrue(loss < 0.25 * y.abs().mean().getFloat(), "the loss is " + loss);
      assertNotEquals(1, batchNorm.getParameters().get("runningVar").getArray().getFloat(0));
    }
    assertEquals(200, optimizer.run().steps());
    assertEquals(12 + 6 + 6 + 6 + 12 + 1, optimizer.run().iterate().length);
  }

  @Test
  void aSharedLayerIsOneBlock() {
    Block shared = Linear.builder().setUnits(3).build();
    model.setBlock(new SequentialBlock().add(shared).add(Activation.tanhBlock()).add(shared));
    List<int[]> sizes = new ArrayList<>();
    BlockOptimizer optimizer =
        BlockOptimizer.attach(
            model,
            blocks -> {
              sizes.add(blocks);
              return Lamb.of(FLOATS, Schedule.constant(0.01), blocks);
            });
    try (Trainer trainer = trainer(optimizer)) {
      trainer.initialize(new Shape(1, 3));
      descendSum(trainer, manager.ones(new Shape(1, 3)), 3);
    }
    assertArrayEquals(new int[] {9, 3}, sizes.get(0));
    assertEquals(3, optimizer.run().steps());
  }

  @Test
  void sparseScalarAndUnusedTensorsTrain() {
    model.setBlock(new Oddities());
    Settings plain = Settings.ofBeta(Schedule.constant(1), 0, Double.POSITIVE_INFINITY);
    BlockOptimizer optimizer = BlockOptimizer.attach(model, Sgd.clipped(FLOATS, plain));
    try (Trainer trainer = trainer(optimizer)) {
      trainer.initialize(new Shape(3));
      descendSum(trainer, manager.create(new long[] {0, 2, 2}), 2);
    }
    assertArrayEquals(new float[] {-2, 0, -4, -6, 0, 0}, optimizer.run().iterate());
  }

  @Test
  void aSparseGradientIsClearedOfItsRowsAndOfNaN() {
    Oddities block = new Oddities();
    model.setBlock(block);
    BlockOptimizer optimizer =
        BlockOptimizer.attach(model, Sgd.withMomentum(FLOATS, Schedule.constant(1), 0));
    try (Trainer trainer = trainer(optimizer)) {
      trainer.initialize(new Shape(3));
      NDArray rows = manager.create(new long[] {0, 2, 2});
      descendSum(trainer, rows, 1);
      try (GradientCollector collector = trainer.newGradientCollector()) {
        NDArray sum = trainer.forward(new NDList(manager.create(new long[] {1}))).head().sum();
        collector.backward(sum.mul(manager.create(Float.NaN)));
      }
      assertThrows(NonFiniteGradientException.class, trainer::step);
      descendSum(trainer, rows, 1);
      // Zero times NaN is NaN, so this shows every row that is still stored, even as zeros.
      NDArray stored = block.table.getArray().getGradient().mul(manager.create(Float.NaN));
      assertArrayEquals(new float[3], stored.toDense().toFloatArray());
    }
    assertArrayEquals(new float[] {-2, 0, -4, -6, 0, 0}, optimizer.run().iterate());
  }

  private Trainer trainer(BlockOptimizer optimizer) {
    return model.newTrainer(new DefaultTrainingConfig(Loss.l1Loss()).optOptimizer(optimizer));
  }

  private static void descendSum(Trainer trainer, NDArray input, int steps) {
    for (int t = 0; t < steps; t++) {
      try (GradientCollector collector = trainer.newGradientCollector()) {
        collector.backward(trainer.forward(new NDList(input)).head().sum());
      }
      trainer.step();
    }
  }

  private static final class Oddities extends AbstractBlock {
    private final Parameter table = zeros("table", 3, 1);
    private final Parameter scalar = zeros("scalar");

    Oddities() {
      zeros("unused", 2);
    }

    private Parameter zeros(String name, long... shape) {
      return addParameter(
          Parameter.builder()
              .setName(name)
              .setType(Parameter.Type.BIAS)
              .optShape(new Shape(shape))
              .build());
    }

    @Override
    protected NDList forwardInternal(
        ParameterStore store, NDList inputs, boolean training, PairList<String, Object> params) {
      NDArray ids = inputs.head().toType(DataType.INT64, false);
      NDArray rows =
          Embedding.embedding(ids, store.getValue(table, ids.getDevice(), true), SparseFormat.COO)
              .head();
      return new NDList(rows.add(store.getValue(scalar, ids.getDevice(), true)));
    }

    @Override
    public Shape[] getOutputShapes(Shape[] inputShapes) {
      return new Shape[] {inputShapes[0].add(1)};
    }
  }
}
