package dev.tailbound.proofs.internal.shared.replay;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a replay makes of one step. It is filled in as the rules are checked. */
public final class StepFinding {
  /**
   * A rule that a step breaks.
   *
   * @param tensors those that have an entry out of place, counted from 0
   */
  public record Breach(String rule, String observation, Set<Integer> tensors) {}

  /** A fit needs no more of a vector's entries than this. */
  private static final int SAMPLED = 2048;

  private @Nullable Breach breach;
  private final DoubleStream.Builder residuals = DoubleStream.builder();
  private double blur = Double.POSITIVE_INFINITY;
  boolean clipped;
  boolean skipped;

  /** Returns the first rule that is broken. */
  public @Nullable Breach breach() {
    return breach;
  }

  /** Returns the allowance as a share of the step, where that share is least. */
  public double blur() {
    return blur;
  }

  public boolean clipped() {
    return clipped;
  }

  public boolean skipped() {
    return skipped;
  }

  /** Returns what was seen less what was due, in units that no setting changes. Call it once. */
  public DoubleStream residuals() {
    return residuals.build();
  }

  void sharpen(double share) {
    blur = share < blur ? share : blur;
  }

  void breaks(String rule, String observation, Set<Integer> tensors) {
    breach = breach != null ? breach : new Breach(rule, observation, tensors);
  }

  void limit(String rule, String what, double distance, double allowance) {
    if (!(distance <= allowance)) {
      breaks(rule, excess(what, distance, allowance), Set.of());
    }
  }

  void compare(String rule, String what, Enclosure due, double[] seen, List<Integer> sizes) {
    int worst = due.worstEntry(seen);
    if (worst < 0) {
      return;
    }
    Set<Integer> tensors = new TreeSet<>();
    int from = 0;
    for (int k = 0; k < sizes.size(); from += sizes.get(k++)) {
      double[] part = Arrays.copyOfRange(seen, from, from + sizes.get(k));
      if (due.part(from, part.length).worstEntry(part) >= 0) {
        tensors.add(k);
      }
    }
    double miss = Math.abs(seen[worst] - due.mid[worst]);
    breaks(rule, excess("at index " + worst + ", " + what, miss, due.radius[worst]), tensors);
  }

  /** Adds residuals, in units of the change that was seen. */
  void weigh(double[] due, double[] seen, double @Nullable [] from, double unit) {
    int stride = Math.max(1, seen.length / SAMPLED);
    double scale = 0;
    for (int i = 0; i < seen.length; i += stride) {
      // A change that is mostly rounding must not weigh as much as a clear one.
      double change = Math.abs(seen[i] - (from == null ? 0 : from[i]));
      scale = Math.max(scale, change + 8 * unit * Math.abs(seen[i]));
    }
    for (int i = 0; i < seen.length; i += stride) {
      residuals.add((seen[i] - due[i]) / (scale > 0 ? scale : 1));
    }
  }

  private static String excess(String what, double distance, double allowance) {
    return String.format(
        Locale.ROOT, "%s by %.3g, where rounding explains %.3g", what, distance, allowance);
  }
}
