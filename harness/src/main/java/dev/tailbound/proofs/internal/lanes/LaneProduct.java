package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import jdk.incubator.vector.DoubleVector;

/**
 * Sets out = A·B in every lane, where either factor may be read as its transpose.
 *
 * @param symmetric whether the product is known to be, so that half of it is copied
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LaneProduct(
    double[] out, Factor a, Factor b, int rows, int inner, int columns, boolean symmetric)
    implements Runnable {
  /** A matrix whose entry (i, j) is row i·down + j·across of the array. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Factor(double[] entries, int down, int across) {
    static Factor of(double[] entries, int columns) {
      return new Factor(entries, columns, 1);
    }

    Factor transposed() {
      return new Factor(entries, across, down);
    }
  }

  @Override
  public void run() {
    for (int i = 0; i < rows; i += 2) {
      for (int j = symmetric ? i : 0; j < columns; j += 2) {
        tile(i, j);
      }
    }
    for (int i = 2; symmetric && i < rows; i++) {
      for (int j = 0; j < i - i % 2; j++) {
        System.arraycopy(out, (j * rows + i) * WIDTH, out, (i * rows + j) * WIDTH, WIDTH);
      }
    }
  }

  /** Finds 2×2 entries at once, which halves the loads. At an odd edge, some of them coincide. */
  private void tile(int i, int j) {
    double[] x = a.entries;
    double[] y = b.entries;
    int down = i + 1 < rows ? WIDTH : 0;
    int right = j + 1 < columns ? WIDTH : 0;
    int xNext = down * a.down;
    int yNext = right * b.across;
    int xStep = a.across * WIDTH;
    int yStep = b.down * WIDTH;
    for (int lane = 0; lane < WIDTH; lane += LANES) {
      DoubleVector topLeft = DoubleVector.zero(SPECIES);
      DoubleVector topRight = topLeft;
      DoubleVector lowLeft = topLeft;
      DoubleVector lowRight = topLeft;
      int p = i * a.down * WIDTH + lane;
      int q = j * b.across * WIDTH + lane;
      for (int end = p + inner * xStep; p != end; p += xStep, q += yStep) {
        DoubleVector top = load(x, p);
        DoubleVector low = load(x, p + xNext);
        DoubleVector first = load(y, q);
        DoubleVector second = load(y, q + yNext);
        topLeft = top.fma(first, topLeft);
        topRight = top.fma(second, topRight);
        lowLeft = low.fma(first, lowLeft);
        lowRight = low.fma(second, lowRight);
      }
      int at = (i * columns + j) * WIDTH + lane;
      topLeft.intoArray(out, at);
      topRight.intoArray(out, at + right);
      lowLeft.intoArray(out, at + down * columns);
      lowRight.intoArray(out, at + down * columns + right);
    }
  }
}
