package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoublePredicate;

/**
 * What a run that conforms could have revealed.
 *
 * @param detectable the least relative error in η, β and τ that would have shown; NaN if none up to
 *     a half would
 * @param gaps what it never put to the test
 */
public record Reach(Map<Knob, Double> detectable, List<String> gaps) {
  private static final double LARGEST = 0.5;

  /** Whether even steps that are half as long again would have passed. */
  public boolean inconclusive() {
    return Double.isNaN(detectable.getOrDefault(Knob.RATE, Double.NaN));
  }

  /**
   * Replays the samples with each setting lowered by 50%, 20%, 10%, 5% and so on.
   *
   * @param late steps to fall back on, for a run that starts slowly
   * @param blur the least share of a step that rounding explains
   */
  static Reach probe(
      List<Excerpt> samples,
      Optional<Excerpt> late,
      double blur,
      boolean clips,
      List<String> known) {
    Recipe recipe = samples.get(0).recipe();
    List<Double> ladder = new ArrayList<>();
    for (int decade = 1; Math.pow(10, -decade) > recipe.allowances().unit() / 10; decade++) {
      for (int digit : new int[] {5, 2, 1}) {
        ladder.add(Double.parseDouble(digit + "e-" + decade));
      }
    }
    List<Excerpt> all = new ArrayList<>(samples);
    late.ifPresent(all::add);
    Map<Knob, Double> detectable = new EnumMap<>(Knob.class);
    // Rounding may hide as much of an error as it explains, and that twice over.
    detectable.put(Knob.RATE, lowestRung(ladder, error -> error > 2 * blur));
    detectable.put(Knob.BETA, lowestRung(ladder, error -> shows(all, Knob.BETA, error)));
    detectable.put(Knob.TAU, lowestRung(ladder, error -> clips && shows(samples, Knob.TAU, error)));

    List<String> gaps = new ArrayList<>(known);
    if (recipe.get(Knob.BETA) > 0 && Double.isNaN(detectable.getOrDefault(Knob.BETA, 0.0))) {
      gaps.add("the momentum, since half of β would fit too");
    }
    if (recipe.get(Knob.DECAY) > 0 && !shows(all, Knob.DECAY, 1)) {
      gaps.add("the weight decay, which is too small to tell from rounding");
    }
    if (recipe.get(Knob.BETA2) > 0 && !shows(all, Knob.BETA2, LARGEST)) {
      gaps.add("β₂, since half of it would fit too");
    }
    return new Reach(detectable, gaps);
  }

  private static boolean shows(List<Excerpt> samples, Knob knob, double error) {
    Recipe recipe = samples.get(0).recipe();
    return recipe.settings().contains(knob)
        && recipe.get(knob) > 0
        && samples.stream()
            .anyMatch(sample -> !sample.obeys(r -> r.with(knob, r.get(knob) * (1 - error))));
  }

  /** Bisects the ladder, which descends. The rung that is returned was really tried. */
  private static double lowestRung(List<Double> ladder, DoublePredicate shows) {
    int shown = -1;
    int hidden = ladder.size();
    while (hidden - shown > 1) {
      int middle = (shown + hidden) / 2;
      if (shows.test(ladder.get(middle))) {
        shown = middle;
      } else {
        hidden = middle;
      }
    }
    return shown < 0 ? Double.NaN : ladder.get(shown);
  }
}
