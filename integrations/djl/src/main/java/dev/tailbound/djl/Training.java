package dev.tailbound.djl;

import ai.djl.ndarray.NDArray;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Run;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A run that is tied to a block's tensors, which hold either its iterate or its query point. */
final class Training {
  private final FlatParameters tensors;
  private final Run<float[]> run;
  private final float @Dual [] gradient;
  private final Map<String, Parameter> byId = new HashMap<>();
  private @Nullable String leader;
  private boolean showsQuery;

  private Training(FlatParameters tensors, Run<float[]> run) {
    this.tensors = tensors;
    this.run = run;
    this.gradient = new float @Dual [tensors.dimension()];
    for (Parameter parameter : tensors.trainable()) {
      byId.put(parameter.getId(), parameter);
    }
    tensors.write(run.iterate());
  }

  static Training start(Block block, Algorithm<float[]> algorithm) {
    FlatParameters tensors = new FlatParameters(block);
    float @Primal [] point = new float @Primal [tensors.dimension()];
    tensors.readValues(point);
    return new Training(tensors, algorithm.start(point));
  }

  static Training resume(Block block, Algorithm<float[]> algorithm, Path file) throws IOException {
    FlatParameters tensors = new FlatParameters(block);
    Run<float[]> run = algorithm.resume(file);
    int saved = run.iterate().length;
    if (saved != tensors.dimension()) {
      throw new IOException(
          "cannot resume from "
              + file
              + ": it holds "
              + saved
              + " parameters, but the block trains "
              + tensors.dimension());
    }
    return new Training(tensors, run);
  }

  Run<float[]> run() {
    return run;
  }

  boolean showsQuery() {
    return showsQuery;
  }

  void showQuery() {
    requireSameLayout();
    if (!showsQuery && hasTwoPoints()) {
      tensors.write(run.query());
    }
    showsQuery = true;
  }

  void showIterate() {
    if (showsQuery && hasTwoPoints()) {
      tensors.write(run.iterate());
    }
    showsQuery = false;
  }

  /**
   * A trainer calls once for each tensor, with no sign of where a step begins or ends. The calls
   * for one tensor, the leader, take the whole step; the others have nothing left to do.
   */
  void update(String id, NDArray weight) {
    Parameter parameter = byId.get(id);
    if (parameter == null ? weight.size() > 0 : !isSame(parameter.getArray(), weight)) {
      requireSameLayout();
      throw new IllegalStateException(
          "the trainer holds a tensor that the model does not; train on the model's device alone,"
              + " and make a new trainer after loading parameters");
    }
    if (leader == null) {
      leader = id;
    }
    if (id.equals(leader)) {
      step();
    }
  }

  private void step() {
    requireSameLayout();
    if (!showsQuery && hasTwoPoints()) {
      throw new IllegalStateException(
          "this gradient was not taken at the query point; take it through trainer.forward");
    }
    try {
      tensors.takeGradients(gradient);
      run.step(gradient);
    } finally {
      tensors.write(run.iterate());
      showsQuery = false;
    }
  }

  private void requireSameLayout() {
    if (!tensors.keepsItsLayout()) {
      throw new IllegalStateException(
          "a parameter was frozen or unfrozen during the run; attach a new BlockOptimizer");
    }
  }

  private boolean hasTwoPoints() {
    // A method with one point lends the same array for both.
    return run.query() != run.iterate();
  }

  // NDArray.equals compares entries, and a copy is not the model's tensor.
  @SuppressWarnings("ReferenceEquality")
  private static boolean isSame(NDArray a, NDArray b) {
    return a == b;
  }
}
