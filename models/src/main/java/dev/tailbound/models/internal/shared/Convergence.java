package dev.tailbound.models.internal.shared;

import java.util.Optional;
import java.util.OptionalInt;

/**
 * How an answer stands against the optimum.
 *
 * @param gap an upper bound on its objective less the optimum, or NaN if there is none
 * @param improvable whether a better answer is known to exist by more than 0.01%
 */
public record Convergence(Status status, double gap, boolean improvable) {
  /** An answer has converged if its objective is within this share of the optimum. */
  private static final double NEAR = 0.01;

  private static final double POLISHED = 1e-4;
  private static final double EPSILON = 0x1p-52;

  /** What is known. */
  public enum Status {
    REACHED,
    SHORT,
    /** No minimiser exists. */
    SEPARABLE,
    /** Rounding hides directions that may lead further down. */
    COLLINEAR,
    NOT_CONVEX,
    /** The bounds on the optimum are too far apart to tell. */
    UNDECIDED;

    public Optional<Boolean> converged() {
      return this == NOT_CONVEX || this == UNDECIDED
          ? Optional.empty()
          : Optional.of(this == REACHED);
    }
  }

  /** Judges answers to one problem, in whichever coordinates they were found. */
  public static final class Judge {
    private final Optional<Optimum> optimum;
    private final OptionalInt separatingColumn;
    private final boolean rankIsClear;
    private final double start;
    private final double roundingOfTargets;

    /** The model is standardised, and whitened if it can be. */
    public Judge(LinearModel model) {
      start = model.value(new double[model.dimension()]);
      double squares = 0;
      for (int i = 0; i < model.data().rows(); i++) {
        squares += ofError(model, 2 * EPSILON * model.data().target(i));
      }
      roundingOfTargets = squares / model.data().rows();
      rankIsClear = model.rankIsClear();
      separatingColumn =
          model.loss() == RowLoss.LOGISTIC
              ? SeparatingColumn.find(model.data(), model.shifts())
              : OptionalInt.empty();
      optimum =
          separatingColumn.isPresent()
              ? Optional.of(new Optimum(0, start, true))
              : Optimum.of(model);
    }

    public OptionalInt separatingColumn() {
      return separatingColumn;
    }

    public Convergence of(LinearModel model, double[] w) {
      if (optimum.isEmpty()) {
        return new Convergence(Status.NOT_CONVEX, Double.NaN, false);
      }
      Optimum known = optimum.get();
      if (known.separable()) {
        return new Convergence(Status.SEPARABLE, Double.NaN, false);
      }
      double value = model.value(w);
      // Huge coefficients that cancel are no excuse, so the last digit of the start caps their
      // part.
      double rounding = roundingOfTargets + Math.min(roundingOfScores(model, w), EPSILON * start);
      // No share of an optimum of 0 can be reached, so an exact fit is measured against its start.
      boolean exact = known.upper() <= rounding;
      double allowed = exact ? Math.max(rounding, EPSILON * start) : rounding;
      boolean improvable = value > (1 + POLISHED) * known.upper() + roundingOfTargets;
      if (value > (1 + NEAR) * known.upper() + allowed) {
        return new Convergence(Status.SHORT, gap(value, known.lower()), improvable);
      }
      double lower = rankIsClear ? known.lower() : 0;
      Status doubt = rankIsClear ? Status.UNDECIDED : Status.COLLINEAR;
      return new Convergence(
          value <= (1 + NEAR) * lower + allowed ? Status.REACHED : doubt,
          gap(value, lower),
          improvable);
    }

    private double gap(double value, double lower) {
      return Math.max(0, value - (rankIsClear ? lower : 0));
    }

    /** Returns the loss of a row that is fitted exactly but for this error. */
    private static double ofError(LinearModel model, double error) {
      return model.loss() == RowLoss.LOGISTIC ? 0 : model.loss().value(error, 0);
    }

    private static double roundingOfScores(LinearModel model, double[] w) {
      SparseRows x = model.data().features();
      double[] coefficients = model.coefficients(w);
      double intercept = Math.abs(model.intercept(w));
      double ofScores = 0;
      for (int i = 0; i < x.rows(); i++) {
        double terms = intercept;
        for (int k = x.start(i); k < x.end(i); k++) {
          terms += Math.abs(x.value(k) * coefficients[x.column(k)]);
        }
        ofScores += ofError(model, EPSILON * (x.end(i) - x.start(i) + 2) * terms);
      }
      return ofScores / x.rows();
    }
  }
}
