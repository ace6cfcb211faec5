package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.qual.Dual;
import java.util.Optional;

/**
 * The l_q norm of a matrix's singular values σ. The direction is U·diag(d(σ))·Vᵀ, or what a
 * Newton–Schulz iteration makes of it. A tall matrix is worked on as its transpose.
 */
record LaneSchattenNorm(MatrixShape shape, double q, Optional<NewtonSchulz> iteration)
    implements LaneNorm {
  @Override
  public double[] measure(Passes passes, double @Dual [] v) {
    return isFrobenius()
        ? LaneNorm.lp(2).measure(passes, v)
        : LaneNorm.lp(q).measure(passes, decompose(passes, v, false).values);
  }

  @Override
  public Aim aim(Passes passes, double @Dual [] v) {
    if (iteration.isPresent()) {
      return iterate(passes, v, iteration.get());
    }
    if (isFrobenius()) {
      return LaneNorm.lp(2).aim(passes, v);
    }
    LaneSvd svd = decompose(passes, v, true);
    double @Dual [] values = Rows.of(rows());
    passes.add(() -> svd.significantValues(values));
    Aim ofValues = LaneNorm.lp(q).aim(passes, values);
    passes.add(() -> svd.weighRows(ofValues.heading()));
    double[] heading = new double[v.length];
    LaneProduct.Factor u = LaneProduct.Factor.of(svd.left, rows()).transposed();
    passes.add(
        new LaneProduct(
            heading,
            u,
            LaneProduct.Factor.of(svd.matrix, columns()),
            rows(),
            rows(),
            columns(),
            false));
    return new Aim(inShape(passes, heading), ofValues.divisor(), ofValues.pairing());
  }

  /** From X = v/‖v‖_F, repeats X ← (c₁·I + c₃·A + c₅·A²)·X with A = X·Xᵀ. */
  private Aim iterate(Passes passes, double @Dual [] v, NewtonSchulz schulz) {
    double[] norm = LaneNorm.lp(2).measure(passes, v);
    double[] ones = LaneNorm.ones();
    double[] inverse = Rows.of(1);
    double[] x = new double[v.length];
    passes.add(() -> Rows.divide(inverse, ones, norm));
    widen(passes, x, v);
    passes.add(() -> Rows.scale(x, x, inverse, 0));

    int n = rows();
    double[] c = schulz.coefficients();
    double[] gram = Rows.of(n * n);
    double[] factor = Rows.of(n * n);
    double[] next = new double[v.length];
    LaneProduct.Factor a = LaneProduct.Factor.of(gram, n);
    LaneProduct.Factor wide = LaneProduct.Factor.of(x, columns());
    Passes once = new Passes();
    once.add(new LaneProduct(gram, wide, wide.transposed(), n, columns(), n, true));
    once.add(new LaneProduct(factor, a, a, n, n, n, true));
    once.add(() -> Rows.combine(factor, c[2], factor, c[1], gram));
    once.add(new LaneProduct(next, LaneProduct.Factor.of(factor, n), wide, n, n, columns(), false));
    once.add(() -> Rows.combine(x, c[0], x, 1, next));
    for (int i = 0; i < schulz.iterations(); i++) {
      passes.add(once);
    }

    double[] heading = inShape(passes, x);
    double[] pairing = Rows.of(1);
    passes.add(() -> Rows.dot(pairing, heading, v));
    return new Aim(heading, ones, pairing);
  }

  private boolean isFrobenius() {
    return q == 2 || rows() == 1;
  }

  private int rows() {
    return shape.smallerSide();
  }

  private int columns() {
    return shape.size() / rows();
  }

  private LaneSvd decompose(Passes passes, double @Dual [] v, boolean keepsVectors) {
    // Rows at cosines up to c have lengths whose l_q norm is that of σ to a relative n·q·c². The
    // vectors, and the largest σ alone, err in the first order.
    double exact = (columns() + 8) * 0x1p-53;
    double rightAngle = keepsVectors ? exact : Math.max(exact, Math.sqrt(0x1p-53 / (rows() * q)));
    LaneSvd svd = new LaneSvd(rows(), columns(), keepsVectors, rightAngle);
    widen(passes, svd.matrix, v);
    svd.add(passes);
    return svd;
  }

  private void widen(Passes passes, double[] out, double[] v) {
    if (shape.rows() == rows()) {
      passes.add(() -> System.arraycopy(v, 0, out, 0, v.length));
    } else {
      passes.add(() -> Rows.transpose(out, v, shape.rows()));
    }
  }

  private double[] inShape(Passes passes, double[] wide) {
    if (shape.rows() == rows()) {
      return wide;
    }
    double[] tall = new double[wide.length];
    passes.add(() -> Rows.transpose(tall, wide, rows()));
    return tall;
  }
}
