package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.proofs.internal.common.Seeds;
import java.util.random.RandomGenerator;

/**
 * Student's t by Bailey's polar method: x·√(ν·(w^(−2/ν) − 1)/w), for a point of the unit disc with
 * abscissa x and squared length w.
 */
public final class LaneStudent extends LaneLaw {
  private final double freedom;

  public LaneStudent(double freedom) {
    this.freedom = freedom;
  }

  @Override
  Source source(RandomGenerator random, double[] abscissas, double[] squares) {
    return at -> {
      double across = Seeds.uniform(random);
      double up = (random.nextLong() >> 10) * 0x1p-53;
      double square = across * across + up * up;
      abscissas[at] = Math.copySign(across, up);
      squares[at] = square;
      return (int) (~Double.doubleToRawLongBits(1 - square) >>> 63);
    };
  }

  @Override
  double[] transform(Passes passes, double[] abscissas, double[] squares) {
    double[] y = new double[squares.length];
    double nu = freedom;
    Elementary.power(passes, y, squares, -2 / nu, 0, 1);
    passes.add(
        () -> {
          for (int at = 0; at < y.length; at++) {
            y[at] = abscissas[at] * Math.sqrt(nu * y[at] / squares[at]);
          }
        });
    return y;
  }
}
