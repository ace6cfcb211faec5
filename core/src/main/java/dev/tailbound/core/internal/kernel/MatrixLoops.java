package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/** The loops over matrices stored by rows, under the rules of {@link Loops}. */
public interface MatrixLoops<V> {
  /** The rows of a tile. */
  int TILE_ROWS = 4;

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
   * Copies the upper triangle of a square matrix to the lower, but for the diagonal blocks whose
   * side is {@code known}: 1 or {@link #panelWidth}.
   */
  void mirror(@AnySide V x, int side, int known);
}
