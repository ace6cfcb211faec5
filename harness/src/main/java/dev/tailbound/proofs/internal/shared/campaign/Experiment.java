package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Bound;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What one trial runs, and which bounds it is measured against. Everything else, from threads to
 * reports, works from this interface. Implementations are thread-safe.
 */
public interface Experiment {
  /** Returns the gradients that one trial takes. */
  long steps();

  /** Returns the bounds, with the main one first. A sweep fits the rate of that one. */
  List<Bound> bounds();

  /**
   * Runs one trial, in memory that does not grow with its length. It judges each bound that
   * applies, and records each curve at each of its marks.
   */
  void run(Trial trial);

  /** Returns how many trials {@link #runAll} takes at once. */
  default int lanes() {
    return 1;
  }

  /** Runs several trials. What each records must not depend on the others. */
  default void runAll(List<Trial> trials) {
    for (Trial trial : trials) {
      run(trial);
    }
  }

  /** Returns the campaign with whatever else the last digits of its trials depend on. */
  default Campaign key(Campaign campaign) {
    return campaign;
  }

  /** Returns the key that the same trials had when their last digits were others, if any. */
  default Optional<Campaign> formerKey(Campaign key) {
    return Optional.empty();
  }

  default List<PathCurve> curves() {
    return List.of();
  }

  /** Returns the settings and the problem's constants by name, in the order to show them. */
  default Map<String, Double> settings() {
    return Map.of();
  }

  /** Returns the γ with which the main bound falls as T^−γ, or NaN. */
  default double rate() {
    return Double.NaN;
  }

  /** Returns the campaign to vary T in: this one, with whatever a sweep must hold fixed. */
  default Campaign forSweep(Campaign campaign) {
    return campaign;
  }

  /** Returns the T from which the bound would be informative, or NaN if that is not known. */
  default double informativeFrom(Bound bound) {
    return Double.NaN;
  }

  /** Returns what a reader needs beside the verdicts. */
  default List<String> notes(Summary summary) {
    return List.of();
  }
}
