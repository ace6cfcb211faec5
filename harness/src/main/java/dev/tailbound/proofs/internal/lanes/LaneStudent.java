package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.proofs.internal.common.Seeds;
import java.util.function.IntConsumer;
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
  IntConsumer source(RandomGenerator random, double[] abscissas, double[] squares) {
    return at -> {
      do {
        double across = Seeds.uniform(random);
        double up = (random.nextLong() >> 10) * 0x1p-53;
        abscissas[at] = Math.copySign(across, up);
        squares[at] = across * across + up * up;
      } while (squares[at] > 1);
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
