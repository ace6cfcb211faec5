package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import org.checkerframework.checker.index.qual.NonNegative;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The loops that exist once per precision and per instruction set, each over the indices from
 * {@code from} up to but excluding {@code to}.
 *
 * <p>They do not guard against overflow or underflow: callers inspect the result and redo the rare
 * extreme case. None leaves the order of a sum to the compiler, so a result does not depend on JVM
 * flags or on what has been compiled so far.
 *
 * <p>Of two alternative loops, each needs a method of its own. In a shared one, the loop that runs
 * later may be compiled as cold code, and stay eight times slower.
 */
public interface Loops<V> {
  /** The most terms in one running sum, which is then added to a sum of such sums. */
  int BLOCK = 4096;

  /** The entries that one thread takes at a time. */
  int CHUNK = 16 * BLOCK;

  Precision precision();

  /** The longest range that {@link #sumSquares} and {@link #mix} add up accurately. */
  int longestSum();

  ConvexLoops<V> convex();

  MatrixLoops<V> matrices();

  @Fresh
  V zeros(@NonNegative int length);

  @NonNegative
  int length(@AnySide V x);

  double get(@AnySide V x, @NonNegative int index);

  void set(@AnySide V x, @NonNegative int index, double value);

  /** Returns Σ x². */
  double sumSquares(@AnySide V x, @NonNegative int from, int to);

  /** Returns Σ x·y. */
  double dot(@AnySide V x, @AnySide V y, @NonNegative int from, int to);

  /** Returns max |x|, or NaN if there is one. */
  double maxAbs(@AnySide V x, @NonNegative int from, int to);

  /**
   * Sets m = (m − α·m) + weight·g and returns Σ m². Multiplying by a rounded 1 − α would change an
   * α of 1e-8 in its eighth digit.
   */
  double mix(
      @AnySide V m, double alpha, @AnySide V g, double weight, @NonNegative int from, int to);

  /** Takes the step that the operands describe, and returns Σ |u|. */
  double signStep(SignStep<V> step, @NonNegative int from, int to);

  /** Sets m = (m − α·m) + weight·g, as {@link #mix} does. */
  void blend(
      @AnySide V m, double alpha, @AnySide V g, double weight, @NonNegative int from, int to);

  /** Sets r = √((r² − α·r²) + α·(factor·g)²), for entries whose squares do not overflow. */
  void blendSquares(
      @AnySide V r, double alpha, @AnySide V g, double factor, @NonNegative int from, int to);

  /** Takes the step that the operands describe, with the bits of the two blends. */
  void adamStep(AdamStep<V> step, @NonNegative int from, int to);

  /** Sets y = y + a·x. */
  void addScaled(@AnySide V y, double a, @AnySide V x, @NonNegative int from, int to);

  /** Sets y = a·x. */
  void scale(@AnySide V y, double a, @AnySide V x, @NonNegative int from, int to);

  /** Sets y = y + a·x, and then z = y + b·x. */
  void addScaledTwice(
      @AnySide V y, double a, @AnySide V z, double b, @AnySide V x, @NonNegative int from, int to);

  /**
   * With u = scale·x, returns Σ |u|^(power + 1) and, unless {@code out} is null, sets out =
   * sign(u)·|u|^power. One power thus yields both a norm and its duality map. The power is q − 1
   * for some double q ≥ 1, so that power − 1 is exact too.
   */
  double signedPowers(
      @AnySide V x,
      double scale,
      double power,
      @Nullable @AnySide V out,
      @NonNegative int from,
      int to);
}
