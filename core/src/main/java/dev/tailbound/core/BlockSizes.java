package dev.tailbound.core;

import dev.tailbound.core.internal.common.Require;

/** The lengths of the consecutive blocks that make up a point. */
final class BlockSizes {
  private final int[] starts;

  BlockSizes(int[] sizes) {
    Require.atLeast("the number of blocks", sizes.length, 1);
    long total = 0;
    this.starts = new int[sizes.length + 1];
    for (int i = 0; i < sizes.length; i++) {
      total += Require.atLeast("the size of a block", sizes[i], 1);
      starts[i + 1] = (int) total;
    }
    if (total > Integer.MAX_VALUE) {
      throw new IllegalArgumentException(
          "the blocks hold " + total + " entries, which is more than an array can");
    }
  }

  int count() {
    return starts.length - 1;
  }

  int start(int block) {
    return starts[block];
  }

  int size(int block) {
    return starts[block + 1] - starts[block];
  }

  int total() {
    return starts[count()];
  }

  void requireTotal(int dimension) {
    if (dimension != total()) {
      throw new IllegalArgumentException(
          "the blocks hold " + total() + " entries, but the point has length " + dimension);
    }
  }

  void visit(StateVisitor state, String prefix) {
    state.setting(prefix + "blocks", count());
    for (int block = 0; block < count(); block++) {
      state.setting(prefix + "block size", size(block));
    }
  }
}
