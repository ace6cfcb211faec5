package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.SPECIES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import jdk.incubator.vector.DoubleVector;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The draws of every lane for a stretch of steps, and how one turns ∇F into a sample g. */
public final class LaneNoise {
  /** The most steps that are drawn at once. */
  public static final int STEPS = 256;

  private final LaneLaw law;
  private final double @Dual [] direction;
  private final boolean multiplies;
  private final @Nullable Function<RandomGenerator, IntSupplier> picker;
  private final List<LaneLaw.Source> sources = new ArrayList<>();
  private final Passes transform = new Passes();
  private final double[] first;
  private final double[] second;
  private final double[] draws;
  private final int[] entries;
  private final boolean[] anyLarge;

  /** The |Y| from which a draw is large. */
  private double large;

  private LaneNoise(
      long runLength,
      LaneLaw law,
      double @Dual [] direction,
      boolean multiplies,
      @Nullable Function<RandomGenerator, IntSupplier> picker) {
    this.law = law;
    this.direction = direction;
    this.multiplies = multiplies;
    this.picker = picker;
    this.anyLarge = new boolean[(int) Math.min(STEPS, runLength)];
    this.first = Rows.of(anyLarge.length);
    this.second = Rows.of(anyLarge.length);
    this.entries = new int[first.length];
    Arrays.fill(first, 1);
    Arrays.fill(second, 1);
    this.draws = law.transform(transform, first, second);
  }

  /** Returns ∇F + Y·u. */
  public static LaneNoise along(long runLength, double @Dual [] u, LaneLaw law) {
    return new LaneNoise(runLength, law, u, false, null);
  }

  /** Returns Y·∇F. */
  public static LaneNoise asFactor(long runLength, int dimension, LaneLaw law) {
    return new LaneNoise(runLength, law, new double @Dual [dimension], true, null);
  }

  /** Returns ∇F + Y·e_i, where i is picked before Y is drawn. */
  public static LaneNoise inEntries(
      long runLength, int dimension, Function<RandomGenerator, IntSupplier> picker, LaneLaw law) {
    return new LaneNoise(runLength, law, new double @Dual [dimension], false, picker);
  }

  /** Gives the next lane its generator. */
  public void join(RandomGenerator random) {
    LaneLaw.Source source = law.source(random, first, second);
    if (picker == null) {
      sources.add(source);
    } else {
      IntSupplier entry = picker.apply(random);
      sources.add(
          at -> {
            entries[at] = entry.getAsInt();
            int stands;
            do {
              stands = source.attempt(at);
            } while (stands == 0);
            return stands;
          });
    }
  }

  /** Counts as large every draw with which ‖g‖₁ could reach this size, if no slope exceeds 1. */
  void watchFor(double size) {
    // The margin is far more than rounding can add to a norm.
    double room = size * (1 - 0x1p-30);
    double length = picker == null ? Arrays.stream(direction).map(Math::abs).sum() : 1;
    large = multiplies ? room / direction.length : (room - direction.length) / length;
  }

  /** Draws for the next {@link #STEPS} steps, or for the whole of a shorter run. */
  public void draw() {
    for (int lane = 0; lane < sources.size(); lane++) {
      draw(lane, sources.get(lane));
    }
    transform.run();
    for (int step = 0; step < anyLarge.length; step++) {
      anyLarge[step] = findLarge(step);
    }
  }

  private void draw(int lane, LaneLaw.Source source) {
    int at = lane;
    while (at < first.length) {
      at += WIDTH * source.attempt(at);
    }
  }

  private boolean findLarge(int step) {
    for (int lane = 0; lane < WIDTH; lane++) {
      if (isLarge(step, lane)) {
        return true;
      }
    }
    return false;
  }

  boolean anyLarge(int step) {
    return anyLarge[step];
  }

  boolean isLarge(int step, int lane) {
    return Math.abs(draws[step * WIDTH + lane]) >= large;
  }

  /** Sets out = (1 − share)·m + share·factor·g, with a factor for each lane. */
  void mix(
      double @Dual [] out,
      double @Dual [] m,
      double share,
      double[] factors,
      double @Dual [] slope,
      int step) {
    int row = step * WIDTH;
    double[] u = direction;
    DoubleVector keep = DoubleVector.broadcast(SPECIES, 1 - share);
    for (int lane = 0; lane < WIDTH; lane += 2 * LANES) {
      DoubleVector x = load(draws, row + lane);
      DoubleVector y = load(draws, row + lane + LANES);
      DoubleVector left = load(factors, lane).mul(share);
      DoubleVector right = load(factors, lane + LANES).mul(share);
      if (multiplies) {
        left = left.mul(x);
        right = right.mul(y);
      }
      for (int i = 0; i < u.length; i++) {
        int at = i * WIDTH + lane;
        DoubleVector along = DoubleVector.broadcast(SPECIES, u[i]);
        DoubleVector ofX = load(slope, at).add(x.mul(along));
        DoubleVector ofY = load(slope, at + LANES).add(y.mul(along));
        DoubleVector oldX = load(m, at);
        DoubleVector oldY = load(m, at + LANES);
        oldX.mul(keep).add(ofX.mul(left)).intoArray(out, at);
        oldY.mul(keep).add(ofY.mul(right)).intoArray(out, at + LANES);
      }
    }
    if (picker != null) {
      for (int lane = 0; lane < WIDTH; lane++) {
        out[entries[row + lane] * WIDTH + lane] += share * factors[lane] * draws[row + lane];
      }
    }
  }
}
