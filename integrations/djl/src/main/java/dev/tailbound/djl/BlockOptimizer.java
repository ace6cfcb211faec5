package dev.tailbound.djl;

import ai.djl.Model;
import ai.djl.ndarray.NDArray;
import ai.djl.nn.Block;
import ai.djl.training.optimizer.Optimizer;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A Tailbound method as a DJL optimiser. All trainable parameters form one point, so clipping and
 * normalising use one norm over the whole network.
 *
 * <pre>{@code
 * model.setBlock(network);
 * BlockOptimizer optimizer = BlockOptimizer.attach(model, algorithm);
 * Trainer trainer = model.newTrainer(new DefaultTrainingConfig(loss).optOptimizer(optimizer));
 * }</pre>
 *
 * <p>Training passes see the method's query point. Evaluating, predicting and saving through the
 * model see its iterate, at any moment. {@code Trainer.step} throws a {@link
 * NonFiniteGradientException} on a bad gradient and discards it, so that training may go on.
 *
 * <p>It trains float32 tensors on one device, and is not thread-safe.
 */
public final class BlockOptimizer extends Optimizer {
  private final GuardedBlock block;

  private BlockOptimizer(GuardedBlock block) {
    super(new NoOptions());
    this.block = block;
  }

  /**
   * Wraps the model's block in one that switches between the query point and the iterate, and
   * returns the optimiser for its trainer. Any earlier optimiser of the model is retired.
   *
   * <p>The run starts from the parameters' values at the first training pass, and again after
   * parameters are loaded. It ignores any other write to them.
   */
  public static BlockOptimizer attach(Model model, Algorithm<float[]> algorithm) {
    return attachWithLayout(model, layout -> algorithm);
  }

  /**
   * Does the same for a method, such as LAMB, that needs the lengths of the trainable tensors. They
   * come in the order of {@link Block#getParameters}, with a shared parameter listed once.
   */
  public static BlockOptimizer attach(Model model, Function<int[], Algorithm<float[]>> algorithm) {
    return attachWithLayout(model, layout -> algorithm.apply(layout.sizes()));
  }

  /**
   * Does the same for a method that needs the tensors' shapes, such as Muon, or that treats them
   * differently by name. The function is called when a run starts, once the shapes are known.
   */
  public static BlockOptimizer attachWithLayout(
      Model model, Function<ParameterLayout, Algorithm<float[]>> algorithm) {
    Block network = model.getBlock();
    if (network == null) {
      throw new IllegalArgumentException("the model has no block; call model.setBlock first");
    }
    if (network instanceof GuardedBlock earlier) {
      network = earlier.retire();
    }
    GuardedBlock block = new GuardedBlock(model, network, algorithm);
    model.setBlock(block);
    return new BlockOptimizer(block);
  }

  /**
   * Returns the run, to inspect or to save. Only the trainer may step it.
   *
   * @throws IllegalStateException if the parameters have not been initialised
   */
  public Run<float[]> run() {
    return block.training().run();
  }

  /**
   * Continues from a checkpoint of {@link #run}, and sets the trainable parameters to its iterate.
   * Other parameters, such as BatchNorm's running statistics, are not in a checkpoint: load the
   * model first.
   *
   * @throws IOException as {@link Algorithm#resume} does, and if the network has another size
   */
  public void resume(Path checkpoint) throws IOException {
    block.resume(checkpoint);
  }

  @Override
  public void update(String parameterId, NDArray weight, NDArray grad) {
    block.training().update(parameterId, weight);
  }

  private static final class NoOptions extends OptimizerBuilder<NoOptions> {
    @Override
    protected NoOptions self() {
      return this;
    }
  }
}
