package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/** The loops over matrices stored by rows, under the rules of {@link Loops}. */
public interface MatrixLoops<V> {
  /** Returns the rows of a tile. */
  int tileRows();

  /** Returns the columns of a tile, and so of a panel. */
  int panelWidth();

  /**
   * Sets the product's entries in the panel that starts at this column, down to a row. Each entry
   * adds its terms in the order of the inner index, so no bit depends on the tiling.
   */
  void panel(Product<V> product, int column, int rows);

  /** Sets all entries of a product that is smaller than a tile on some side. */
  void multiplySmall(Product<V> product);

  /** Sets out = xᵀ, where {@code out} is not x. */
  void transpose(@AnySide V out, @AnySide V x, int rows, int columns);

  /**
   * Copies some columns of a square matrix, above the diagonal, to the rows of those numbers. It
   * may skip the square where they cross if that is {@code known} to be symmetric.
   */
  void mirror(@AnySide V x, int side, int from, int to, boolean known);
}
