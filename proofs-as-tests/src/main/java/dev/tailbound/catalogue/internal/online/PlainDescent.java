package dev.tailbound.catalogue.internal.online;

import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * Projected gradient descent with hints, straight from its formulas, with a bound on how far
 * rounding can carry a shipped learner from it. A projection magnifies no error, so those of the
 * steps add up.
 */
final class PlainDescent {
  private final DomainChoice domain;
  private final ConversionCase.LearnerKind kind;
  private final double scale;
  private final double rounding;
  private double @Primal [] w;
  private double @Dual [] hint;
  private int rounds;
  private double squares;
  private double termSquares;
  private double error;

  /** The scale is η, or D for AdaGrad-norm. */
  PlainDescent(
      DomainChoice domain,
      ConversionCase.LearnerKind kind,
      double scale,
      double @Primal [] start,
      double rounding) {
    this.domain = domain;
    this.kind = kind;
    this.scale = scale;
    this.rounding = rounding;
    this.w = start;
    this.hint = Vectors.zeros(start.length);
  }

  double @Primal [] point() {
    return w;
  }

  double error() {
    return error;
  }

  void update(double @Dual [] loss, double @Dual [] nextHint) {
    double @Dual [] surprise = Vectors.gradients(1, loss, -1, hint);
    double @Dual [] direction = Vectors.gradients(1, surprise, 1, nextHint);
    double terms = Vectors.norm(loss) + Vectors.norm(hint);
    rounds++;
    squares += Vectors.square(Vectors.norm(surprise));
    termSquares += terms * terms;
    hint = nextHint;

    boolean adaptive = kind == ConversionCase.LearnerKind.ADAGRAD;
    if (adaptive && squares == 0) {
      w = domain.minimiser(direction, w);
    } else {
      double eta =
          scale
              / Math.sqrt(
                  adaptive
                      ? 2 * squares
                      : kind == ConversionCase.LearnerKind.FIXED_STEP ? 1 : rounds);
      w = domain.nearest(Vectors.points(1, w, 1, Vectors.times(-eta, direction)));
      // Where hints cancel losses, V_t loses digits, and so does η_t.
      double loose = adaptive ? Math.sqrt(termSquares / squares) : 0;
      error += rounding * eta * (terms + Vectors.norm(nextHint)) * (1 + loose);
    }
    error += rounding * (Vectors.norm(w) + domain.radius());
  }
}
