package dev.tailbound.core.internal;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;

import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.Precision;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The {@link Loops} over whole arrays. Sums go block by block, so that 2^25 float ones do not stall
 * at 2^24.
 */
public final class Sweeps<V> {
  private final Loops<V> loops;
  private final Precision precision;

  public Sweeps(Loops<V> loops) {
    this.loops = loops;
    this.precision = loops.precision();
  }

  Loops<V> loops() {
    return loops;
  }

  public Precision precision() {
    return precision;
  }

  public @Fresh V zeros(int length) {
    return loops.zeros(length);
  }

  public int length(@AnySide V x) {
    return loops.length(x);
  }

  public double get(@AnySide V x, int index) {
    return loops.get(x, index);
  }

  public void set(@AnySide V x, int index, double value) {
    loops.set(x, index, value);
  }

  public void clear(@AnySide V x) {
    for (int i = 0; i < length(x); i++) {
      set(x, i, 0);
    }
  }

  /** Returns the index of the first NaN or infinity, or −1. */
  public int firstNonFinite(@AnySide V x) {
    for (int i = 0; i < length(x); i++) {
      if (!Double.isFinite(get(x, i))) {
        return i;
      }
    }
    return -1;
  }

  public double maxAbs(@AnySide V x) {
    return loops.maxAbs(x, 0, length(x));
  }

  public double sumSquares(@AnySide V x) {
    double sum = 0;
    for (int from = 0, n = length(x); from < n; from = next(from, n, loops.longestSum())) {
      sum += loops.sumSquares(x, from, next(from, n, loops.longestSum()));
    }
    return sum;
  }

  public double dot(@AnySide V x, @AnySide V y) {
    double sum = 0;
    for (int from = 0, n = length(x); from < n; from = next(from, n, BLOCK)) {
      sum += loops.dot(x, y, from, next(from, n, BLOCK));
    }
    return sum;
  }

  public double mix(@AnySide V m, double alpha, @AnySide V g, double weight) {
    double sum = 0;
    for (int from = 0, n = length(m); from < n; from = next(from, n, loops.longestSum())) {
      sum += loops.mix(m, alpha, g, weight, from, next(from, n, loops.longestSum()));
    }
    return sum;
  }

  public double signedPowers(@AnySide V x, double scale, double power, @Nullable @AnySide V out) {
    double sum = 0;
    for (int from = 0, n = length(x); from < n; from = next(from, n, BLOCK)) {
      sum += loops.signedPowers(x, scale, power, out, from, next(from, n, BLOCK));
    }
    return sum;
  }

  public void addScaled(@AnySide V y, double a, @AnySide V x) {
    loops.addScaled(y, a, x, 0, length(y));
  }

  public void scale(@AnySide V y, double a, @AnySide V x) {
    loops.scale(y, a, x, 0, length(y));
  }

  public void addScaledTwice(@AnySide V y, double a, @AnySide V z, double b, @AnySide V x) {
    loops.addScaledTwice(y, a, z, b, x, 0, length(y));
  }

  private static int next(int from, int length, int span) {
    return from + Math.min(span, length - from);
  }
}
