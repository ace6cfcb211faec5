package dev.tailbound.burnin.internal;

import ai.djl.Device;
import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Parameter;
import ai.djl.training.DefaultTrainingConfig;
import ai.djl.training.GradientCollector;
import ai.djl.training.Trainer;
import ai.djl.training.loss.Loss;
import dev.tailbound.core.Algorithm;
import dev.tailbound.djl.BlockOptimizer;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import java.util.List;
import java.util.function.Function;

/** A masked model in training. Runs with one seed share their first weights and their batches. */
final class Network implements AutoCloseable {
  /** Held-out cross-entropy in nats, and the share of masked characters that are guessed. */
  record Score(double loss, double accuracy) {}

  private static final int HELD_OUT_BATCH = 64;
  private static final NDIndex EVERYTHING = new NDIndex("...");

  static {
    Offline.enforce();
  }

  private final Corpus text;
  private final int batch;
  private final int length;
  private final long seed;
  private final Model model;
  private final BlockOptimizer optimizer;
  private final Trainer trainer;

  Network(
      Corpus text,
      Size size,
      int batch,
      int length,
      long seed,
      Function<int[], Algorithm<float[]>> algorithm) {
    this.text = text;
    this.batch = batch;
    this.length = length;
    this.seed = seed;
    model = Model.newInstance("masked");
    model.setBlock(new MaskedModel(size, text.symbols(), length, Draws.WEIGHTS.random(seed, 0)));
    optimizer = BlockOptimizer.attach(model, algorithm);
    trainer =
        model.newTrainer(
            new DefaultTrainingConfig(Loss.softmaxCrossEntropyLoss())
                .optDevices(new Device[] {model.getNDManager().getDevice()})
                .optOptimizer(optimizer));
    trainer.initialize(new Shape(batch, length), new Shape(batch, MaskedBatch.masks(length)));
  }

  BlockOptimizer optimizer() {
    return optimizer;
  }

  long steps() {
    return optimizer.run().steps();
  }

  void step() {
    backward(Draws.TRAINING, steps() + 1);
    trainer.step();
  }

  /** Returns the gradient of a batch that training does not use, and leaves the run as it was. */
  float @Dual [] sampleGradient(long index) {
    backward(Draws.PROBE, index);
    float @Fresh [] gradient = new float @Fresh [optimizer.run().iterate().length];
    int from = 0;
    List<Parameter> parameters = model.getBlock().getParameters().values();
    for (Parameter parameter : parameters) {
      try (NDManager scope = trainer.getManager().newSubManager()) {
        NDArray tensor = parameter.getArray().getGradient();
        tensor.attach(scope);
        float[] entries = tensor.toFloatArray();
        System.arraycopy(entries, 0, gradient, from, entries.length);
        from += entries.length;
        tensor.set(EVERYTHING, 0);
      }
    }
    return gradient;
  }

  private void backward(Draws draws, long index) {
    MaskedBatch drawn = MaskedBatch.training(text, batch, length, draws.random(seed, index));
    try (NDManager scope = trainer.getManager().newSubManager();
        GradientCollector collector = trainer.newGradientCollector()) {
      NDList logits = trainer.forward(drawn.inputs(scope));
      collector.backward(trainer.getLoss().evaluate(drawn.labels(scope), logits));
    }
  }

  /** Scores the first so many held-out sequences, rounded up. They are the same in every run. */
  Score evaluate(int sequences) {
    int batches = (sequences + HELD_OUT_BATCH - 1) / HELD_OUT_BATCH;
    double loss = 0;
    long right = 0;
    long guesses = 0;
    for (int i = 0; i < batches; i++) {
      MaskedBatch drawn =
          MaskedBatch.heldOut(text, HELD_OUT_BATCH, length, Draws.HELD_OUT.random(0, i));
      try (NDManager scope = trainer.getManager().newSubManager()) {
        NDList logits = trainer.evaluate(drawn.inputs(scope));
        NDList labels = drawn.labels(scope);
        loss += trainer.getLoss().evaluate(labels, logits).getFloat();
        right += logits.head().argMax(1).eq(labels.head()).countNonzero().getLong();
        guesses += labels.head().size();
      }
    }
    return new Score(loss / batches, (double) right / guesses);
  }

  @Override
  public void close() {
    trainer.close();
    model.close();
  }
}
