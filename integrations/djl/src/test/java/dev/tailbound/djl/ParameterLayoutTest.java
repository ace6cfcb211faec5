package dev.tailbound.djl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Block;
import ai.djl.nn.Blocks;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.convolutional.Conv1d;
import ai.djl.nn.core.Linear;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Muon;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ParameterLayoutTest extends Offline {
  private static final Space<float[]> FLOATS = Space.floats();

  private final Model model = Model.newInstance("test");

  @AfterEach
  void close() {
    model.close();
  }

  private static Algorithm<float[]> sgd(double rate) {
    return Sgd.withMomentum(FLOATS, Schedule.constant(rate), 0);
  }

  private Trainer trainer(Shape input, Function<ParameterLayout, Algorithm<float[]>> algorithm) {
    BlockOptimizer optimizer = BlockOptimizer.attachWithLayout(model, algorithm);
    Trainer trainer =
        model.newTrainer(new DefaultTrainingConfig(Loss.l1Loss()).optOptimizer(optimizer));
    trainer.initialize(input);
    return trainer;
  }

  private ParameterLayout layoutOfAConvolution() {
    Block frozen = Linear.builder().setUnits(5).build();
    frozen.freezeParameters(true);
    model.setBlock(
        new SequentialBlock()
            .add(Conv1d.builder().setKernelShape(new Shape(2)).setFilters(4).build())
            .add(Blocks.batchFlattenBlock())
            .add(frozen)
            .add(Linear.builder().setUnits(2).optBias(false).build()));
    List<ParameterLayout> seen = new ArrayList<>();
    Shape input = new Shape(1, 3, 2);
    try (Trainer trainer =
        trainer(
            input,
            layout -> {
              seen.add(layout);
              return sgd(1);
            })) {
      trainer.forward(new NDList(trainer.getManager().ones(input)));
    }
    return seen.get(0);
  }

  @Test
  void aKernelIsItsFiltersByTheRestAndABiasIsARow() {
    ParameterLayout layout = layoutOfAConvolution();
    assertEquals(
        List.of(
            new ParameterLayout.Tensor("01Conv1d_weight", 3, new MatrixShape(4, 6)),
            new ParameterLayout.Tensor("01Conv1d_bias", 1, new MatrixShape(1, 4)),
            new ParameterLayout.Tensor("04Linear_weight", 2, new MatrixShape(2, 5))),
        layout.tensors());
    assertArrayEquals(new int[] {24, 4, 10}, layout.sizes());
  }

  @Test
  void aSplitThatChoosesNoneOrAllListsTheNames() {
    ParameterLayout layout = layoutOfAConvolution();
    for (boolean all : new boolean[] {false, true}) {
      String message =
          assertThrows(
                  IllegalArgumentException.class,
                  () -> layout.split(tensor -> all, own -> sgd(1), own -> sgd(1)))
              .getMessage();
      assertTrue(message.contains((all ? "all" : "none") + " of 01Conv1d_weight 4x6, "), message);
    }
  }

  @Test
  void aGroupMayBeSplitAgain() {
    Algorithm<float[]> method =
        layoutOfAConvolution()
            .split(
                tensor -> tensor.axes() == 1,
                biases -> sgd(1),
                rest -> rest.split(t -> t.name().contains("Conv"), a -> sgd(2), b -> sgd(3)));
    Run<float[]> run = method.start(new float[38]);
    float[] ones = new float[38];
    Arrays.fill(ones, 1);
    run.step(ones);
    float[] w = run.iterate();
    assertArrayEquals(new float[] {-2, -1, -1, -3}, new float[] {w[23], w[24], w[27], w[28]});
  }

  /** The loss ⟨c, W·x + b⟩ has the gradient cᵀ in W, for the batch x = I. */
  @Test
  void muonMovesALayerAlongTheDirectionOfItsGradientAsAMatrix() {
    Block layer = Linear.builder().setUnits(3).build();
    model.setBlock(layer);
    try (Trainer trainer =
        trainer(
            new Shape(2, 2),
            layout ->
                layout.split(
                    tensor -> tensor.name().equals("weight"),
                    own -> Muon.of(FLOATS, own.shapes(), Schedule.constant(1)),
                    rest -> sgd(1)))) {
      NDArray weight = layer.getParameters().get("weight").getArray();
      weight.set(new float[6]);
      NDArray c = trainer.getManager().create(new float[][] {{1, 2, 3}, {-1, 0, 4}});
      try (GradientCollector collector = trainer.newGradientCollector()) {
        NDArray x = trainer.getManager().eye(2);
        collector.backward(trainer.forward(new NDList(x)).head().mul(c).sum());
      }
      trainer.step();
      float[] expected = new float[6];
      NewtonSchulz.muon()
          .applyTo(Norm.spectral(FLOATS, new MatrixShape(3, 2)))
          .direction(new float[] {1, -1, 2, 0, 3, 4}, expected);
      FLOATS.scale(expected, -Math.sqrt(1.5));
      // The momentum rounds a few times, and five iterations of slope 4 or less magnify that.
      assertArrayEquals(expected, weight.toFloatArray(), 8 * 1024 * 0x1p-24f);
      assertArrayEquals(
          new float[] {0, -2, -7}, layer.getParameters().get("bias").getArray().toFloatArray());
    }
  }
}
