package dev.tailbound.concentration.internal.shared;

import java.util.Arrays;

/** Statistics of a sample that is finite and not empty. None overflows on the way. */
public final class SampleStatistics {
  private SampleStatistics() {}

  public static double mean(double[] sample) {
    double unit = unit(sample);
    return Arrays.stream(sample).map(value -> value / unit).sum() / sample.length * unit;
  }

  public static double median(double[] sample) {
    double[] sorted = Arrays.stream(sample).sorted().toArray();
    double below = sorted[(sorted.length - 1) / 2];
    double above = sorted[sorted.length / 2];
    return below == above ? below : below / 2 + above / 2;
  }

  /** Returns the sample less the centre. */
  public static double[] from(double centre, double[] sample) {
    return Arrays.stream(sample).map(value -> value - centre).toArray();
  }

  /** Returns (mean |x|^p)^(1/p), the plug-in estimate of G. */
  public static double momentBound(double[] sample, double moment) {
    double unit = unit(sample);
    double powers = Arrays.stream(sample).map(x -> Math.pow(Math.abs(x) / unit, moment)).sum();
    return unit * Math.pow(powers / sample.length, 1 / moment);
  }

  /** Returns the magnitude that only k others may exceed. */
  public static double threshold(double[] sample, int k) {
    return Arrays.stream(sample).map(Math::abs).sorted().toArray()[sample.length - 1 - k];
  }

  /** A power of 2 near the largest magnitude, by which division is exact. */
  private static double unit(double[] sample) {
    double largest = Arrays.stream(sample).map(Math::abs).max().orElseThrow();
    return Math.scalb(1.0, Math.getExponent(largest));
  }
}
