package dev.tailbound.burnin.internal;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.ndarray.types.SparseFormat;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Embedding;
import ai.djl.training.ParameterStore;
import ai.djl.training.initializer.Initializer;
import ai.djl.util.PairList;
import dev.tailbound.djl.ParameterLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * BERT's masked language model, without dropout: learnt positions and post-LayerNorm layers. Unlike
 * in BERT, the embeddings start at unit scale and the output layer has weights of its own.
 *
 * <p>It takes tokens (batch, length) and masked places (batch, masks), which count through the
 * whole batch. It returns logits (batch × masks, symbols).
 */
final class MaskedModel extends AbstractBlock {
  private final int width;
  private final int symbols;
  private final Parameter tokens;
  private final Parameter positions;
  private final Block inputNorm;
  private final List<Block> layers = new ArrayList<>();
  private final Block head;

  // DJL has blocks register their children while they are being constructed.
  @SuppressWarnings("nullness:method.invocation")
  MaskedModel(Size size, int symbols, int length, Random random) {
    this.width = size.width();
    this.symbols = symbols;
    tokens = addParameter(parameter("tokens", Parameter.Type.WEIGHT, symbols, width));
    positions = addParameter(parameter("positions", Parameter.Type.WEIGHT, length, width));
    inputNorm = addChildBlock("inputNorm", EncoderLayer.layerNorm());
    for (int i = 0; i < size.layers(); i++) {
      layers.add(addChildBlock("layer", new EncoderLayer(size)));
    }
    head =
        addChildBlock(
            "head",
            new SequentialBlock()
                .add(EncoderLayer.dense(width))
                .add(Activation.geluBlock())
                .add(EncoderLayer.layerNorm())
                .add(EncoderLayer.dense(symbols)));
    // BERT-Large draws with 0.02 at width 1024; this keeps a layer's gain at any width.
    double deviation = 0.02 * Math.sqrt(1024.0 / width);
    setInitializer(truncatedNormal(deviation, random), Parameter.Type.WEIGHT);
    tokens.setInitializer(truncatedNormal(1, random));
    positions.setInitializer(waves());
  }

  /** Tells the weights of the encoder's layers from embeddings, biases, norms and the head. */
  static boolean isEncoderMatrix(ParameterLayout.Tensor tensor) {
    return tensor.axes() == 2 && tensor.name().matches("\\d+layer_.*");
  }

  /** From random positions, a small model spends most of a short run finding its neighbours. */
  private static Initializer waves() {
    return (manager, shape, type) -> {
      int length = (int) shape.get(0);
      int width = (int) shape.get(1);
      float[] entries = new float[length * width];
      for (int i = 0; i < entries.length; i++) {
        int place = i / width;
        int column = i % width;
        double frequency =
            Math.PI / 2 * StrictMath.pow(length, (column % 2 - column) / (double) width);
        double phase = place * frequency + (column % 2) * Math.PI / 2;
        entries[i] = (float) (Math.sqrt(2) * StrictMath.sin(phase));
      }
      return manager.create(entries, shape);
    };
  }

  private static Parameter parameter(String name, Parameter.Type type, long... shape) {
    return Parameter.builder().setName(name).setType(type).optShape(new Shape(shape)).build();
  }

  private static Initializer truncatedNormal(double deviation, Random random) {
    return (manager, shape, type) -> {
      float[] entries = new float[Math.toIntExact(shape.size())];
      for (int i = 0; i < entries.length; i++) {
        double z;
        do {
          z = random.nextGaussian();
        } while (Math.abs(z) > 2);
        entries[i] = (float) (deviation * z);
      }
      return manager.create(entries, shape);
    };
  }

  @Override
  protected NDList forwardInternal(
      ParameterStore store, NDList inputs, boolean training, PairList<String, Object> params) {
    NDArray ids = inputs.get(0);
    NDArray table = store.getValue(tokens, ids.getDevice(), training);
    NDArray embedded = rows(table, ids).add(store.getValue(positions, ids.getDevice(), training));
    NDArray x = inputNorm.forward(store, new NDList(embedded), training).head();
    for (int i = 0; i < layers.size(); i++) {
      // The loss reads the masked places alone, so the last layer computes no others.
      NDArray wanted = i + 1 < layers.size() ? x : rows(x.reshape(-1, width), inputs.get(1));
      x = layers.get(i).forward(store, new NDList(x, wanted), training).head();
    }
    return new NDList(head.forward(store, new NDList(x), training).head().reshape(-1, symbols));
  }

  private static NDArray rows(NDArray matrix, NDArray indices) {
    return Embedding.embedding(indices, matrix, SparseFormat.DENSE).head();
  }

  @Override
  protected void initializeChildBlocks(NDManager manager, DataType type, Shape... inputShapes) {
    Shape hidden = inputShapes[0].add(width);
    inputNorm.initialize(manager, type, hidden);
    for (Block layer : layers) {
      layer.initialize(manager, type, hidden, hidden);
    }
    head.initialize(manager, type, hidden);
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputShapes) {
    return new Shape[] {new Shape(inputShapes[1].size(), symbols)};
  }
}
