package dev.tailbound.djl;

import ai.djl.MalformedModelException;
import ai.djl.Model;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.nn.Block;
import ai.djl.training.ParameterStore;
import ai.djl.util.PairList;
import dev.tailbound.core.Algorithm;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Puts the query point into a network's tensors from a training pass until the step, and the
 * iterate whenever the network is evaluated or saved. What it saves, the bare network loads.
 */
final class GuardedBlock extends ForwardingBlock {
  private final Model model;
  private final Function<ParameterLayout, Algorithm<float[]>> algorithm;
  private @Nullable Training training;
  private boolean retired;

  GuardedBlock(
      Model model, Block network, Function<ParameterLayout, Algorithm<float[]>> algorithm) {
    super(network);
    this.model = model;
    this.algorithm = algorithm;
  }

  Training training() {
    Training current = training;
    if (current == null) {
      current = Training.start(network, algorithm());
      training = current;
    }
    return current;
  }

  void resume(Path checkpoint) throws IOException {
    training = Training.resume(network, algorithm(), checkpoint);
  }

  /** Leaves the network at the iterate, and returns it. */
  Block retire() {
    endRun();
    retired = true;
    return network;
  }

  private Algorithm<float[]> algorithm() {
    if (retired) {
      throw new IllegalStateException("the model has a newer BlockOptimizer; use that one");
    }
    return algorithm.apply(FlatParameters.layout(network));
  }

  @Override
  public NDList forward(
      ParameterStore store, NDList inputs, boolean forTraining, PairList<String, Object> params) {
    if (forTraining) {
      showQuery(store, inputs);
      return network.forward(store, inputs, true, params);
    }
    Training interrupted = showIterate();
    try {
      return network.forward(store, inputs, false, params);
    } finally {
      goOn(interrupted);
    }
  }

  @Override
  public NDList forward(
      ParameterStore store, NDList data, NDList labels, PairList<String, Object> params) {
    showQuery(store, data);
    return network.forward(store, data, labels, params);
  }

  @Override
  public void saveParameters(DataOutputStream out) throws IOException {
    Training interrupted = showIterate();
    try {
      network.saveParameters(out);
    } finally {
      goOn(interrupted);
    }
  }

  @Override
  public void loadParameters(NDManager manager, DataInputStream in)
      throws IOException, MalformedModelException {
    endRun();
    network.loadParameters(manager, in);
    // A loaded model unfreezes every parameter for each new trainer, unless its block is set again.
    if (equals(model.getBlock())) {
      model.setBlock(this);
    }
  }

  @Override
  public void clear() {
    training = null;
    network.clear();
  }

  private void showQuery(ParameterStore store, NDList inputs) {
    // DJL lets the first training pass initialise a block.
    if (training == null && !network.isInitialized()) {
      network.initialize(store.getManager(), DataType.FLOAT32, inputs.getShapes());
    }
    training().showQuery();
  }

  /** Returns the training whose query point has to be put back, if any. */
  private @Nullable Training showIterate() {
    Training current = training;
    if (current == null || !current.showsQuery()) {
      return null;
    }
    current.showIterate();
    return current;
  }

  private void goOn(@Nullable Training interrupted) {
    if (interrupted != null) {
      interrupted.showQuery();
    }
  }

  private void endRun() {
    showIterate();
    training = null;
  }
}
