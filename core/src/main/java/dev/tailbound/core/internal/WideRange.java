package dev.tailbound.core.internal;

import dev.tailbound.qual.AnySide;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Vector arithmetic for any finite input. Each operation takes the kernel's loop when its factor
 * fits the precision, and otherwise a slow one that divides every entry before it multiplies.
 */
public final class WideRange {
  private WideRange() {}

  /** Sets y = y + a·(x/divisor). */
  public static <V> void addScaled(
      Sweeps<V> sweeps, @AnySide V y, double a, @AnySide V x, double divisor) {
    if (a == 0 || sweeps.precision().holds(a / divisor)) {
      sweeps.addScaled(y, a / divisor, x);
      return;
    }
    for (int i = 0; i < sweeps.length(y); i++) {
      sweeps.set(y, i, sweeps.get(y, i) + a * (sweeps.get(x, i) / divisor));
    }
  }

  /** Sets y = a·(x/divisor). */
  public static <V> void scale(
      Sweeps<V> sweeps, @AnySide V y, double a, @AnySide V x, double divisor) {
    if (a == 0 || sweeps.precision().holds(a / divisor)) {
      sweeps.scale(y, a / divisor, x);
      return;
    }
    for (int i = 0; i < sweeps.length(y); i++) {
      sweeps.set(y, i, a * (sweeps.get(x, i) / divisor));
    }
  }

  /** Sets m = (1 − α)·m + α·a·(g/divisor), and returns Σ m² as {@link Sweeps#mix} does. */
  public static <V> double mix(
      Sweeps<V> sweeps, @AnySide V m, double alpha, double a, @AnySide V g, double divisor) {
    double weight = alpha * (a / divisor);
    if (sweeps.precision().holds(weight)) {
      return sweeps.mix(m, alpha, g, weight);
    }
    for (int i = 0; i < sweeps.length(m); i++) {
      double old = sweeps.get(m, i);
      sweeps.set(m, i, (old - alpha * old) + alpha * (a * (sweeps.get(g, i) / divisor)));
    }
    return sweeps.sumSquares(m);
  }

  /** Returns Σ x·y, also where single products overflow or underflow. */
  public static <V> double dot(Sweeps<V> sweeps, @AnySide V x, @AnySide V y) {
    double sum = sweeps.dot(x, y);
    if (sweeps.precision().trusts(sum)) {
      return sum;
    }
    int top = 2 * (Double.MIN_EXPONENT - 1);
    for (int i = 0; i < sweeps.length(x); i++) {
      double a = sweeps.get(x, i);
      double b = sweeps.get(y, i);
      if (a != 0 && b != 0) {
        top = Math.max(top, Math.getExponent(a) + Math.getExponent(b));
      }
    }
    sum = 0;
    for (int i = 0; i < sweeps.length(x); i++) {
      double a = sweeps.get(x, i);
      double b = sweeps.get(y, i);
      int ofA = Math.getExponent(a);
      int ofB = Math.getExponent(b);
      sum += Math.scalb(Math.scalb(a, -ofA) * Math.scalb(b, -ofB), ofA + ofB - top);
    }
    return Math.scalb(sum, top);
  }

  /**
   * With u = x/max for max = max |x| &gt; 0, returns Σ |u|^q, which lies in [1, n], and unless
   * {@code out} is null sets out = sign(u)·|u|^(q − 1).
   */
  static <V> double relativePowers(
      Sweeps<V> sweeps, @AnySide V x, double max, double q, @Nullable @AnySide V out) {
    double power = q - 1;
    double sum = 0;
    double lost = 0;
    for (int i = 0; i < sweeps.length(x); i++) {
      double entry = sweeps.get(x, i);
      double raised = relativePower(entry, max, power);
      double term = raised * (entry / max) - lost;
      double next = sum + term;
      lost = (next - sum) - term;
      sum = next;
      if (out != null) {
        sweeps.set(out, i, raised);
      }
    }
    return sum;
  }

  /** Returns sign(entry)·(|entry|/unit)^power. */
  public static double relativePower(double entry, double unit, double power) {
    if (power == 1) {
      return entry / unit;
    }
    double ratio = Math.abs(entry) / unit;
    // A small power of a ratio can be far from 0 although the ratio itself underflows.
    return Math.signum(entry)
        * (power < 1 && ratio < Double.MIN_NORMAL
            ? Math.pow(Math.abs(entry), power) / Math.pow(unit, power)
            : Math.pow(ratio, power));
  }
}
