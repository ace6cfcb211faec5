package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;

/** A vector that is known to within a radius in each entry. The arrays are never changed. */
final class Enclosure {
  final double[] mid;
  final double[] radius;

  Enclosure(double[] mid, double[] radius) {
    this.mid = mid;
    this.radius = radius;
  }

  static Enclosure zero(int dimension) {
    double[] zeros = new double[dimension];
    return new Enclosure(zeros, zeros);
  }

  static Enclosure logged(double[] entries, Allowances allowances) {
    double[] radius = new double[entries.length];
    for (int i = 0; i < radius.length; i++) {
      radius[i] = allowances.ofText(entries[i]);
    }
    return new Enclosure(entries, radius);
  }

  /** Encloses a·x + b·y. */
  static Enclosure sum(double a, Enclosure x, double b, Enclosure y, Allowances allowances) {
    return around(Vectors.points(a, Sides.any(x.mid), b, Sides.any(y.mid)), a, x, b, y, allowances);
  }

  /**
   * Encloses a·x + b·y, given its value. It may be two rounded products with rounded weights, or
   * the interpolation x + b·(y − x), and either weight may be 1 minus the other, rounded.
   */
  static Enclosure around(
      double[] value, double a, Enclosure x, double b, Enclosure y, Allowances allowances) {
    double u = allowances.unit();
    double ofX =
        u * Math.max(2 * Math.abs(a), 3 * Math.min(Math.abs(a), Math.abs(b)))
            + allowances.wideUnit();
    double ofY = 3 * u * Math.abs(b) + allowances.wideUnit();
    double carriedX = (Math.abs(a) + ofX) * (1 + u);
    double carriedY = (Math.abs(b) + ofY) * (1 + u);
    double underflow = 3 * allowances.underflow();
    double[] radius = new double[value.length];
    for (int i = 0; i < radius.length; i++) {
      double carried = carriedX * x.radius[i] + carriedY * y.radius[i];
      double rounded = ofX * Math.abs(x.mid[i]) + ofY * Math.abs(y.mid[i]);
      boolean allZero = carried == 0 && x.mid[i] == 0 && y.mid[i] == 0;
      radius[i] = allZero ? 0 : carried + rounded + u * Math.abs(value[i]) + underflow;
    }
    return new Enclosure(value, radius);
  }

  Enclosure part(int from, int size) {
    return size == mid.length
        ? this
        : new Enclosure(
            Arrays.copyOfRange(mid, from, from + size),
            Arrays.copyOfRange(radius, from, from + size));
  }

  /** Returns the entry at which the vector is furthest outside, in radii, or −1 if it is inside. */
  int worstEntry(double[] seen) {
    int worst = -1;
    double most = 0;
    for (int i = 0; i < seen.length; i++) {
      double miss = Math.abs(seen[i] - mid[i]);
      if (!(miss <= radius[i]) && (worst < 0 || miss / radius[i] > most)) {
        worst = i;
        most = miss / radius[i];
      }
    }
    return worst;
  }
}
