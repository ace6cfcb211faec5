package dev.tailbound.proofs.internal.lanes;

import java.util.random.RandomGenerator;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * The centred stable law of index a, by the formula of Chambers, Mallows and Stuck. Their uniform
 * angle is written as ±(π/2 − d), so that the tails, where d is small, keep their digits:
 *
 * <p>Y = ±scale·sin(a·d + γ)/sin d·(W·sin d/sin((a − 1)·d + γ))^(1 − 1/a), with W exponential.
 */
public final class LaneStable extends LaneLaw {
  private static final long QUARTER_TURN = 1L << 53;

  private final double index;
  private final double scale;

  /** The γ of a positive angle, and of a negative one. */
  private final double[] phases;

  public LaneStable(double index, double skew) {
    double tangent = StrictMath.tan(Math.PI / 2 * (2 - index));
    this.index = index;
    this.scale = StrictMath.pow(StrictMath.hypot(1, skew * tangent), 1 / index);
    this.phases = new double[] {phase(tangent, skew), phase(tangent, -skew)};
  }

  /** Returns atan t + atan(skew·t), with no cancellation. */
  private static double phase(double t, double skew) {
    return StrictMath.atan2(t * (1 + skew), 1 - skew * t * t);
  }

  @Override
  Source source(RandomGenerator random, double[] signed, double[] exponentials) {
    ContinuousSampler exponential = ZigguratSampler.Exponential.of(random::nextLong);
    return at -> {
      long angle = random.nextLong() >> 10;
      if (angle == -QUARTER_TURN) {
        return 0;
      }
      long end = (angle >> 63 | 1) * QUARTER_TURN;
      signed[at] = (end - angle) * (Math.PI / 2 / QUARTER_TURN);
      exponentials[at] = exponential.sample();
      return 1;
    };
  }

  @Override
  double[] transform(Passes passes, double[] signed, double[] exponentials) {
    double[] y = new double[signed.length];
    double[] base = new double[signed.length];
    double[] sine = new double[signed.length];
    double a = index;
    double factor = scale;
    passes.add(
        () -> {
          for (int at = 0; at < y.length; at++) {
            double phase = phases[(int) (Double.doubleToRawLongBits(signed[at]) >>> 63)];
            y[at] = a * Math.abs(signed[at]) + phase;
            base[at] = (a - 1) * Math.abs(signed[at]) + phase;
          }
        });
    Elementary.sin(passes, sine, signed);
    Elementary.sin(passes, y, y);
    Elementary.sin(passes, base, base);
    passes.add(
        () -> {
          for (int at = 0; at < y.length; at++) {
            y[at] = factor * y[at] / sine[at];
            base[at] = exponentials[at] * sine[at] / base[at];
          }
        });
    Elementary.power(passes, base, base, (a - 1) / a, 0, 0);
    passes.add(() -> Rows.multiply(y, y, base));
    return y;
  }
}
