package dev.tailbound.core;

import dev.tailbound.core.internal.Sweeps;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.Arrays;

/** Some blocks of a vector, which can be copied end to end into a shorter one, and back. */
final class BlockSelection<V> {
  private final Sweeps<V> sweeps;
  private final BlockSizes blocks;
  private final int[] selected;

  BlockSelection(Sweeps<V> sweeps, BlockSizes blocks, int[] selected) {
    this.sweeps = sweeps;
    this.blocks = blocks;
    this.selected = selected;
  }

  @Fresh
  V zeros() {
    return sweeps.zeros(Arrays.stream(selected).map(blocks::size).sum());
  }

  @Primal
  V gathered(@Primal V whole) {
    @Primal V part = zeros();
    gather(whole, part);
    return part;
  }

  void gather(@AnySide V whole, @AnySide V part) {
    int at = 0;
    for (int block : selected) {
      sweeps.copy(whole, blocks.start(block), part, at, blocks.size(block));
      at += blocks.size(block);
    }
  }

  void scatter(@Primal V part, @Primal V whole) {
    int at = 0;
    for (int block : selected) {
      sweeps.copy(part, at, whole, blocks.start(block), blocks.size(block));
      at += blocks.size(block);
    }
  }

  void visit(StateVisitor state) {
    state.setting("group size", selected.length);
    for (int block : selected) {
      state.setting("group's block", block);
    }
  }
}
