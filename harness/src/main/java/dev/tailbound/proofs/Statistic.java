package dev.tailbound.proofs;

import dev.tailbound.proofs.internal.statistic.Trackers;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.Function;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A number that a path determines. Immutable.
 *
 * <pre>{@code
 * Statistic.average("squared gradient", (step, norms) -> norms.gradient() * norms.gradient());
 * Statistic.last("distance", (step, norms) -> Math.abs(step.after().iterate()[0]));
 * }</pre>
 */
public final class Statistic {
  /** (1/T)·Σ ‖∇F(w_t)‖_*, over t from 1 to T. */
  public static final Statistic AVERAGE_GRADIENT =
      new Statistic(
          "average gradient",
          f -> new Trackers.Average((step, norms) -> norms.gradient()),
          Statistic::gradientNorm);

  /** The smallest ‖∇F(w_t)‖_*, over t from 1 to T. */
  public static final Statistic SMALLEST_GRADIENT =
      new Statistic(
          "smallest gradient",
          f -> new Trackers.Extreme((step, norms) -> norms.gradient(), Math::min),
          Statistic::gradientNorm);

  /** ‖∇F(w_{T+1})‖_*. */
  public static final Statistic FINAL_GRADIENT =
      atTheEnd("final gradient", Statistic::gradientNorm);

  /** F(w_{T+1}) less {@link Objective#infimum}. */
  public static final Statistic FINAL_GAP =
      atTheEnd("final gap", (f, w) -> f.value(w) - f.infimum());

  /**
   * The dual norms at step t, each worked out once and only if it is asked for. Not for others to
   * implement: it may gain methods.
   */
  public interface Norms {
    /** Returns ‖∇F(w_t)‖_*, at the iterate before the step. */
    double gradient();

    /** Returns ‖m_t‖_*, for an optimiser that shows its momentum. */
    double momentum();

    /** Returns ‖m_t − ∇F(w_t)‖_*, likewise. */
    double momentumError();
  }

  /** A number at one step. */
  @FunctionalInterface
  public interface Reading {
    double at(Step step, Norms norms);
  }

  /** Follows one path. */
  public interface Tracker {
    /** Takes the next step. Both arguments are lent until the one after it. */
    void observe(Step step, Norms norms);

    /** Returns the statistic of the steps so far. */
    double value();

    /** For a statement that says more than its bound: the trial fails unless the rest held too. */
    default boolean restHeld() {
      return true;
    }

    /** Returns at how many steps the premise of that rest held. */
    default long premises() {
      return 0;
    }
  }

  /** What a built-in statistic, which is never negative, comes to on a path that stays at w. */
  private interface AtRest {
    double at(Objective objective, double @Primal [] w);
  }

  private final String name;
  private final Function<Objective, Tracker> trackers;
  private final @Nullable AtRest atRest;

  private Statistic(String name, Function<Objective, Tracker> trackers, @Nullable AtRest atRest) {
    this.name = name;
    this.trackers = trackers;
    this.atRest = atRest;
  }

  /** Returns the statistic that a new tracker finds on each path. Several threads ask for them. */
  public static Statistic of(String name, Function<Objective, Tracker> trackers) {
    return new Statistic(name, trackers, null);
  }

  public static Statistic average(String name, Reading reading) {
    return of(name, f -> new Trackers.Average(reading));
  }

  public static Statistic largest(String name, Reading reading) {
    return of(name, f -> new Trackers.Extreme(reading, Math::max));
  }

  public static Statistic smallest(String name, Reading reading) {
    return of(name, f -> new Trackers.Extreme(reading, Math::min));
  }

  /** Returns the reading at the last step, which is the only one taken. */
  public static Statistic last(String name, Reading reading) {
    return of(name, f -> new Trackers.Last(reading));
  }

  private static Statistic atTheEnd(String name, AtRest size) {
    return new Statistic(
        name, f -> new Trackers.Last((step, norms) -> size.at(f, step.after().iterate())), size);
  }

  private static double gradientNorm(Objective objective, double @Primal [] w) {
    double @Dual [] gradient = new double @Dual [objective.dimension()];
    objective.gradient(w, gradient);
    return objective.norm().dual(gradient);
  }

  /** Returns what is measured, in a few words. */
  public String name() {
    return name;
  }

  /** Returns a tracker for one more path. */
  public Tracker start(Objective objective) {
    return trackers.apply(objective);
  }

  /** Returns what an optimiser that never moved would score; NaN for a statistic of your own. */
  public double standingStill(Problem problem) {
    return atRest == null ? Double.NaN : atRest.at(problem.objective(), problem.start());
  }

  double floor() {
    return atRest == null ? Double.NEGATIVE_INFINITY : 0;
  }

  @Override
  public String toString() {
    return name;
  }
}
