package dev.tailbound.core;

import dev.tailbound.core.internal.EuclideanWorkingNorm;
import dev.tailbound.core.internal.Sweeps;
import dev.tailbound.core.internal.WideRange;
import dev.tailbound.core.internal.WideSpace;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.PolySide;
import dev.tailbound.qual.Primal;

/**
 * Vector arithmetic on {@code float[]} or {@code double[]}, for code that is written once for both.
 *
 * <p>Scalars and reductions are doubles. No intermediate result overflows or underflows. Arrays in
 * one call must have one length, and may be the same array. Instances are thread-safe.
 *
 * @param <V> {@code float[]} or {@code double[]}
 */
public final class Space<V> {
  static {
    WideSpace.reachSpacesBy(Space::wide);
  }

  private final Kernel kernel;
  private final Sweeps<V> sweeps;
  private final WideSpace<V> wide;

  private Space(Kernel kernel, Sweeps<V> sweeps) {
    this.kernel = kernel;
    this.sweeps = sweeps;
    this.wide = new WideSpace<>(sweeps);
  }

  /** Returns single precision on {@link Kernel#auto}. */
  public static Space<float[]> floats() {
    return floats(Kernel.auto());
  }

  public static Space<float[]> floats(Kernel kernel) {
    return new Space<>(kernel, new Sweeps<>(kernel.loops().floats(), kernel.threads()));
  }

  /** Returns double precision on {@link Kernel#auto}. */
  public static Space<double[]> doubles() {
    return doubles(Kernel.auto());
  }

  public static Space<double[]> doubles(Kernel kernel) {
    return new Space<>(kernel, new Sweeps<>(kernel.loops().doubles(), kernel.threads()));
  }

  public Kernel kernel() {
    return kernel;
  }

  /** Returns "float" or "double". */
  public String precision() {
    return sweeps.precision().keyword();
  }

  /** Returns the largest relative error of storing a normal number: 2^−24 or 2^−53. */
  public double unitRoundoff() {
    return sweeps.precision().unitRoundoff();
  }

  /** Returns the smallest positive entry that is stored with all its digits. */
  public double minNormal() {
    return sweeps.precision().minNormal();
  }

  public @Fresh V zeros(int dimension) {
    Require.atLeast("dimension", dimension, 0);
    return sweeps.zeros(dimension);
  }

  /** Returns a new vector of the entries, rounded to this precision. */
  public @Fresh V of(double... entries) {
    @Fresh V v = zeros(entries.length);
    for (int i = 0; i < entries.length; i++) {
      set(v, i, entries[i]);
    }
    return v;
  }

  public @PolySide V copy(@PolySide V v) {
    @Fresh V copy = zeros(dimension(v));
    sweeps.scale(copy, 1, v);
    return copy;
  }

  /** Returns the entries in a new array. */
  public double @PolySide [] toDoubles(@PolySide V v) {
    double @Fresh [] entries = new double @Fresh [dimension(v)];
    for (int i = 0; i < entries.length; i++) {
      entries[i] = get(v, i);
    }
    return entries;
  }

  public int dimension(@AnySide V v) {
    return sweeps.length(v);
  }

  public double get(@AnySide V v, int index) {
    return sweeps.get(v, index);
  }

  public void set(@AnySide V v, int index, double value) {
    sweeps.set(v, index, value);
  }

  /** Sets v = 0. */
  public void clear(@AnySide V v) {
    sweeps.clear(v);
  }

  /** Sets v = a·v. */
  public void scale(@AnySide V v, double a) {
    WideRange.scale(sweeps, v, a, v, 1);
  }

  /** Sets y = a·x, for points. */
  public void setPrimal(@Primal V y, double a, @Primal V x) {
    assign(y, a, x);
  }

  /** Sets y = a·x, for gradients. */
  public void setDual(@Dual V y, double a, @Dual V x) {
    assign(y, a, x);
  }

  /** Sets y = y + a·x, for points. */
  public void addPrimal(@Primal V y, double a, @Primal V x) {
    add(y, a, x);
  }

  /** Sets y = y + a·x, for gradients. */
  public void addDual(@Dual V y, double a, @Dual V x) {
    add(y, a, x);
  }

  /**
   * Sets w = w + a·g. This reads a gradient as a step, which is right in Euclidean geometry alone;
   * any other needs {@link Norm#direction}.
   */
  public void addEuclidean(@Primal V w, double a, @Dual V g) {
    add(w, a, g);
  }

  /**
   * Moves the running average {@code mean + remainder} towards x by the share in [0, 1], which is
   * 1/t for the t-th point of a plain mean. Start the remainder at zero: it keeps the digits that
   * the mean has no room for, without which a float average stalls within thousands of points.
   */
  public void average(@Primal V mean, @Primal V remainder, double share, @Primal V x) {
    Require.that(share >= 0 && share <= 1, "the share", share, "in [0, 1]");
    requireSameDimension(mean, remainder);
    requireSameDimension(mean, x);
    wide.average(mean, mean, remainder, share, x);
  }

  /** Returns ⟨g, w⟩. */
  public double pair(@Dual V g, @Primal V w) {
    requireSameDimension(g, w);
    return WideRange.dot(sweeps, g, w);
  }

  /** Returns ‖v‖₂, which is NaN or infinite if an entry is. */
  public double euclideanNorm(@AnySide V v) {
    return EuclideanWorkingNorm.norm(sweeps, v);
  }

  private void assign(@AnySide V y, double a, @AnySide V x) {
    requireSameDimension(y, x);
    WideRange.scale(sweeps, y, a, x, 1);
  }

  private void add(@AnySide V y, double a, @AnySide V x) {
    requireSameDimension(y, x);
    WideRange.addScaled(sweeps, y, a, x, 1);
  }

  void requireSameDimension(@AnySide V x, @AnySide V y) {
    if (dimension(x) != dimension(y)) {
      throw new IllegalArgumentException(
          "the vectors' lengths differ: " + dimension(x) + " and " + dimension(y));
    }
  }

  private WideSpace<V> wide() {
    return wide;
  }

  Sweeps<V> sweeps() {
    return sweeps;
  }

  @Override
  public String toString() {
    return precision() + "[] on the " + kernel.name() + " kernel";
  }
}
