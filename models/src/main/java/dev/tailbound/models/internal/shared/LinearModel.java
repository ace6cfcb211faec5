package dev.tailbound.models.internal.shared;

import dev.tailbound.qual.Dual;
import java.util.Arrays;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The objective F(w) = (1/n)·Σ loss(offset + ⟨z_i, w⟩, y_i), where z_i is row i in the optimiser's
 * coordinates. A run starts at w = 0. Immutable.
 *
 * <p>The offset is a first guess at the intercept. It stays outside w, so that a float w loses no
 * digits to it.
 */
public final class LinearModel {
  private final Dataset data;
  private final RowLoss loss;
  private final Standardiser units;
  private final SparseRows columns;
  private final @Nullable Whitening whitening;
  private final SparseRows design;
  private final double offset;

  /** The weights on the columns for which w is 0. */
  private final double[] origin;

  private final double[] aims;
  private final boolean intercept;

  /** A constant column that plays the intercept's part in a model that has none, or −1. */
  private final int standIn;

  private final double standInValue;

  private LinearModel(Dataset data, RowLoss loss, boolean intercept, boolean standardise) {
    SparseRows x = data.features();
    ColumnRanges ranges = new ColumnRanges(x);
    this.data = data;
    this.loss = loss;
    this.intercept = intercept;
    this.standIn = intercept || !standardise ? -1 : firstConstant(ranges);
    this.standInValue = standIn < 0 ? 0 : ranges.constant(standIn);
    boolean shifts = intercept || standIn >= 0;
    this.units =
        standardise ? Standardiser.of(x, ranges, shifts) : Standardiser.identity(ranges, shifts);
    this.columns = units.apply(x, ranges, shifts);
    this.whitening = null;
    this.design = columns;
    this.offset = shifts && standardise ? typicalScore(data, loss) : 0;
    this.origin = new double[columns.width()];
    this.aims = aims(data, loss, offset, columns, origin);
  }

  private LinearModel(LinearModel model, @Nullable Whitening whitening, double[] origin) {
    this.data = model.data;
    this.loss = model.loss;
    this.intercept = model.intercept;
    this.standIn = model.standIn;
    this.standInValue = model.standInValue;
    this.units = model.units;
    this.columns = model.columns;
    this.whitening = whitening;
    this.design = whitening == null ? columns : whitening.design();
    this.offset = model.offset;
    this.origin = origin;
    this.aims = aims(data, loss, offset, columns, origin);
  }

  private static double[] aims(
      Dataset data, RowLoss loss, double offset, SparseRows columns, double[] origin) {
    double[] aims = new double[data.rows()];
    for (int i = 0; i < aims.length; i++) {
      aims[i] =
          loss == RowLoss.LOGISTIC
              ? data.target(i)
              : data.target(i) - offset - columns.dot(i, origin);
    }
    return aims;
  }

  /** Works on standardised columns, from the best guess at a constant model. */
  public static LinearModel standardised(Dataset data, RowLoss loss, boolean intercept) {
    return new LinearModel(data, loss, intercept, true);
  }

  /** Works on the columns as they are, from the zero model. */
  public static LinearModel raw(Dataset data, RowLoss loss, boolean intercept) {
    return new LinearModel(data, loss, intercept, false);
  }

  /** Returns the same objective on uncorrelated columns, unless that would cost too much. */
  public Optional<LinearModel> whitened() {
    return Whitening.of(columns, units::size)
        .<LinearModel>map(found -> new LinearModel(this, found, origin));
  }

  /** Returns the same objective with w as its new 0. The loss must depend on the residual alone. */
  public LinearModel restartedAt(double[] w) {
    if (loss == RowLoss.LOGISTIC) {
      throw new IllegalStateException("the logistic loss has no residuals to restart from");
    }
    return new LinearModel(this, whitening, onColumns(w));
  }

  private static int firstConstant(ColumnRanges ranges) {
    for (int j = 0; j < ranges.width(); j++) {
      if (ranges.constant(j) != 0) {
        return j;
      }
    }
    return -1;
  }

  private static double typicalScore(Dataset data, RowLoss loss) {
    int n = data.rows();
    double[] targets = new double[n];
    double mean = 0;
    for (int i = 0; i < n; i++) {
      targets[i] = data.target(i);
      mean += (targets[i] - mean) / (i + 1);
    }
    return switch (loss) {
      case SQUARED -> mean;
      case LOGISTIC -> Math.abs(mean) < 1 ? Math.log((1 + mean) / (1 - mean)) : 0;
      case LOG_COSH, CAUCHY -> {
        Arrays.sort(targets);
        yield targets[n / 2];
      }
    };
  }

  public Dataset data() {
    return data;
  }

  public RowLoss loss() {
    return loss;
  }

  /** Returns the rows z_i. Unless they are whitened, the intercept's column is the last. */
  public SparseRows design() {
    return design;
  }

  public int dimension() {
    return design.width();
  }

  public double offset() {
    return offset;
  }

  public boolean isWhitened() {
    return whitening != null;
  }

  boolean rankIsClear() {
    return whitening == null || whitening.rankIsClear();
  }

  /** Whether the model can add a constant to all scores. */
  boolean shifts() {
    return intercept || standIn >= 0;
  }

  /** Returns an upper bound on the eigenvalues of ZᵀZ/n. */
  double eigenvalue() {
    return whitening == null ? GramEigenvalue.largestEigenvalue(design) : whitening.eigenvalue();
  }

  /** Returns the loss's first argument, where the product is ⟨z_i, w⟩. */
  double score(double product) {
    return loss == RowLoss.LOGISTIC ? offset + product : product;
  }

  /** Returns its second: the label, or the part of the target that is left to fit at w = 0. */
  double aim(int row) {
    return aims[row];
  }

  /** Returns the c for which the row's gradient is c·z_i, where the product is ⟨z_i, w⟩. */
  public double slope(int row, double product) {
    return loss.slope(score(product), aims[row]);
  }

  /** Returns the row's loss, where the product is ⟨z_i, w⟩. */
  public double rowLoss(int row, double product) {
    return loss.value(score(product), aims[row]);
  }

  /** Adds a multiple of one row's gradient at w to the sum. */
  public void addGradient(double[] sum, double weight, int row, double[] w) {
    design.addTo(sum, weight * slope(row, design.dot(row, w)), row);
  }

  /** Returns F(w), by compensated summation. */
  public double value(double[] w) {
    double sum = 0;
    double lost = 0;
    for (int i = 0; i < data.rows(); i++) {
      double term = rowLoss(i, design.dot(i, w)) / data.rows() - lost;
      double next = sum + term;
      lost = (next - sum) - term;
      sum = next;
    }
    return sum;
  }

  /** Returns ∇F(w). */
  public double @Dual [] gradient(double[] w) {
    double @Dual [] sum = new double @Dual [dimension()];
    for (int i = 0; i < data.rows(); i++) {
      addGradient(sum, 1.0 / data.rows(), i, w);
    }
    return sum;
  }

  /** Returns the weights that w puts on the columns, as they were before any whitening. */
  public double[] onColumns(double[] w) {
    double[] weights = whitening == null ? w.clone() : whitening.back(w);
    Arrays.setAll(weights, j -> origin[j] + weights[j]);
    return weights;
  }

  /** Returns the coefficients of w in the data's own units. */
  public double[] coefficients(double[] w) {
    double[] v = onColumns(w);
    double[] coefficients = new double[data.features().width()];
    for (int j = 0; j < coefficients.length; j++) {
      coefficients[j] = j == standIn ? shift(v) / standInValue : units.coefficient(j, v[j]);
    }
    return coefficients;
  }

  /** Returns the intercept of w in the data's own units, which is 0 if the model has none. */
  public double intercept(double[] w) {
    return intercept ? shift(onColumns(w)) : 0;
  }

  private double shift(double[] w) {
    int last = w.length - 1;
    double shift = w[last];
    for (int j = 0; j < last; j++) {
      shift -= units.coefficient(j, w[j]) * units.centre(j);
    }
    return offset + shift;
  }
}
