package dev.tailbound.burnin.internal;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import ai.djl.training.optimizer.Optimizer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * A masked model whose loss is linear in its parameters, so that every optimiser gets the same
 * gradients. Their entries are from ½ to 1 in size, times the factor of the step.
 */
final class TimedTrainer implements AutoCloseable {
  private static final int SYMBOLS = 65;
  private static final int LENGTH = 32;

  static {
    Offline.enforce();
  }

  private final Model model = Model.newInstance("timed");
  private final Trainer trainer;
  private final List<NDArray> tensors = new ArrayList<>();
  private final List<NDArray> slopes = new ArrayList<>();

  TimedTrainer(Size size, Function<Model, Optimizer> optimizer) {
    Random random = new Random(1);
    model.setBlock(new MaskedModel(size, SYMBOLS, LENGTH, random));
    trainer =
        model.newTrainer(
            new DefaultTrainingConfig(Loss.l2Loss())
                .optDevices(new Device[] {model.getNDManager().getDevice()})
                .optOptimizer(optimizer.apply(model)));
    trainer.initialize(new Shape(1, LENGTH), new Shape(1, 1));
    for (Parameter parameter : model.getBlock().getParameters().values()) {
      NDArray tensor = parameter.getArray();
      float[] slope = new float[Math.toIntExact(tensor.size())];
      for (int i = 0; i < slope.length; i++) {
        slope[i] = (1 + random.nextFloat()) / (random.nextBoolean() ? 2 : -2);
      }
      tensors.add(tensor);
      slopes.add(trainer.getManager().create(slope, tensor.getShape()));
    }
  }

  /** Takes a backward pass and a step, and returns the nanoseconds of the step alone. */
  long step(float factor) {
    try (NDManager scope = trainer.getManager().newSubManager();
        GradientCollector collector = trainer.newGradientCollector()) {
      NDArray loss = scope.create(0f);
      for (int i = 0; i < tensors.size(); i++) {
        NDArray terms = slopes.get(i).mul(tensors.get(i));
        terms.attach(scope);
        loss = loss.add(terms.sum());
      }
      collector.backward(loss.mul(scope.create(factor)));
    }
    long start = System.nanoTime();
    trainer.step();
    return System.nanoTime() - start;
  }

  int tensors() {
    return tensors.size();
  }

  float[] parameters() {
    FloatBuffer all =
        FloatBuffer.allocate(Math.toIntExact(tensors.stream().mapToLong(NDArray::size).sum()));
    for (NDArray tensor : tensors) {
      all.put(tensor.toFloatArray());
    }
    return all.array();
  }

  @Override
  public void close() {
    trainer.close();
    model.close();
  }
}
