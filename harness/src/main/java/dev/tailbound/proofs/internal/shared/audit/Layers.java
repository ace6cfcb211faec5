package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Splits of the parameters into layers, each given by the sizes of its blocks. */
final class Layers {
  /** Up to this dimension, every split into two is worth trying. */
  private static final int SMALL = 64;

  /** An entry is rounded by the clip, the mix, the division, the step, and in and out of text. */
  private static final int ROUNDOFFS = 8;

  private Layers() {}

  /** Guesses the layers of a log that does not state them, from the step that deviates. */
  static List<List<Integer>> guesses(Recipe recipe, Memory before, LoggedStep entry) {
    int n = entry.gradient.length;
    double unit = recipe.allowances().unit();
    List<List<Integer>> guesses = new ArrayList<>();
    double @Dual @Nullable [] logged = entry.momentum;
    if (logged != null) {
      double @Dual [] used =
          Vectors.gradients(1, logged, -1, Vectors.times(recipe.get(Knob.BETA), before.momentum()));
      guesses.add(runsOfOneFactor(used, entry.gradient, logged, unit));
    }
    double @Primal @Nullable [] from = before.before(entry);
    if (from != null && before.lines() == 0) {
      guesses.add(
          runsOfOneFactor(Vectors.points(1, from, -1, entry.iterate), entry.gradient, from, unit));
    }
    for (int size = 1; size < n && size < SMALL; size++) {
      if (n <= SMALL) {
        guesses.add(List.of(size, n - size));
      }
      if (size > 2 && n % size == 0) {
        guesses.add(Collections.nCopies(size, n / size));
      }
    }
    guesses.removeIf(
        sizes -> sizes.size() == 1 || sizes.size() > SMALL || (n > 2 && sizes.size() == n));
    return guesses;
  }

  /** Takes the vector from whose entries {@code scaled} was formed by subtraction. */
  private static List<Integer> runsOfOneFactor(
      double[] scaled, double[] original, double[] minuend, double unit) {
    List<Integer> sizes = new ArrayList<>();
    // The factors that fit every entry of the current run, each within its rounding.
    double lowest = Double.NEGATIVE_INFINITY;
    double highest = Double.POSITIVE_INFINITY;
    int start = 0;
    for (int i = 0; i < original.length; i++) {
      if (original[i] != 0) {
        double factor = scaled[i] / original[i];
        double slack =
            ROUNDOFFS * unit * (Math.abs(minuend[i]) + Math.abs(scaled[i])) / Math.abs(original[i]);
        boolean fits = factor + slack >= lowest && factor - slack <= highest;
        if (!fits) {
          sizes.add(i - start);
          start = i;
        }
        lowest = fits ? Math.max(lowest, factor - slack) : factor - slack;
        highest = fits ? Math.min(highest, factor + slack) : factor + slack;
      }
    }
    sizes.add(original.length - start);
    return sizes;
  }
}
