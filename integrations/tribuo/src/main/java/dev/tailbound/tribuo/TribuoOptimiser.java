package dev.tailbound.tribuo;

import com.oracle.labs.mlrg.olcut.config.Config;
import com.oracle.labs.mlrg.olcut.provenance.ConfiguredObjectProvenance;
import com.oracle.labs.mlrg.olcut.provenance.impl.ConfiguredObjectProvenanceImpl;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Run;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;
import org.tribuo.math.Parameters;
import org.tribuo.math.StochasticGradientOptimiser;
import org.tribuo.math.la.Tensor;

/**
 * Any method as the optimiser of a Tribuo trainer. All the model's tensors form one vector, so the
 * clip and the norm span them all. The model holds the query point during training, and the iterate
 * afterwards.
 *
 * <p>The gradient is the one that Tribuo's own optimisers get. For a minibatch of b examples, that
 * is b² times their mean, so scale τ by b². A step costs the whole dimension, also on sparse data.
 */
public final class TribuoOptimiser implements StochasticGradientOptimiser {
  @Config(description = "The method and its settings, in words.")
  private String description;

  private final Function<List<MatrixShape>, ? extends Algorithm<double[]>> method;
  private @Nullable Training training;

  @SuppressWarnings(
      "ArrayRecordComponent") // It is never compared, and its arrays are meant to change.
  private record Training(
      Run<double[]> run, Tensor[] model, Tensor[] work, double @Dual [] gradient) {}

  private TribuoOptimiser(
      String description, Function<List<MatrixShape>, ? extends Algorithm<double[]>> method) {
    this.description = description;
    this.method = method;
  }

  /**
   * Trains with this method.
   *
   * @param description for the model's provenance, which cannot hold the method itself
   */
  public static TribuoOptimiser of(String description, Algorithm<double[]> method) {
    return new TribuoOptimiser(description, shapes -> method);
  }

  /** Trains with a method that needs the tensors' shapes, as Muon does. A vector is one row. */
  public static TribuoOptimiser forShapes(
      String description, Function<List<MatrixShape>, ? extends Algorithm<double[]>> method) {
    return new TribuoOptimiser(description, method);
  }

  @Override
  public void initialise(Parameters parameters) {
    Tensor[] model = parameters.get();
    List<MatrixShape> shapes = FlatTensors.shapes(model);
    int size = 0;
    for (MatrixShape shape : shapes) {
      size = Math.addExact(size, shape.size());
    }
    Algorithm<double[]> algorithm = method.apply(shapes);
    double @Primal [] start = algorithm.space().zeros(size);
    FlatTensors.read(model, start);
    algorithm.project(start);
    Run<double[]> run = algorithm.start(start);
    FlatTensors.write(run.query(), model);
    training = new Training(run, model, parameters.getEmptyCopy(), algorithm.space().zeros(size));
  }

  /** Returns the move to the next query point, in tensors that the next step overwrites. */
  @Override
  public Tensor[] step(Tensor[] updates, double weight) {
    Training now = started();
    Tensor[] work = now.work();
    for (int k = 0; k < work.length; k++) {
      work[k].foreachInPlace(value -> 0);
      // Tribuo hands over the direction of descent.
      work[k].intersectAndAddInPlace(updates[k], value -> -weight * value);
    }
    FlatTensors.read(work, now.gradient());
    now.run().step(now.gradient());
    // Measured from the model itself, so that the rounding of Tribuo's addition does not build up.
    FlatTensors.write(now.run().query(), work);
    for (int k = 0; k < work.length; k++) {
      work[k].intersectAndAddInPlace(now.model()[k], value -> -value);
    }
    return work;
  }

  @Override
  public void finalise() {
    FlatTensors.write(started().run().iterate(), started().model());
  }

  private Training started() {
    if (training == null) {
      throw new IllegalStateException("initialise must come before step and finalise");
    }
    return training;
  }

  @Override
  public void reset() {
    training = null;
  }

  @Override
  public TribuoOptimiser copy() {
    return new TribuoOptimiser(description, method);
  }

  @Override
  public ConfiguredObjectProvenance getProvenance() {
    return new ConfiguredObjectProvenanceImpl(this, "StochasticGradientOptimiser");
  }

  @Override
  public String toString() {
    return "TribuoOptimiser(" + description + ")";
  }
}
