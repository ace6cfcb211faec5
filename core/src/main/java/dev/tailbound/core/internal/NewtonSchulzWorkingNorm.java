package dev.tailbound.core.internal;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.MatrixLoops;
import dev.tailbound.core.internal.kernel.Product;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * The spectral norm's direction by matrix products alone. From X = v/‖v‖_F it repeats X ← F·X with
 * F = c₁·I + c₃·A + c₅·A² and A = X·Xᵀ. A tall matrix is transposed first.
 *
 * <p>Far from square, it follows A ← F·A·F and applies the product of several F at once. An error
 * in A then grows by c₁² a step, and not by c₁, so A is formed afresh after three.
 */
public final class NewtonSchulzWorkingNorm<V> extends WorkingNorm<V> {
  private static final int STEPS_ON_GRAM_SIDE = 3;

  private final MatrixShape shape;
  private final OddQuintic quintic;
  private final Loops<V> loops;
  private final MatrixLoops<V> matrices;
  private final EuclideanWorkingNorm<V> frobenius;
  private final MatrixRoom<V> room;
  private final @Primal V direction;
  private final int side;
  private final int length;
  private final int stepsAtOnce;

  public NewtonSchulzWorkingNorm(
      Sweeps<V> sweeps, MatrixShape shape, OddQuintic quintic, MatrixRoom<V> room) {
    super(sweeps);
    this.shape = shape;
    this.quintic = quintic;
    this.loops = sweeps.loops();
    this.matrices = loops.matrices();
    this.frobenius = new EuclideanWorkingNorm<>(sweeps);
    this.room = room;
    this.direction = sweeps.zeros(shape.size());
    this.side = shape.smallerSide();
    this.length = shape.size() / side;
    this.stepsAtOnce = length / 2 >= side ? STEPS_ON_GRAM_SIDE : 1;
    room.admit(shape, stepsAtOnce > 1);
    headingUnit = 1;
    headingRelative = 1;
  }

  @Override
  public void aim(@Dual V v, double sumSquares) {
    frobenius.aim(v, sumSquares);
    unit = frobenius.unit;
    relative = 1;
    if (unit == 0 || !finite()) {
      return;
    }
    boolean tall = shape.rows() > side;
    frobenius.direction(v, direction);
    @AnySide V x = direction;
    if (tall) {
      matrices.transpose(room.x, direction, length, side);
      x = room.x;
    }
    for (int left = quintic.times(); left > 0; left -= stepsAtOnce) {
      @AnySide V next = x == room.x ? room.next : room.x;
      multiply(next, factor(x, Math.min(left, stepsAtOnce)), x, side, length, Product.Form.PLAIN);
      x = next;
    }
    if (tall) {
      @AnySide V upright = x == room.x ? room.next : room.x;
      matrices.transpose(upright, x, side, length);
      x = upright;
    }
    // Pairing with the normalised matrix keeps the sum in range.
    relative = frobenius.relative * sweeps.dot(direction, x);
    sweeps.copy(x, 0, direction, 0, shape.size());
  }

  /** Returns the product of the factors of so many steps from x. All of them commute. */
  private @AnySide V factor(@AnySide V x, int steps) {
    multiply(room.gram, x, x, length, side, Product.Form.GRAM);
    polynomial(steps == 1 ? room.factor : room.total);
    for (int step = 1; step < steps; step++) {
      @AnySide V last = step == 1 ? room.total : room.factor;
      multiply(room.spare, last, room.gram, side, side, Product.Form.SYMMETRIC);
      multiply(room.gram, room.spare, last, side, side, Product.Form.SYMMETRIC);
      polynomial(room.factor);
      multiply(room.spare, room.factor, room.total, side, side, Product.Form.SYMMETRIC);
      sweeps.copy(room.spare, 0, room.total, 0, side * side);
    }
    return steps == 1 ? room.factor : room.total;
  }

  private void polynomial(@AnySide V out) {
    multiply(out, room.gram, room.gram, side, side, Product.Form.SYMMETRIC);
    loops.scale(out, quintic.c5(), out, 0, side * side);
    loops.addScaled(out, quintic.c3(), room.gram, 0, side * side);
    for (int i = 0; i < side * side; i += side + 1) {
      sweeps.set(out, i, sweeps.get(out, i) + quintic.c1());
    }
  }

  private void multiply(
      @AnySide V out,
      @AnySide V left,
      @AnySide V right,
      int inner,
      int columns,
      Product.Form form) {
    sweeps.multiply(room.product.of(out, left, right, side, inner, columns, form));
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return direction;
  }
}
