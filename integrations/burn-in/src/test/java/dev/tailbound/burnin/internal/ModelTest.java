package dev.tailbound.burnin.internal;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Block;
import ai.djl.training.ParameterStore;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ModelTest {
  static {
    Offline.enforce();
  }

  private final NDManager manager = NDManager.newBaseManager();

  @AfterEach
  void close() {
    manager.close();
  }

  private NDArray forward(Block block, NDArray... inputs) {
    return block.forward(new ParameterStore(manager, false), new NDList(inputs), false).head();
  }

  @Test
  void aLayerEndsInANormOfEachPosition() {
    Block layer = new EncoderLayer(Fixtures.SIZE);
    NDArray x = manager.arange(48f).square().sin().reshape(2, 3, 8);
    layer.initialize(manager, DataType.FLOAT32, x.getShape(), x.getShape());
    NDArray y = forward(layer, x, x);
    assertArrayEquals(new float[6], y.mean(new int[] {2}).toFloatArray(), 1e-5f);
    assertArrayEquals(new float[6], y.square().mean(new int[] {2}).sub(1).toFloatArray(), 1e-5f);
  }

  @Test
  void computingOnlyTheMaskedPlacesChangesNoLogit() {
    Block model = new MaskedModel(new Size(2, 8, 2), 9, 4, new Random(1));
    NDArray tokens = manager.create(new long[][] {{1, 8, 3, 4}, {5, 6, 7, 8}});
    model.initialize(manager, DataType.FLOAT32, tokens.getShape(), new Shape(2, 1));
    NDArray all =
        forward(model, tokens, manager.create(LongStream.range(0, 8).toArray(), new Shape(2, 4)));
    NDArray masked = forward(model, tokens, manager.create(new long[][] {{1}, {7}}));
    assertArrayEquals(all.get(1).concat(all.get(7)).toFloatArray(), masked.toFloatArray(), 1e-5f);
  }

  @Test
  void batchesHideTheirTargetsAndKeepToTheirPart() {
    Corpus text = Corpus.of("ab".repeat(450) + "cd".repeat(50));
    assertBatch(MaskedBatch.training(text, 500, 20, new Random(1)), text, 0);
    assertBatch(MaskedBatch.heldOut(text, 500, 20, new Random(1)), text, 2);
  }

  private void assertBatch(MaskedBatch batch, Corpus text, int firstLetter) {
    long[] tokens = batch.inputs(manager).get(0).toLongArray();
    long[] places = batch.inputs(manager).get(1).toLongArray();
    long[] targets = batch.labels(manager).head().toLongArray();
    assertEquals(
        0.15 * tokens.length, (double) LongStream.of(tokens).filter(t -> t == text.mask()).count());
    for (int k = 0; k < places.length; k++) {
      assertEquals(text.mask(), tokens[(int) places[k]]);
      tokens[(int) places[k]] = targets[k];
    }
    for (int i = 0; i < tokens.length; i++) {
      assertTrue(tokens[i] == firstLetter || tokens[i] == firstLetter + 1);
      assertTrue(i % 20 == 0 || tokens[i] != tokens[i - 1]);
    }
  }
}
