package dev.tailbound.djl;

import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.nn.Block;
import ai.djl.nn.BlockList;
import ai.djl.nn.Parameter;
import ai.djl.nn.ParameterList;
import ai.djl.training.initializer.Initializer;
import ai.djl.util.PairList;
import java.util.Map;
import java.util.function.Predicate;

/** Passes on every method of a block that does not depend on the values of its parameters. */
abstract class ForwardingBlock implements Block {
  final Block network;

  ForwardingBlock(Block network) {
    this.network = network;
  }

  @Override
  public void setInitializer(Initializer initializer, Parameter.Type type) {
    network.setInitializer(initializer, type);
  }

  @Override
  public void setInitializer(Initializer initializer, String name) {
    network.setInitializer(initializer, name);
  }

  @Override
  public void setInitializer(Initializer initializer, Predicate<Parameter> which) {
    network.setInitializer(initializer, which);
  }

  @Override
  public void initialize(NDManager manager, DataType type, Shape... inputShapes) {
    network.initialize(manager, type, inputShapes);
  }

  @Override
  public boolean isInitialized() {
    return network.isInitialized();
  }

  @Override
  public void cast(DataType type) {
    network.cast(type);
  }

  @Override
  public PairList<String, Shape> describeInput() {
    return network.describeInput();
  }

  @Override
  public BlockList getChildren() {
    return network.getChildren();
  }

  @Override
  public ParameterList getDirectParameters() {
    return network.getDirectParameters();
  }

  @Override
  public ParameterList getParameters() {
    return network.getParameters();
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputShapes) {
    return network.getOutputShapes(inputShapes);
  }

  @Override
  public Shape[] getOutputShapes(Shape[] inputShapes, DataType[] inputTypes) {
    return network.getOutputShapes(inputShapes, inputTypes);
  }

  @Override
  public Shape[] getInputShapes() {
    return network.getInputShapes();
  }

  @Override
  public DataType[] getOutputDataTypes() {
    return network.getOutputDataTypes();
  }

  @Override
  public Map<String, String> getCustomMetadata() {
    return network.getCustomMetadata();
  }

  @Override
  public String toString() {
    return network.toString();
  }
}
