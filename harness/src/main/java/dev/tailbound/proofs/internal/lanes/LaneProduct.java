package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import jdk.incubator.vector.DoubleVector;

/** Sets out = A·B in every lane, where either factor may be read as its transpose. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record LaneProduct(double[] out, Factor a, Factor b, int rows, int inner, int columns)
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
    double[] x = a.entries;
    double[] y = b.entries;
    int xStep = a.across * WIDTH;
    int yStep = b.down * WIDTH;
    for (int i = 0; i < rows; i++) {
      for (int j = 0; j < columns; j++) {
        for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
          DoubleVector left = DoubleVector.zero(SPECIES);
          DoubleVector right = DoubleVector.zero(SPECIES);
          int p = i * a.down * WIDTH + lane;
          int q = j * b.across * WIDTH + lane;
          for (int end = p + inner * xStep; p != end; p += xStep, q += yStep) {
            left = load(x, p).fma(load(y, q), left);
            right = load(x, p + LANES).fma(load(y, q + LANES), right);
          }
          left.intoArray(out, (i * columns + j) * WIDTH + lane);
          right.intoArray(out, (i * columns + j) * WIDTH + lane + LANES);
        }
      }
    }
  }
}
