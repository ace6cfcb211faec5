package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.report.Plot;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;

/** Turns runs into the lines of a plot. */
final class Curves {
  private Curves() {}

  /** Adds the final loss by rate. */
  static void addTuning(Plot plot, String name, Map<Double, TrainingCurve> tuning) {
    double[] rates = keys(tuning);
    double[] losses = numbers(tuning.values(), TrainingCurve::loss);
    plot.line(name, rates, losses).inSameColour().points("", rates, losses);
  }

  /** Adds the span of the seeds, in the colour of the last line. */
  static void addSpan(Plot plot, Map<Double, Spread> byStep) {
    Collection<Spread> spreads = byStep.values();
    plot.inSameColour()
        .band("", keys(byStep), numbers(spreads, Spread::least), numbers(spreads, Spread::most));
  }

  static double[] keys(Map<Double, ?> map) {
    return map.keySet().stream().mapToDouble(Double::doubleValue).toArray();
  }

  static <T> double[] numbers(Collection<T> items, ToDoubleFunction<T> number) {
    double[] numbers = new double[items.size()];
    int i = 0;
    for (T item : items) {
      numbers[i++] = number.applyAsDouble(item);
    }
    return numbers;
  }

  /** Returns a score of every run, at each step that any of them reached. */
  static Map<Double, Spread> byStep(
      Collection<TrainingCurve> runs, ToDoubleBiFunction<TrainingCurve, Long> score) {
    Map<Double, Spread> byStep = new TreeMap<>();
    for (TrainingCurve run : runs) {
      for (TrainingCurve.Point point : run.points()) {
        byStep.put(
            (double) point.step(), Spread.of(runs, any -> score.applyAsDouble(any, point.step())));
      }
    }
    return byStep;
  }
}
