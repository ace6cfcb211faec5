package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import jdk.incubator.vector.DoubleVector;

/** The derivative φ′ of each built-in shape, taken of every entry. None exceeds 1 in size. */
public enum LaneSlope {
  /** sin x. */
  COSINE {
    @Override
    void add(Passes passes, double @Dual [] out, double @Primal [] w) {
      Elementary.sin(passes, out, w);
    }
  },

  /** 2x/(1 + x²). */
  LOG_SQUARE {
    @Override
    void add(Passes passes, double @Dual [] out, double @Primal [] w) {
      passes.add(
          () -> {
            for (int at = 0; at < w.length; at += LANES) {
              DoubleVector x = load(w, at);
              x.add(x).div(x.mul(x).add(1.0)).intoArray(out, at);
            }
          });
    }
  },

  /** 2x/(1 + x²)². */
  RATIONAL {
    @Override
    void add(Passes passes, double @Dual [] out, double @Primal [] w) {
      passes.add(
          () -> {
            for (int at = 0; at < w.length; at += LANES) {
              DoubleVector x = load(w, at);
              DoubleVector s = x.mul(x).add(1.0);
              x.add(x).div(s.mul(s)).intoArray(out, at);
            }
          });
    }
  },

  /** x·exp(−x²/2). */
  GAUSSIAN_WELL {
    @Override
    void add(Passes passes, double @Dual [] out, double @Primal [] w) {
      double[] exponent = new double[w.length];
      passes.add(
          () -> {
            for (int at = 0; at < w.length; at += LANES) {
              DoubleVector x = load(w, at);
              x.mul(x).mul(-0.5).intoArray(exponent, at);
            }
          });
      Elementary.exp(passes, out, exponent);
      passes.add(() -> Rows.multiply(out, out, w));
    }
  },

  /** tanh x. */
  LOG_COSH {
    @Override
    void add(Passes passes, double @Dual [] out, double @Primal [] w) {
      Elementary.tanh(passes, out, w);
    }
  };

  /** Adds the passes that set out = φ′(w). */
  abstract void add(Passes passes, double @Dual [] out, double @Primal [] w);
}
