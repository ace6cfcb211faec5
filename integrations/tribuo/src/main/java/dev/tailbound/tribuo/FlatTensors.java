package dev.tailbound.tribuo;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.qual.AnySide;
import java.util.ArrayList;
import java.util.List;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.DenseVector;
import org.tribuo.math.la.Tensor;

/** Dense tensors as one array: in order, and each by rows. */
final class FlatTensors {
  private FlatTensors() {}

  /** Refuses what the other two methods cannot handle. */
  static List<MatrixShape> shapes(Tensor[] tensors) {
    List<MatrixShape> shapes = new ArrayList<>();
    for (Tensor tensor : tensors) {
      if (tensor instanceof DenseMatrix matrix) {
        shapes.add(new MatrixShape(matrix.getDimension1Size(), matrix.getDimension2Size()));
      } else if (tensor instanceof DenseVector vector) {
        shapes.add(MatrixShape.row(vector.size()));
      } else {
        throw new IllegalArgumentException(
            "parameters must be dense, but one is a " + tensor.getClass().getSimpleName());
      }
    }
    return List.<MatrixShape>copyOf(shapes);
  }

  static void read(Tensor[] tensors, double @AnySide [] flat) {
    int next = 0;
    for (Tensor tensor : tensors) {
      if (tensor instanceof DenseMatrix matrix) {
        for (int row = 0; row < matrix.getDimension1Size(); row++) {
          for (int column = 0; column < matrix.getDimension2Size(); column++) {
            flat[next++] = matrix.get(row, column);
          }
        }
      } else if (tensor instanceof DenseVector vector) {
        for (int i = 0; i < vector.size(); i++) {
          flat[next++] = vector.get(i);
        }
      }
    }
  }

  static void write(double @AnySide [] flat, Tensor[] tensors) {
    int next = 0;
    for (Tensor tensor : tensors) {
      if (tensor instanceof DenseMatrix matrix) {
        for (int row = 0; row < matrix.getDimension1Size(); row++) {
          for (int column = 0; column < matrix.getDimension2Size(); column++) {
            matrix.set(row, column, flat[next++]);
          }
        }
      } else if (tensor instanceof DenseVector vector) {
        for (int i = 0; i < vector.size(); i++) {
          vector.set(i, flat[next++]);
        }
      }
    }
  }
}
