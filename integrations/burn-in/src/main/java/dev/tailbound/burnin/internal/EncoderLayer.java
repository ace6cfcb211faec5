package dev.tailbound.burnin.internal;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Activation;
import ai.djl.nn.Block;
import ai.djl.nn.SequentialBlock;
import ai.djl.nn.core.Linear;
import ai.djl.nn.norm.LayerNorm;
import ai.djl.nn.transformer.ScaledDotProductAttentionBlock;
import ai.djl.training.ParameterStore;
import ai.djl.util.PairList;

/**
 * One layer of BERT, with LayerNorm after each residual sum. DJL's own encoder uses BatchNorm.
 *
 * <p>It takes two arrays of shape (batch, positions, width): all positions, and those whose output
 * is wanted.
 */
final class EncoderLayer extends AbstractBlock {
  private final Block attention;
  private final Block attentionNorm;
  private final Block feedForward;
  private final Block feedForwardNorm;

  // DJL has blocks register their children while they are being constructed.
  @SuppressWarnings("nullness:method.invocation")
  EncoderLayer(Size size) {
    attention =
        addChildBlock(
            "attention",
            ScaledDotProductAttentionBlock.builder()
                .setEmbeddingSize(size.width())
                .setHeadCount(size.heads())
                .optAttentionProbsDropoutProb(0)
                .build());
    attentionNorm = addChildBlock("attentionNorm", layerNorm());
    feedForward =
        addChildBlock(
            "feedForward",
            new SequentialBlock()
                .add(dense(4 * size.width()))
                .add(Activation.geluBlock())
                .add(dense(size.width())));
    feedForwardNorm = addChildBlock("feedForwardNorm", layerNorm());
  }

  static Block dense(int units) {
    return Linear.builder().setUnits(units).build();
  }

  /** Normalises each position on its own; DJL's default would pool a whole sequence. */
  static Block layerNorm() {
    return LayerNorm.builder().axis(2).optEpsilon(1e-12f).build();
  }

  @Override
  protected NDList forwardInternal(
      ParameterStore store, NDList inputs, boolean training, PairList<String, Object> params) {
    NDArray all = inputs.get(0);
    NDArray wanted = inputs.get(1);
    NDArray attended = attention.forward(store, new NDList(all, wanted, all), training).head();
    NDList x = attentionNorm.forward(store, new NDList(wanted.add(attended)), training);
    NDArray fed = feedForward.forward(store, x, training).head();
    return feedForwardNorm.forward(store, new NDList(x.head().add(fed)), training);
  }

  @Override
  protected void initializeChildBlocks(NDManager manager, DataType type, Shape... inputShapes) {
    for (Block child : children.values()) {
      child.initialize(manager, type, inputShapes[0]);
    }
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputShapes) {
    return new Shape[] {inputShapes[1]};
  }
}
