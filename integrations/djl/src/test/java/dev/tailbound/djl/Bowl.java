package dev.tailbound.djl;

import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.AbstractBlock;
import ai.djl.nn.Parameter;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.ParameterStore;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.util.PairList;

/**
 * A block that returns its two tensors, of lengths 1 and 2, as one point w. Its loss (w₁² + 2w₂² +
 * 4w₃²)/2 has a gradient that needs no rounding, so trajectories can be compared bit for bit.
 */
final class Bowl extends AbstractBlock {
  static final float[] START = {3, 4, -1};
  static final float[] CURVATURES = {1, 2, 4};

  final Parameter first = parameter("first", START[0]);
  final Parameter rest = parameter("rest", START[1], START[2]);

  private Parameter parameter(String name, float... values) {
    return addParameter(
        Parameter.builder()
            .setName(name)
            .setType(Parameter.Type.OTHER)
            .optShape(new Shape(values.length))
            .optInitializer((manager, shape, type) -> manager.create(values).toType(type, true))
            .build());
  }

  Model model(DataType type) {
    Model model = Model.newInstance("bowl");
    model.setDataType(type);
    model.setBlock(this);
    return model;
  }

  static Trainer trainer(Model model, BlockOptimizer optimizer) {
    Trainer trainer =
        model.newTrainer(new DefaultTrainingConfig(Loss.l2Loss()).optOptimizer(optimizer));
    trainer.initialize(new Shape(1));
    return trainer;
  }

  static NDList input(NDManager manager) {
    return new NDList(manager.zeros(new Shape(1)));
  }

  static NDArray loss(NDArray w, double scale) {
    NDArray curvatures = w.getManager().create(CURVATURES);
    // Not mul(Number): DJL may free that number before the backward pass has read it.
    return w.square().mul(curvatures).sum().mul(w.getManager().create((float) scale / 2));
  }

  /** Adds a multiple of the gradient, and returns the point at which it was taken. */
  static float[] backward(Trainer trainer, double scale) {
    try (GradientCollector collector = trainer.newGradientCollector()) {
      NDArray w = trainer.forward(input(trainer.getManager())).head();
      collector.backward(loss(w, scale));
      return values(w);
    }
  }

  static void train(Trainer trainer, int steps) {
    for (int t = 0; t < steps; t++) {
      backward(trainer, 1);
      trainer.step();
    }
  }

  static float[] evaluate(Trainer trainer) {
    return values(trainer.evaluate(input(trainer.getManager())).head());
  }

  static float[] values(NDArray array) {
    return array.toFloatArray();
  }

  /** Returns what the tensors hold just now. */
  float[] tensors() {
    return values(first.getArray().concat(rest.getArray()));
  }

  @Override
  protected NDList forwardInternal(
      ParameterStore store, NDList inputs, boolean training, PairList<String, Object> params) {
    NDArray head = store.getValue(first, inputs.head().getDevice(), training);
    return new NDList(head.concat(store.getValue(rest, inputs.head().getDevice(), training)));
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputShapes) {
    return new Shape[] {new Shape(START.length)};
  }
}
