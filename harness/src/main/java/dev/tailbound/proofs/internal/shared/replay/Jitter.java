package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** Seeded errors like those of rounding in a format. */
final class Jitter {
  private final FloatFormat format;
  private final double unit;
  private final RandomGenerator random = Seeds.generator(1);

  private Jitter(FloatFormat format, double unit) {
    this.format = format;
    this.unit = unit;
  }

  static Jitter none() {
    return new Jitter(FloatFormat.DOUBLE, 0);
  }

  static Jitter of(FloatFormat format) {
    return new Jitter(format, format.unit() + FloatFormat.DOUBLE.unit());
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

  /** Some frameworks round a coefficient to the format, and some do not. */
  double constant(double value) {
    return sign() > 0 ? format.round(value) : value;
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
    double underflow = format == FloatFormat.FLOAT16 ? format.underflow() : 0;
    double[] stored = new double[v.length];
    for (int i = 0; i < v.length; i++) {
      double halfUlp = v[i] == 0 ? 0 : unit * 0x1p52 * Math.ulp(v[i]) + underflow;
      stored[i] = v[i] + spread() * (halfUlp + absolute);
    }
    return stored;
  }

  /** Returns a matrix product as stored, whose entries are sums of so many terms. */
  double[] summed(double[] product, int terms) {
    double wideUnit = format.accumulator().unit() + FloatFormat.DOUBLE.unit();
    return stored(
        product, 2 * wideUnit * Vectors.norm(product) * Math.sqrt(terms / (double) product.length));
  }
}
