package dev.tailbound.proofs.internal.statistic;

import dev.tailbound.proofs.Statistic.Norms;
import dev.tailbound.proofs.Statistic.Reading;
import dev.tailbound.proofs.Statistic.Tracker;
import dev.tailbound.proofs.Step;
import java.util.function.DoubleBinaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The usual ways to make one number of a reading at each step. */
public final class Trackers {
  private Trackers() {}

  /** The mean. */
  public static final class Average implements Tracker {
    private final Reading reading;
    private double total;
    private long steps;

    public Average(Reading reading) {
      this.reading = reading;
    }

    @Override
    public void observe(Step step, Norms norms) {
      total += reading.at(step, norms);
      steps = step.t();
    }

    /** Takes the sum so far from a caller that does not show it every step. */
    public void catchUp(double sum) {
      total = sum;
    }

    @Override
    public double value() {
      return total / steps;
    }
  }

  /** The largest or the smallest. */
  public static final class Extreme implements Tracker {
    private final Reading reading;
    private final DoubleBinaryOperator choice;
    private double extreme;

    public Extreme(Reading reading, DoubleBinaryOperator choice) {
      this.reading = reading;
      this.choice = choice;
    }

    @Override
    public void observe(Step step, Norms norms) {
      double value = reading.at(step, norms);
      extreme = step.t() == 1 ? value : choice.applyAsDouble(extreme, value);
    }

    @Override
    public double value() {
      return extreme;
    }
  }

  /** The latest, which is read only when it is asked for. */
  public static final class Last implements Tracker {
    private final Reading reading;
    private @Nullable Step step;
    private @Nullable Norms norms;

    public Last(Reading reading) {
      this.reading = reading;
    }

    @Override
    public void observe(Step step, Norms norms) {
      this.step = step;
      this.norms = norms;
    }

    @Override
    public double value() {
      return step == null || norms == null ? Double.NaN : reading.at(step, norms);
    }
  }
}
