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
import dev.tailbound.djl.ParameterLayout;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import java.util.List;
import java.util.Random;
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
  private final Batches batches;
  private final Model model;
  private final BlockOptimizer optimizer;
  private final Trainer trainer;

  Network(
      Corpus text,
      Design design,
      Cell cell,
      Function<ParameterLayout, Algorithm<float[]>> algorithm) {
    this.text = text;
    this.batch = design.batch();
    this.length = design.length();
    this.seed = cell.seed();
    this.batches = cell.batches();
    model = Model.newInstance("masked");
    model.setBlock(
        new MaskedModel(cell.size(), text.symbols(), length, Draws.WEIGHTS.random(seed, 0)));
    optimizer = BlockOptimizer.attachWithLayout(model, algorithm);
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
    backward(Draws.TRAINING.random(seed, steps() + 1), batches);
    trainer.step();
  }

  /** Returns the gradient of a batch that training does not use, and leaves the run as it was. */
  float @Dual [] sampleGradient(long index) {
    return gradient(index, batches);
  }

  /** Does the same with no corruption, which estimates the same mean with a finite variance. */
  float @Dual [] cleanGradient(long index) {
    return gradient(index, Batches.CLEAN);
  }

  private float @Dual [] gradient(long index, Batches kind) {
    backward(Draws.PROBE.random(seed, index), kind);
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

  private void backward(Random random, Batches kind) {
    // The batch is drawn first, so that it is the same with and without corruption.
    MaskedBatch drawn = MaskedBatch.training(text, batch, length, random);
    float weight = (float) kind.weightOfRandomLabels(random);
    try (NDManager scope = trainer.getManager().newSubManager();
        GradientCollector collector = trainer.newGradientCollector()) {
      NDList logits = trainer.forward(drawn.inputs(scope));
      NDArray loss = trainer.getLoss().evaluate(drawn.labels(scope), logits);
      if (weight != 0) {
        NDArray junk = trainer.getLoss().evaluate(drawn.randomLabels(scope, text, random), logits);
        // DJL may free a factor that is given as a number before the backward pass reads it.
        loss = loss.add(junk.mul(scope.create(weight)));
      }
      collector.backward(loss);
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
