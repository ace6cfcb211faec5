package dev.tailbound.core.internal;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.kernel.Product;
import dev.tailbound.qual.AnySide;

/** The work space of Newton-Schulz iterations. All blocks of one norm take turns in it. */
public final class MatrixRoom<V> {
  private final Sweeps<V> sweeps;
  final Product<V> product;

  /** As large as the largest block. */
  @AnySide V x;

  @AnySide V next;

  /** As large as the largest Gram matrix. The last two are only for blocks far from square. */
  @AnySide V gram;

  @AnySide V factor;
  @AnySide V total;
  @AnySide V spare;

  public MatrixRoom(Sweeps<V> sweeps) {
    this.sweeps = sweeps;
    this.product = new Product<>(sweeps.loops());
    this.x = sweeps.zeros(0);
    this.next = x;
    this.gram = x;
    this.factor = x;
    this.total = x;
    this.spare = x;
  }

  void admit(MatrixShape shape, boolean onGramSide) {
    int square = shape.smallerSide() * shape.smallerSide();
    x = atLeast(x, shape.size());
    next = atLeast(next, shape.size());
    gram = atLeast(gram, square);
    factor = atLeast(factor, square);
    total = atLeast(total, onGramSide ? square : 0);
    spare = atLeast(spare, onGramSide ? square : 0);
  }

  private @AnySide V atLeast(@AnySide V array, int length) {
    return sweeps.length(array) >= length ? array : sweeps.zeros(length);
  }
}
