package dev.tailbound.proofs;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.statistic.Stationarity;
import java.util.ArrayList;
import java.util.List;

/**
 * A statement that a statistic of a run is at most some value. Start from one of the factories.
 *
 * @param value NaN if the statement does not apply to these settings
 * @param delta the chance that a run may break it; NaN for a bound in expectation
 * @param floor a value that the statistic is never below, or −∞
 * @param ceiling one that it is never above, or ∞
 * @param trivial the value from which the bound says nothing; NaN to ask the statistic
 * @param guaranteed whether the problem is known to meet the hypotheses
 */
public record Bound(
    String id,
    Statistic statistic,
    double value,
    double delta,
    double floor,
    double ceiling,
    double trivial,
    boolean guaranteed) {
  public Bound {
    if (id.isBlank() || id.contains("/") || id.contains("@")) {
      throw new IllegalArgumentException(
          "a bound needs an id without '/' or '@', but has '" + id + "'");
    }
    Require.that(floor <= ceiling, "the floor of " + id, floor, "at most its ceiling, " + ceiling);
  }

  /** States that the statistic is at most the value, except with probability δ. */
  public static Bound withProbability(String id, Statistic statistic, double value, double delta) {
    return of(id, statistic, value, Require.probability("delta", delta));
  }

  /** States that it is so on every path. One failure refutes this. */
  public static Bound always(String id, Statistic statistic, double value) {
    return of(id, statistic, value, 0);
  }

  /**
   * States that the statistic's mean is at most the value. Samples cannot rule out a rare, huge
   * outcome, so it can hold only with a ceiling, and be refuted only with a floor: see {@link
   * #within}.
   */
  public static Bound inExpectation(String id, Statistic statistic, double value) {
    return of(id, statistic, value, Double.NaN);
  }

  private static Bound of(String id, Statistic statistic, double value, double delta) {
    Require.that(!Double.isNaN(value), "the bound " + id, value, "a number");
    return new Bound(
        id, statistic, value, delta, statistic.floor(), Double.POSITIVE_INFINITY, Double.NaN, true);
  }

  /**
   * Returns the four bounds of the plan's algorithm, each with the sharp constants and the paper's.
   * Any optimiser can be held to those on the average; the others need to see its momentum. Outside
   * the paper's setting its constants are left out, and under weight decay or a schedule so are the
   * bounds on one iterate.
   */
  public static List<Bound> theorems(Problem problem, Plan plan) {
    List<Bound> bounds = new ArrayList<>();
    for (TheoremPart part : TheoremPart.values()) {
      boolean aboutOneIterate = part == TheoremPart.OUTPUT || part == TheoremPart.WITNESS;
      if (!aboutOneIterate || !Stationarity.differs(plan)) {
        bounds.add(part.bound(problem, plan, Constants.SHARP));
      }
      if (plan.asInThePaper()) {
        bounds.add(part.bound(problem, plan, Constants.PAPER));
      }
    }
    return bounds;
  }

  /** Says that the statistic lies in this range on every path. A run that leaves it is reported. */
  public Bound within(double lowest, double highest) {
    return new Bound(id, statistic, value, delta, lowest, highest, trivial, guaranteed);
  }

  /** Says from which value the bound is vacuous, in place of {@link Statistic#standingStill}. */
  public Bound vacuousFrom(double level) {
    return new Bound(id, statistic, value, delta, floor, ceiling, level, guaranteed);
  }

  public boolean inExpectation() {
    return Double.isNaN(delta);
  }

  /** Whether there is a value, which there is not after a burn-in that outlasts the run. */
  public boolean applies() {
    return !Double.isNaN(value);
  }

  /** Whether the value is below the trivial one and the ceiling. */
  public boolean informative() {
    return value < ceiling && !(value >= trivial);
  }
}
