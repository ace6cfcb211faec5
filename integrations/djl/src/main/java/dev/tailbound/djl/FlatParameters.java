package dev.tailbound.djl;

import ai.djl.Device;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.index.NDIndex;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Block;
import ai.djl.nn.Parameter;
import ai.djl.util.Pair;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The trainable tensors of a block, laid end to end in one array. A parameter that several layers
 * share appears once.
 */
final class FlatParameters {
  private static final NDIndex EVERYTHING = new NDIndex("...");

  /** A BLAS may round differently at another alignment, and runs must repeat. */
  private static final int ALIGNMENT = 64;

  /** PyTorch on a CPU adopts the buffer that it is given, so each tensor keeps to one. */
  private record Slot(Parameter parameter, int from, int size, ByteBuffer buffer) {}

  private final List<Slot> slots = new ArrayList<>();
  private final List<Parameter> frozen = new ArrayList<>();
  private final int dimension;

  FlatParameters(Block block) {
    int from = 0;
    for (Pair<String, Parameter> named : distinct(block)) {
      Parameter parameter = named.getValue();
      if (!parameter.requiresGradient()) {
        frozen.add(parameter);
        continue;
      }
      DataType actual = parameter.getArray().getDataType();
      if (actual != DataType.FLOAT32) {
        throw new IllegalArgumentException(
            "the parameter " + named.getKey() + " is " + actual + ", not float32");
      }
      int size = Math.toIntExact(parameter.getArray().size());
      // A loaded tensor takes no gradient until a trainer is initialised, which it need not be.
      if (!parameter.getArray().hasGradient()) {
        parameter.getArray().setRequiresGradient(true);
      }
      if (size > 0) {
        slots.add(new Slot(parameter, from, size, buffer(size)));
        from = Math.addExact(from, size);
      }
    }
    this.dimension = from;
  }

  static ParameterLayout layout(Block block) {
    List<ParameterLayout.Tensor> tensors = new ArrayList<>();
    for (Pair<String, Parameter> named : distinct(block)) {
      Shape shape = named.getValue().getArray().getShape();
      int size = Math.toIntExact(shape.size());
      if (named.getValue().requiresGradient() && size > 0) {
        int rows = shape.dimension() < 2 ? 1 : (int) shape.get(0);
        MatrixShape matrix = new MatrixShape(rows, size / rows);
        tensors.add(new ParameterLayout.Tensor(named.getKey(), shape.dimension(), matrix));
      }
    }
    if (tensors.isEmpty()) {
      throw new IllegalStateException(
          "the block has no trainable parameter; unfreeze some, or load TorchScript with trainParam");
    }
    return new ParameterLayout(tensors);
  }

  private static List<Pair<String, Parameter>> distinct(Block block) {
    List<Pair<String, Parameter>> all = new ArrayList<>();
    Set<String> ids = new HashSet<>();
    for (Pair<String, Parameter> named : block.getParameters()) {
      if (!named.getValue().isInitialized()) {
        throw new IllegalStateException(
            "the parameter " + named.getKey() + " has no value yet; call trainer.initialize first");
      }
      if (ids.add(named.getValue().getId())) {
        all.add(named);
      }
    }
    return all;
  }

  private static ByteBuffer buffer(int size) {
    int bytes = Math.multiplyExact(size, Float.BYTES);
    return ByteBuffer.allocateDirect(Math.addExact(bytes, 2 * ALIGNMENT))
        .alignedSlice(ALIGNMENT)
        .slice(0, bytes)
        .order(ByteOrder.nativeOrder());
  }

  int dimension() {
    return dimension;
  }

  List<Parameter> trainable() {
    List<Parameter> parameters = new ArrayList<>();
    for (Slot slot : slots) {
      parameters.add(slot.parameter());
    }
    return parameters;
  }

  /** Says whether the same parameters are frozen as at the start. */
  boolean keepsItsLayout() {
    for (Slot slot : slots) {
      if (!slot.parameter().requiresGradient()) {
        return false;
      }
    }
    return frozen.stream().noneMatch(Parameter::requiresGradient);
  }

  void readValues(float @Primal [] point) {
    for (Slot slot : slots) {
      read(slot.parameter().getArray(), slot, point);
    }
  }

  /** Moves the gradients out, and leaves zeros for the next backward pass to add to. */
  void takeGradients(float @Dual [] gradient) {
    try (NDManager scope = slots.get(0).parameter().getArray().getManager().newSubManager()) {
      NDArray zero = scope.create(0f);
      for (Slot slot : slots) {
        NDArray tensor = slot.parameter().getArray().getGradient();
        tensor.attach(scope);
        if (tensor.isSparse()) {
          read(tensor.toDense(), slot, gradient);
          clearSparse(slot.parameter().getArray(), tensor, zero);
        } else {
          read(tensor, slot, gradient);
          // DJL's own way, g − g, would leave a NaN in place for ever.
          tensor.set(EVERYTHING, zero);
        }
      }
    }
  }

  /**
   * Times zero, a sparse gradient keeps its NaNs and every row that it has ever had. PyTorch's own
   * clearing drops them, but DJL reaches that only at the end of an update, which is given a dummy.
   */
  private static void clearSparse(NDArray weight, NDArray gradient, NDArray zero) {
    if (weight.getManager().getEngine().getEngineName().equals("PyTorch")) {
      zero.getNDArrayInternal()
          .sgdUpdate(new NDList(zero, zero), new NDList(weight), 0, 0, 1, -1, 0, false);
    } else {
      gradient.muli(zero);
    }
  }

  void write(float @Primal [] point) {
    for (Slot slot : slots) {
      ByteBuffer buffer = slot.buffer().clear();
      buffer.asFloatBuffer().put(point, slot.from(), slot.size());
      slot.parameter().getArray().set(buffer);
    }
  }

  private static void read(NDArray tensor, Slot slot, float @AnySide [] flat) {
    if (tensor.getDevice().equals(Device.cpu())) {
      tensor.toByteBuffer(true).asFloatBuffer().get(flat, slot.from(), slot.size());
      return;
    }
    // Left to itself, DJL would keep each step's copy for as long as the model.
    try (NDArray local = tensor.toDevice(Device.cpu(), true)) {
      local.toByteBuffer(true).asFloatBuffer().get(flat, slot.from(), slot.size());
    }
  }
}
