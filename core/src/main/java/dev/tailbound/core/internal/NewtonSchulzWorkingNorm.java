package dev.tailbound.core.internal;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.MatrixLoops;
import dev.tailbound.core.internal.kernel.Product;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * The spectral norm's direction by matrix products alone. From X = v/‖v‖_F it repeats X ← (c₁·I +
 * c₃·A + c₅·A²)·X with A = X·Xᵀ, or the mirror image of that if XᵀX is the smaller matrix.
 */
public final class NewtonSchulzWorkingNorm<V> extends WorkingNorm<V> {
  private final MatrixShape shape;
  private final OddQuintic quintic;
  private final MatrixLoops<V> matrices;
  private final EuclideanWorkingNorm<V> frobenius;
  private final @Primal V x;
  private final @Primal V spare;
  private final @AnySide V gram;
  private final @AnySide V factor;
  private final Product<V> toGram;
  private final Product<V> toSquare;
  private final Product<V> toNext;

  public NewtonSchulzWorkingNorm(Sweeps<V> sweeps, MatrixShape shape, OddQuintic quintic) {
    super(sweeps);
    Loops<V> loops = sweeps.loops();
    int side = shape.smallerSide();
    this.shape = shape;
    this.quintic = quintic;
    this.matrices = loops.matrices();
    this.frobenius = new EuclideanWorkingNorm<>(sweeps);
    this.x = sweeps.zeros(shape.size());
    this.spare = sweeps.zeros(shape.size());
    this.gram = sweeps.zeros(side * side);
    this.factor = sweeps.zeros(side * side);
    this.toSquare = new Product<V>(loops, factor, gram, gram, side);
    if (side == shape.rows()) {
      this.toGram = new Product<V>(loops, gram, x, spare, shape.columns());
      this.toNext = new Product<V>(loops, spare, factor, x, side);
    } else {
      this.toGram = new Product<V>(loops, gram, spare, x, shape.rows());
      this.toNext = new Product<V>(loops, spare, x, factor, side);
    }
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
    frobenius.direction(v, x);
    for (int i = 0; i < quintic.times(); i++) {
      iterate();
    }
    // Pairing with the normalised matrix keeps the sum in range.
    frobenius.direction(v, spare);
    relative = frobenius.relative * sweeps.dot(spare, x);
  }

  private void iterate() {
    matrices.transpose(spare, x, shape.rows());
    matrices.multiply(toGram);
    matrices.multiply(toSquare);
    sweeps.scale(factor, quintic.c5(), factor);
    sweeps.addScaled(factor, quintic.c3(), gram);
    for (int i = 0; i < sweeps.length(factor); i += shape.smallerSide() + 1) {
      sweeps.set(factor, i, sweeps.get(factor, i) + quintic.c1());
    }
    matrices.multiply(toNext);
    sweeps.copy(spare, 0, x, 0, shape.size());
  }

  @Override
  protected @AnySide V heading(@Dual V v) {
    return x;
  }
}
