package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;

/** The direction of an l_a norm, by interval arithmetic in each entry. */
final class LpHeadings {
  private LpHeadings() {}

  /**
   * Encloses d(m).
   *
   * @param freeAtZero whether any direction will do where m is exactly zero
   */
  static Heading of(Enclosure m, double a, Allowances allowances, int tensors, boolean freeAtZero) {
    PlainNorm norm = new PlainNorm(a);
    double q = PlainNorm.conjugate(a);
    double size = norm.dual(Sides.any(m.mid));
    double doubt = norm.dual(Sides.any(m.radius));
    double[] mid = Vectors.direction(norm, Sides.any(m.mid));
    double[] radius = new double[mid.length];
    double u = allowances.unit();
    double ofLength = 4 * u;
    if (size == 0 && doubt == 0) {
      Arrays.fill(radius, freeAtZero ? 1 + ofLength : 0);
    } else if (q == 1) {
      for (int i = 0; i < mid.length; i++) {
        boolean sure = Math.abs(m.mid[i]) > m.radius[i] || (m.radius[i] == 0 && !freeAtZero);
        radius[i] = sure ? 0 : 2;
      }
    } else if (Double.isInfinite(q)) {
      shareAmongLargest(m, radius);
    } else {
      double ofNorm = allowances.ofNorm(m.mid, q, size, tensors);
      // Each entry is a power q − 1 of a quotient, whose exponent may come from a rounded a.
      double ofPower = (q == 2 ? 3 : 8 * q + 32) * u;
      ofLength =
          Math.expm1(Math.max(1, q - 1) * ofNorm)
              + ofPower
              + (q == 2 ? 0 : q * q * u * Math.log(mid.length));
      double least = Math.max(0, (size - doubt) * (1 - ofNorm));
      double most = (size + doubt) * (1 + ofNorm);
      for (int i = 0; i < mid.length; i++) {
        double entry = Math.abs(m.mid[i]);
        double low = entry - m.radius[i];
        double high = entry + m.radius[i];
        double upper = high == 0 ? 0 : Math.min(1 + ofLength, power(high / least, q));
        double lower = low >= 0 ? power(low / most, q) : -upper;
        double own = Math.abs(mid[i]);
        // A rounded exponent moves x^(q − 1) by x^(q − 1)·|ln x|·q²·u, which is below this.
        double ofExponent = q == 2 ? 0 : q * q * u / (q - 1);
        radius[i] = Math.max(upper - own, own - lower) + ofPower * upper + ofExponent;
      }
    }
    return new Heading(new Enclosure(mid, radius)).ofLength(norm, 1, ofLength, size <= doubt);
  }

  private static double power(double ratio, double q) {
    return q == 2 ? ratio : Math.pow(ratio, q - 1);
  }

  /** In l_1 the step may go along any entries that could be the largest. */
  private static void shareAmongLargest(Enclosure m, double[] radius) {
    double surelyReached = 0;
    for (int i = 0; i < radius.length; i++) {
      surelyReached = Math.max(surelyReached, Math.abs(m.mid[i]) - m.radius[i]);
    }
    for (int i = 0; i < radius.length; i++) {
      boolean candidate = Math.abs(m.mid[i]) + m.radius[i] >= surelyReached;
      radius[i] = !candidate ? 0 : surelyReached > 0 ? 1 : 2;
    }
    if (Arrays.stream(radius).sum() == 1) {
      Arrays.fill(radius, 0);
    }
  }
}
