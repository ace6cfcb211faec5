package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Gives some blocks of a point to one method and the rest to others, as Muon's users give the
 * hidden matrices to Muon, and embeddings and biases to AdamW. No theorem covers such a mixture.
 *
 * <p>Each method sees its own blocks, in their order, as one point. So its own clip measures those
 * alone; {@link #withClip} measures the whole gradient.
 */
public final class BlockGroups<V> implements Algorithm<V> {
  private final BlockSizes blocks;
  private final int[] methodOfBlock;
  private final List<Algorithm<V>> methods;
  private final double tau;

  private BlockGroups(
      BlockSizes blocks, int[] methodOfBlock, List<Algorithm<V>> methods, double tau) {
    this.blocks = blocks;
    this.methodOfBlock = methodOfBlock;
    this.methods = methods;
    this.tau = Require.clipLevel(tau);
  }

  /**
   * Gives block i to {@code methods.get(methodOfBlock[i])}.
   *
   * @param blockSizes the lengths of the consecutive blocks that make up a point
   * @throws IllegalArgumentException if a block has no method, or a method no block
   */
  public static <V> BlockGroups<V> of(
      int[] blockSizes, int[] methodOfBlock, List<? extends Algorithm<V>> methods) {
    BlockSizes blocks = new BlockSizes(blockSizes);
    int[] owners = methodOfBlock.clone();
    if (owners.length != blocks.count()) {
      throw new IllegalArgumentException(
          "there are " + blocks.count() + " blocks, but methods are given for " + owners.length);
    }
    boolean[] used = new boolean[methods.size()];
    for (int block = 0; block < owners.length; block++) {
      if (owners[block] < 0 || owners[block] >= used.length) {
        throw new IllegalArgumentException(
            "block " + block + " goes to method " + owners[block] + ", which is not in the list");
      }
      used[owners[block]] = true;
    }
    for (int method = 0; method < used.length; method++) {
      if (!used[method]) {
        throw new IllegalArgumentException("method " + method + " has no block");
      }
    }
    return new BlockGroups<V>(blocks, owners, List.copyOf(methods), Double.POSITIVE_INFINITY);
  }

  /** Returns these methods on gradients that are first clipped, as a whole, to ‖g‖₂ ≤ level. */
  public BlockGroups<V> withClip(double level) {
    return new BlockGroups<>(blocks, methodOfBlock, methods, level);
  }

  @Override
  public Space<V> space() {
    return methods.get(0).space();
  }

  /**
   * {@inheritDoc}
   *
   * @throws IllegalArgumentException also if the blocks do not add up to the point's length
   */
  @Override
  public Run<V> start(@Primal V point) {
    return run(point);
  }

  @Override
  public void project(@Primal V point) {
    blocks.requireTotal(space().dimension(point));
    for (int i = 0; i < methods.size(); i++) {
      BlockSelection<V> own = selection(i);
      @Primal V part = own.gathered(point);
      methods.get(i).project(part);
      own.scatter(part, point);
    }
  }

  @Override
  public Run<V> resume(Path file) throws IOException {
    return AbstractRun.resume(
        file,
        space(),
        origin -> {
          project(origin);
          return run(origin);
        });
  }

  private GroupedRun<V> run(@Primal V point) {
    blocks.requireTotal(space().dimension(point));
    // Each method would name a bad entry by its index in the group.
    AbstractRun.dimensionOfStart(space(), point);
    List<GroupedRun.Group<V>> groups = new ArrayList<>();
    for (int i = 0; i < methods.size(); i++) {
      groups.add(new GroupedRun.Group<V>(methods.get(i), selection(i), point));
    }
    return new GroupedRun<V>(space(), blocks, groups, tau, point);
  }

  private BlockSelection<V> selection(int method) {
    IntStream own = IntStream.range(0, blocks.count()).filter(b -> methodOfBlock[b] == method);
    return new BlockSelection<>(space().sweeps(), blocks, own.toArray());
  }
}
