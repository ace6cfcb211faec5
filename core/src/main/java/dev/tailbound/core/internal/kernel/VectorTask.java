package dev.tailbound.core.internal.kernel;

import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import java.util.function.IntConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The loops that have a vector form, and a plain form with the same bits. */
enum VectorTask {
  SQUARES(1),
  PRODUCTS(1),
  LARGEST(1),
  MIXED(1),
  SIGNS(2),
  WHOLE_POWERS(2),
  FRACTIONAL_POWERS(16),
  SIGN_STEP(2),
  TILE(1);

  /** Calls count towards compilation, so short ones get there with the least slow work. */
  private static final int SHORT = 256;

  /** About the nanoseconds that the plain form takes for a term. */
  final int cost;

  VectorTask(int cost) {
    this.cost = cost;
  }

  /** Returns a run of the loop on arrays of its own, which takes every branch in turn. */
  <V> IntConsumer rehearsal(Loops<V> loops) {
    int longest = Loops.BLOCK + SHORT;
    @Fresh V x = loops.zeros(longest);
    @Fresh V y = loops.zeros(longest);
    @Fresh V z = loops.zeros(longest);
    for (int i = 0; i < longest; i++) {
      loops.set(x, i, 1 + i % 7);
    }
    Product<V> product = new Product<V>(loops);
    SignStep<V> step = new SignStep<V>(z, y, x);
    return round -> {
      int to = round == 0 ? longest : SHORT;
      @Nullable
      @AnySide
      V out = round % 2 == 0 ? y : null;
      switch (this) {
        case SQUARES -> loops.sumSquares(x, 0, to);
        case PRODUCTS -> loops.dot(x, y, 0, to);
        case LARGEST -> loops.maxAbs(x, 0, to);
        case MIXED -> loops.mix(y, 0.5, x, 0.5, 0, to);
        case SIGNS -> loops.signedPowers(x, 1, 0, out, 0, to);
        case WHOLE_POWERS -> loops.signedPowers(x, 1, 1 + round % 3, out, 0, to);
        case FRACTIONAL_POWERS -> loops.signedPowers(x, 1, 0.5 + round % 3, out, 0, to);
        case SIGN_STEP -> loops.signStep(step, 0, to);
        case TILE -> product.of(y, x, z, 8, 31, 32, Product.Form.PLAIN).over(0);
      }
    };
  }
}
