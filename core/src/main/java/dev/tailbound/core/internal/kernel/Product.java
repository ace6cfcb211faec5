package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/**
 * The operands of out = left·right, as matrices stored by rows: rows × inner times inner × columns.
 * It is made once and used in every step, so that its checks and its allocation are paid once.
 */
public final class Product<V> {
  final @AnySide V out;
  final @AnySide V left;
  final @AnySide V right;
  final int rows;
  final int inner;
  final int columns;

  /** Takes the sides from {@code inner} and the arrays' lengths. */
  public Product(Loops<V> loops, @AnySide V out, @AnySide V left, @AnySide V right, int inner) {
    if (inner < 1 || out == left || out == right) {
      throw new IllegalArgumentException("a product needs an inner side and an array of its own");
    }
    this.out = out;
    this.left = left;
    this.right = right;
    this.inner = inner;
    this.rows = loops.length(left) / inner;
    this.columns = loops.length(right) / inner;
    if (loops.length(left) % inner != 0
        || loops.length(right) % inner != 0
        || loops.length(out) != (long) rows * columns) {
      throw new IllegalArgumentException("the shapes of a product do not fit its arrays");
    }
  }
}
