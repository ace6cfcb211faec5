package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Seeded errors, at least as large as those of rounding in a format. */
final class Jitter {
  private final double unit;
  private final double wideUnit;
  private final double underflow;
  private final RandomGenerator random = Seeds.generator(1);

  private Jitter(double unit, double wideUnit, double underflow) {
    this.unit = unit;
    this.wideUnit = wideUnit;
    this.underflow = underflow;
  }

  static Jitter none() {
    return new Jitter(0, 0, 0);
  }

  static Jitter of(FloatFormat format) {
    double own = FloatFormat.DOUBLE.unit();
    return new Jitter(
        format.unit() + own,
        format.accumulator().unit() + own,
        format == FloatFormat.FLOAT16 ? format.underflow() : 0);
  }

  private double sign() {
    return random.nextLong() < 0 ? -1 : 1;
  }

  private double spread() {
    return random.nextLong() * 0x1p-63;
  }

  /** One scalar moves every entry together, so it gets its whole error. */
  double scalar(double value, double relativeError) {
    return unit == 0 ? value : value * (1 + sign() * relativeError);
  }

  double constant(double value) {
    return scalar(value, unit);
  }

  /** Returns a point of the enclosure, cast to the format. */
  double[] within(Enclosure enclosure) {
    double[] point = new double[enclosure.mid.length];
    Arrays.setAll(point, i -> enclosure.mid[i] + spread() * enclosure.radius[i]);
    return stored(point, 0);
  }

  /** Returns the vector as stored, with up to this much more error in each entry. */
  double[] stored(double[] v, double absolute) {
    if (unit == 0) {
      return v;
    }
    double[] stored = new double[v.length];
    for (int i = 0; i < v.length; i++) {
      stored[i] =
          v[i] + spread() * (unit * Math.abs(v[i]) + absolute + (v[i] == 0 ? 0 : underflow));
    }
    return stored;
  }

  /** Returns a matrix product as stored, whose entries are sums of so many terms. */
  double[] summed(double[] product, int terms) {
    return stored(
        product, 2 * wideUnit * Vectors.norm(product) * Math.sqrt(terms / (double) product.length));
  }
}
