package dev.tailbound.models.internal.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.analysis.differentiation.DerivativeStructure;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinearModelTest {
  /** The first column is full and far from zero; the others are a tenth full. Targets are ±1. */
  private static Dataset sample(int rows, int width) {
    Random random = new Random(1);
    SparseRows.Builder matrix = new SparseRows.Builder(0, 0);
    double[] targets = new double[rows];
    for (int i = 0; i < rows; i++) {
      matrix.add(0, 50 + random.nextGaussian());
      for (int j = 1; j < width; j++) {
        matrix.add(j, random.nextInt(10) == 0 ? j * random.nextGaussian() : 0);
      }
      matrix.endRow();
      targets[i] = random.nextInt(3) == 0 ? 1 : -1;
    }
    return new Dataset(matrix.build(0, width), targets);
  }

  @ParameterizedTest
  @EnumSource(RowLoss.class)
  void lossesAndTheirConstantsMatchAutomaticDerivatives(RowLoss loss) {
    double second = 0;
    double third = 0;
    for (int i = -4000; i <= 4000; i++) {
      double score = i / 1000.0;
      DerivativeStructure s = new DerivativeStructure(1, 3, 0, score);
      DerivativeStructure r = s.add(1);
      DerivativeStructure f =
          switch (loss) {
            case SQUARED -> r.multiply(r).divide(2);
            case LOGISTIC -> s.exp().log1p();
            case LOG_COSH -> r.cosh().log();
            case CAUCHY -> r.multiply(r).log1p();
          };
      assertEquals(f.getValue(), loss.value(score, -1), 1e-14);
      assertEquals(f.getPartialDerivative(1), loss.slope(score, -1), 1e-14);
      assertTrue(Math.abs(loss.slope(score, -1)) <= loss.steepness());
      second = Math.max(second, Math.abs(f.getPartialDerivative(2)));
      third = Math.max(third, Math.abs(f.getPartialDerivative(3)));
    }
    // The grid misses a maximum by 5e-4 at most, which costs its square times a fifth derivative.
    assertEquals(loss.curvature(), second, 1e-5);
    assertEquals(loss.thirdDerivative(), third, 1e-5);
  }

  @Test
  void lossesKeepTheirDigitsAtBothEnds() {
    assertEquals(5e-41, RowLoss.LOG_COSH.value(1e-20, 0), 1e-55);
    assertEquals(1e200, RowLoss.LOG_COSH.value(1e200, 0));
    assertEquals(400 * Math.log(10), RowLoss.CAUCHY.value(1e200, 0), 1e-12);
    assertEquals(2e-200, RowLoss.CAUCHY.slope(1e200, 0), 1e-215);
    assertEquals(1e3, RowLoss.LOGISTIC.value(-1e3, 1));
    assertEquals(Math.exp(-100), RowLoss.LOGISTIC.value(100, 1), 1e-58);
  }

  @ParameterizedTest
  @EnumSource(RowLoss.class)
  void coefficientsInTheDatasUnitsGiveTheSameObjective(RowLoss loss) {
    Dataset data = sample(80, 6);
    for (boolean intercept : new boolean[] {true, false}) {
      LinearModel model = LinearModel.standardised(data, loss, intercept);
      double[] w = new Random(2).doubles(model.dimension(), -1, 1).toArray();
      double sum = 0;
      for (int i = 0; i < data.rows(); i++) {
        double score = model.intercept(w) + data.features().dot(i, model.coefficients(w));
        sum += loss.value(score, data.target(i));
      }
      assertEquals(sum / data.rows(), model.value(w), 1e-12);
    }
  }

  @Test
  void standardisingKeepsSparseColumnsSparse() {
    Dataset data = sample(300, 40);
    LinearModel model = LinearModel.standardised(data, RowLoss.SQUARED, true);
    assertEquals(data.features().nonZeros() + 300, model.design().nonZeros());
    assertEquals(41, Scales.of(model).meanRow(), 1e-11);
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 140})
  void theEigenvalueIsExactForNarrowDataAndABoundForWide(int width) {
    SparseRows z = LinearModel.standardised(sample(60, width), RowLoss.SQUARED, true).design();
    double[][] dense = new double[z.rows()][z.width()];
    for (int i = 0; i < z.rows(); i++) {
      z.addTo(dense[i], 1, i);
    }
    double norm = new SingularValueDecomposition(MatrixUtils.createRealMatrix(dense)).getNorm();
    double ratio = GramEigenvalue.largestEigenvalue(z) / (norm * norm / z.rows());
    assertTrue(ratio >= 1 && (width > 128 || ratio < 1 + 1e-12), "ratio " + ratio);
  }

  /** With one row of ones, F is a ridge, whose constants are known exactly. */
  @ParameterizedTest
  @ValueSource(doubles = {2, 3, Double.POSITIVE_INFINITY})
  void constantsAreAttainedOnARidge(double primal) {
    SparseRows.Builder row = new SparseRows.Builder(1, 3);
    for (int j = 0; j < 3; j++) {
      row.add(j, 1);
    }
    row.endRow();
    LinearModel model =
        LinearModel.raw(new Dataset(row.build(0, 3), new double[1]), RowLoss.CAUCHY, false);
    FitObjective objective = new FitObjective(model, Scales.of(model), primal);
    double length = objective.norm().dual(new double[] {1, 1, 1});
    assertEquals(length, objective.gradientBound(), 1e-12);
    assertEquals(2 * length * length, objective.gradientLipschitz(), 1e-12);
    assertEquals((1.5 + Math.sqrt(2)) * Math.pow(length, 3), objective.hessianLipschitz(), 1e-11);
  }

  @Test
  void everyPassVisitsEveryRowOnceInANewOrder() {
    Batches batches = new Batches(9, 1);
    int[] first = new int[9];
    int[] second = new int[9];
    batches.next(first);
    batches.next(second);
    assertFalse(Arrays.equals(first, second));
    assertEquals(9, Arrays.stream(first).distinct().count());
    assertEquals(9, Arrays.stream(second).distinct().count());
  }
}
