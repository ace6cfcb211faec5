package dev.tailbound.concentration.internal;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Quantiles of a finite law. The tail is summed from its far end, so a tiny δ loses nothing. */
public final class Quantiles {
  private Quantiles() {}

  /** Returns the smallest of the values y with P(X &gt; y) ≤ δ. */
  public static double upper(double[] values, double[] probabilities, double delta) {
    NavigableMap<Double, Double> law = new TreeMap<>();
    for (int i = 0; i < values.length; i++) {
      law.put(values[i], law.getOrDefault(values[i], 0.0) + probabilities[i]);
    }
    double tail = 0;
    for (Map.Entry<Double, Double> atom : law.descendingMap().entrySet()) {
      tail += atom.getValue();
      if (tail > delta) {
        return atom.getKey();
      }
    }
    return law.firstKey();
  }
}
