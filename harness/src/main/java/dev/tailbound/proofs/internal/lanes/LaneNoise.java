package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;

/** The draws of every lane for a stretch of steps, and how one turns ∇F into a sample. */
public final class LaneNoise {
  /** The most steps that can be drawn ahead. */
  public static final int STEPS = 256;

  private interface Effect {
    void apply(LaneNoise noise, double @Dual [] out, double @Dual [] slope, int row);
  }

  private final Effect effect;
  private final double[] draws = new double[STEPS * WIDTH];
  private final int[] entries = new int[STEPS * WIDTH];

  private LaneNoise(Effect effect) {
    this.effect = effect;
  }

  /** Returns ∇F + Y·u. */
  public static LaneNoise along(double @Dual [] u) {
    return new LaneNoise(
        (noise, out, slope, row) -> {
          for (int i = 0; i < u.length; i++) {
            for (int lane = 0; lane < WIDTH; lane += LANES) {
              int at = i * WIDTH + lane;
              load(slope, at).add(load(noise.draws, row + lane).mul(u[i])).intoArray(out, at);
            }
          }
        });
  }

  /** Returns Y·∇F. */
  public static LaneNoise asFactor() {
    return new LaneNoise((noise, out, slope, row) -> Rows.scale(out, slope, noise.draws, row));
  }

  /** Returns ∇F + Y·e_i. */
  public static LaneNoise inEntries() {
    return new LaneNoise(
        (noise, out, slope, row) -> {
          System.arraycopy(slope, 0, out, 0, out.length);
          for (int lane = 0; lane < WIDTH; lane++) {
            out[noise.entries[row + lane] * WIDTH + lane] += noise.draws[row + lane];
          }
        });
  }

  /** Draws i and then Y for each of a lane's next steps. */
  public void draw(int lane, int steps, IntSupplier entry, DoubleSupplier value) {
    for (int at = lane; at < steps * WIDTH; at += WIDTH) {
      entries[at] = entry.getAsInt();
      draws[at] = value.getAsDouble();
    }
  }

  void apply(double @Dual [] out, double @Dual [] slope, int step) {
    effect.apply(this, out, slope, step * WIDTH);
  }
}
