package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;

/**
 * The job out = left·right, for matrices stored by rows at the start of their arrays: rows × inner
 * times inner × columns. Its parts are panels of columns. It is reused, so that none allocates.
 */
public final class Product<V> implements Job {
  /** What is known of a product. A symmetric one takes half the work. */
  public enum Form {
    PLAIN,
    SYMMETRIC,
    /** The right factor is given as its transpose, and the product is symmetric. */
    GRAM
  }

  private final Loops<V> loops;
  private final MatrixLoops<V> matrices;
  @AnySide V out;
  @AnySide V left;
  @AnySide V right;
  int rows;
  int inner;
  int columns;
  Form form = Form.PLAIN;

  public Product(Loops<V> loops) {
    this.loops = loops;
    this.matrices = loops.matrices();
    this.out = loops.zeros(0);
    this.left = out;
    this.right = out;
  }

  /** Becomes the product of these operands. */
  public Product<V> of(
      @AnySide V out,
      @AnySide V left,
      @AnySide V right,
      int rows,
      int inner,
      int columns,
      Form form) {
    if (Math.min(rows, Math.min(inner, columns)) < 1 || out == left || out == right) {
      throw new IllegalArgumentException("a product needs three sides and an array of its own");
    }
    if (loops.length(left) < (long) rows * inner
        || loops.length(right) < (long) inner * columns
        || loops.length(out) < (long) rows * columns
        || (form != Form.PLAIN && rows != columns)) {
      throw new IllegalArgumentException("the shapes of a product do not fit its arrays");
    }
    this.out = out;
    this.left = left;
    this.right = right;
    this.rows = rows;
    this.inner = inner;
    this.columns = columns;
    this.form = form;
    return this;
  }

  private boolean small() {
    int width = matrices.panelWidth();
    return Math.min(rows, width) < matrices.tileRows() || columns < width;
  }

  public int parts() {
    return small() ? 1 : (columns - 1) / matrices.panelWidth() + 1;
  }

  /** Returns the number of multiplications, if it is not symmetric. */
  public long terms() {
    return (long) rows * inner * columns;
  }

  @Override
  public double over(int part) {
    if (small()) {
      matrices.multiplySmall(this);
      return 0;
    }
    int width = matrices.panelWidth();
    // From the right, since a symmetric product's tallest panel should not keep threads waiting.
    // That one may overlap its neighbour, and writes the same bits above the diagonal.
    int column = Math.min((parts() - 1 - part) * width, columns - width);
    matrices.panel(this, column, form == Form.PLAIN ? rows : column + width);
    if (part > 0) {
      mirror(column, column + width);
    }
    return 0;
  }

  /** Mirrors the panel that may overlap, once every part is done. */
  public void finish() {
    mirror(small() ? 0 : columns - matrices.panelWidth(), columns);
  }

  private void mirror(int from, int to) {
    if (form != Form.PLAIN) {
      // Within a panel, a square's mirrored entries have added the same terms in the same order.
      matrices.mirror(out, rows, from, to, left == right && !small());
    }
  }
}
