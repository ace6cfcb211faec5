package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/** The loops over matrices stored by rows, under the rules of {@link Loops}. */
public interface MatrixLoops<V> {
  /** Sets out = left·right. Each entry adds its terms in the order of the inner index. */
  void multiply(Product<V> product);

  /** Sets out = xᵀ for an x of so many rows, where {@code out} is not x. */
  void transpose(@AnySide V out, @AnySide V x, int rows);
}
