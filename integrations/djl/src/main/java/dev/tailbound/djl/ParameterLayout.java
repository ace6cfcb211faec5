package dev.tailbound.djl;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.BlockGroups;
import dev.tailbound.core.MatrixShape;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The names and shapes of trainable tensors, in the order in which they make up a point. That is
 * the order of {@link ai.djl.nn.Block#getParameters}, with a shared parameter listed once.
 */
public final class ParameterLayout {
  /**
   * One trainable tensor.
   *
   * @param name its key in {@link ai.djl.nn.Block#getParameters}, such as {@code 01Linear_weight}
   * @param axes how many it has: 1 for a bias, 2 for a linear layer's weight, more for a kernel
   * @param shape its first axis by all the others, or one row if it has no others
   */
  public record Tensor(String name, int axes, MatrixShape shape) {}

  private final List<Tensor> tensors;

  ParameterLayout(List<Tensor> tensors) {
    this.tensors = List.copyOf(tensors);
  }

  public List<Tensor> tensors() {
    return tensors;
  }

  /** Returns each tensor's number of entries, as LAMB takes them. */
  public int[] sizes() {
    return tensors.stream().mapToInt(tensor -> tensor.shape().size()).toArray();
  }

  /** Returns each tensor's shape, as Muon and Scion take them. */
  public List<MatrixShape> shapes() {
    return tensors.stream().map(Tensor::shape).toList();
  }

  /**
   * Gives the chosen tensors to one method, and the rest to another. Each function gets the layout
   * of its own tensors, which it may split again.
   *
   * @throws IllegalArgumentException if no tensor is chosen, or all are, as a mistyped name does
   */
  public BlockGroups<float[]> split(
      Predicate<Tensor> chosen,
      Function<ParameterLayout, Algorithm<float[]>> forChosen,
      Function<ParameterLayout, Algorithm<float[]>> forRest) {
    int[] groups = tensors.stream().mapToInt(tensor -> chosen.test(tensor) ? 0 : 1).toArray();
    ParameterLayout first = group(groups, 0);
    ParameterLayout rest = group(groups, 1);
    if (first.tensors.isEmpty() || rest.tensors.isEmpty()) {
      throw new IllegalArgumentException(
          "a split must choose some tensors and leave some, but it chose "
              + (first.tensors.isEmpty() ? "none of " : "all of ")
              + this);
    }
    return BlockGroups.of(sizes(), groups, List.of(forChosen.apply(first), forRest.apply(rest)));
  }

  private ParameterLayout group(int[] groups, int group) {
    return new ParameterLayout(
        IntStream.range(0, groups.length)
            .filter(i -> groups[i] == group)
            .mapToObj(tensors::get)
            .toList());
  }

  /** Lists the names and shapes. */
  @Override
  public String toString() {
    return tensors.stream()
        .map(tensor -> tensor.name() + " " + tensor.shape())
        .collect(Collectors.joining(", "));
  }
}
