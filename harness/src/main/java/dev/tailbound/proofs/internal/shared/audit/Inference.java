package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Recovers from a log the settings that were not given, and audits it with them. */
public final class Inference {
  /** Each pass can add the steps at which a setting first shows, as τ does at the first clip. */
  private static final int MOST_PASSES = 4;

  private final Function<Recipe, Auditor> audit;
  private final List<Knob> knobs;
  private final List<Habit> choices;
  private final List<Excerpt> evidence = new ArrayList<>();

  /** Takes a function that audits the whole log afresh, and the settings and choices to fit. */
  public Inference(Function<Recipe, Auditor> audit, List<Knob> knobs, List<Habit> choices) {
    this.audit = audit;
    this.knobs = knobs;
    this.choices = choices;
  }

  /** Returns the audit under the settings that hold for longest. */
  public Auditor run(Excerpt opening) {
    evidence.add(opening);
    Recipe fitted = fit(evidence, r -> r, knobs, choices).apply(opening.recipe());
    // A fault later in the log must not bend the settings of the steps before it.
    int reached = explainedBy(fitted, opening);
    for (int count = opening.steps().size() / 2; count >= 2 && reached < count; count /= 2) {
      Recipe other =
          fit(List.of(opening.first(count)), r -> r, knobs, choices).apply(opening.recipe());
      if (explainedBy(other, opening) > reached) {
        fitted = other;
        reached = explainedBy(other, opening);
      }
    }
    evidence.set(0, opening.first(Math.max(1, reached)));
    Auditor best = audit.apply(fitted);
    for (int pass = 1; pass < MOST_PASSES && best.deviates() && best.canReplay(); pass++) {
      Recipe last = best.recipe();
      List<Excerpt> more = new ArrayList<>(evidence);
      more.add(best.latest());
      UnaryOperator<Recipe> change = fit(more, unused -> last, knobs, choices);
      if (!more.stream().allMatch(excerpt -> excerpt.obeys(change))) {
        break;
      }
      Auditor next = audit.apply(change.apply(last));
      if (next.deviates() && next.steps() <= best.steps()) {
        break;
      }
      best = next;
    }
    if (!best.deviates()) {
      evidence.clear();
      evidence.addAll(best.samples());
    }
    return best;
  }

  private static int explainedBy(Recipe recipe, Excerpt excerpt) {
    return excerpt.explained(unused -> recipe);
  }

  /** Returns the fitted value, or NaN if the log fits one that is far from it too. */
  public double determined(Recipe fitted, Knob knob) {
    double value = fitted.get(knob);
    List<Double> far =
        switch (knob) {
          case BETA, BETA2, INTERPOLATION ->
              List.of((1 + value) / 2, value == 1 ? 0.5 : Math.max(0, 2 * value - 1));
          case DECAY -> value == 0 ? List.of(0.01) : List.of(value / 2, 2 * value);
          default -> List.of(value / 2, 2 * value);
        };
    List<Knob> rest = knobs.stream().filter(other -> other != knob).toList();
    boolean loose =
        far.stream()
            .anyMatch(other -> other != value && fits(fitted.with(knob, other), rest, fitted));
    return loose || Double.isInfinite(value) ? Double.NaN : value;
  }

  /** Returns the fitted choice, or nothing if the log fits the other one too. */
  public Optional<Boolean> determined(Recipe fitted, Habit choice) {
    return fits(fitted.with(choice, !fitted.has(choice)), knobs, fitted)
        ? Optional.<Boolean>empty()
        : Optional.of(fitted.has(choice));
  }

  /** A refit must not get by on settings that merely widen the allowances. */
  private boolean fits(Recipe other, List<Knob> free, Recipe fitted) {
    if (obeyed(unused -> other)) {
      return true;
    }
    KnobFit refit = new KnobFit(evidence, unused -> other, free);
    return obeyed(refit.best()) && refit.misfit().asGoodAs(new Misfit(evidence, unused -> fitted));
  }

  private boolean obeyed(UnaryOperator<Recipe> change) {
    return evidence.stream().allMatch(excerpt -> excerpt.obeys(change));
  }

  /** Tries every combination of the choices, and prefers the fewest. */
  private static UnaryOperator<Recipe> fit(
      List<Excerpt> steps, UnaryOperator<Recipe> base, List<Knob> free, List<Habit> open) {
    UnaryOperator<Recipe> best = base;
    double least = Double.POSITIVE_INFINITY;
    for (int bits = 0; bits < 1 << open.size(); bits++) {
      int made = bits;
      UnaryOperator<Recipe> chosen =
          recipe -> {
            Recipe changed = base.apply(recipe);
            for (int k = 0; k < open.size(); k++) {
              changed = changed.with(open.get(k), (made >> k & 1) == 1);
            }
            return changed;
          };
      KnobFit fit = new KnobFit(steps, chosen, free);
      UnaryOperator<Recipe> change = fit.best();
      if (fit.misfit().sum < least / 2) {
        best = change;
        least = fit.misfit().sum;
      }
    }
    return best;
  }
}
