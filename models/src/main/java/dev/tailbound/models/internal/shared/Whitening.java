package dev.tailbound.models.internal.shared;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * A change of coordinates v = Ww under which a design Z has uncorrelated columns of mean square 1.
 * With Z/√n = UΣVᵀ, W = VΣ⁻¹, less the directions that are lost in rounding. So a fit on ZW gives
 * the shortest v among those with the same scores.
 */
final class Whitening {
  private static final int WIDEST = 512;

  /** The new design is dense. It may have this many entries, or so many times those of the old. */
  private static final double SMALL = 4e6;

  private static final double GROWTH = 8;
  private static final double ROUNDOFFS = 4 * 0x1p-52;

  /** An exact dependence among columns stands this far clear of the directions that are kept. */
  private static final double CLEARANCE = 1e5;

  private final double[][] map;
  private final SparseRows design;
  private final double eigenvalue;
  private final boolean rankIsClear;

  private Whitening(SparseRows z, double[][] map, int rank, boolean rankIsClear) {
    this.map = map;
    this.rankIsClear = rankIsClear;
    SparseRows.Builder rows = new SparseRows.Builder(z.rows(), (long) z.rows() * rank);
    double[][] gram = new double[rank][rank];
    double[] row = new double[rank];
    for (int i = 0; i < z.rows(); i++) {
      Arrays.fill(row, 0);
      for (int k = z.start(i); k < z.end(i); k++) {
        add(row, z.value(k), map[z.column(k)]);
      }
      for (int j = 0; j < rank; j++) {
        rows.add(j, row[j]);
        add(gram[j], row[j] / z.rows(), row);
      }
      rows.endRow();
    }
    this.design = rows.build(0, rank);
    double gershgorin = 0;
    for (double[] products : gram) {
      gershgorin = Math.max(gershgorin, Arrays.stream(products).map(Math::abs).sum());
    }
    this.eigenvalue = gershgorin * (1 + 0x1p-52 * rank * (z.rows() + 2.0));
  }

  /**
   * Returns nothing if the design is zero, too wide, or large and sparse.
   *
   * @param size of a column before it was centred, since its rounding errors are in proportion
   */
  static Optional<Whitening> of(SparseRows z, IntToDoubleFunction size) {
    ColumnRanges ranges = new ColumnRanges(z);
    int[] used = IntStream.range(0, z.width()).filter(j -> ranges.nonZeros(j) > 0).toArray();
    double entries = (double) z.rows() * used.length;
    if (used.length == 0
        || used.length > WIDEST
        || entries > Math.max(SMALL, GROWTH * z.nonZeros())) {
      return Optional.empty();
    }
    SingularValueDecomposition svd = new SingularValueDecomposition(triangle(z, used));
    double[] sigma = svd.getSingularValues();
    double[][] v = svd.getV().getData();
    double[] margins = new double[sigma.length];
    for (int k = 0; k < sigma.length; k++) {
      double noise = sigma[0] * (used.length + Math.sqrt(z.rows()));
      for (int j = 0; j < used.length; j++) {
        noise += Math.abs(v[j][k]) * size.applyAsDouble(used[j]);
      }
      margins[k] = sigma[k] / (ROUNDOFFS * noise);
    }
    int[] kept = IntStream.range(0, sigma.length).filter(k -> margins[k] > 1).toArray();
    double[][] map = new double[z.width()][];
    Arrays.fill(map, new double[kept.length]);
    for (int j = 0; j < used.length; j++) {
      double[] entriesOfV = v[j];
      map[used[j]] = Arrays.stream(kept).mapToDouble(k -> entriesOfV[k] / sigma[k]).toArray();
    }
    boolean clear =
        kept.length == Math.min(z.rows(), used.length)
            || Arrays.stream(kept).allMatch(k -> margins[k] > CLEARANCE);
    return kept.length == 0
        ? Optional.empty()
        : Optional.of(new Whitening(z, map, kept.length, clear));
  }

  /** Returns R in Z/√n = QR, a block of rows at a time. ZᵀZ would lose twice as many digits. */
  private static RealMatrix triangle(SparseRows z, int[] used) {
    int width = used.length;
    int block = Math.max(256, 4 * width);
    double share = 1 / Math.sqrt(z.rows());
    RealMatrix r = new Array2DRowRealMatrix(width, width);
    for (int first = 0; first < z.rows(); first += block) {
      double[][] stacked = new double[width + Math.min(block, z.rows() - first)][width];
      System.arraycopy(r.getData(), 0, stacked, 0, width);
      for (int at = width, i = first; at < stacked.length; at++, i++) {
        for (int k = z.start(i); k < z.end(i); k++) {
          stacked[at][Arrays.binarySearch(used, z.column(k))] = share * z.value(k);
        }
      }
      r =
          new QRDecomposition(new Array2DRowRealMatrix(stacked, false))
              .getR()
              .getSubMatrix(0, width - 1, 0, width - 1);
    }
    return r;
  }

  private static void add(double[] sum, double factor, double[] term) {
    for (int j = 0; j < sum.length; j++) {
      sum[j] += factor * term[j];
    }
  }

  /** Returns ZW, whose width is the rank of Z. */
  SparseRows design() {
    return design;
  }

  /** Bounds the eigenvalues of its Gram matrix, which are 1 but for rounding. */
  double eigenvalue() {
    return eigenvalue;
  }

  /** False if a direction that was left out may be real, as in a polynomial of high degree. */
  boolean rankIsClear() {
    return rankIsClear;
  }

  /** Returns Ww. */
  double[] back(double[] w) {
    double[] v = new double[map.length];
    for (int j = 0; j < v.length; j++) {
      for (int k = 0; k < w.length; k++) {
        v[j] += map[j][k] * w[k];
      }
    }
    return v;
  }
}
