package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.reference.Mistake;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A possible cause of a deviation.
 *
 * @param rule the one that it breaks; empty for whichever was seen to break
 * @param describe takes the changed recipe, and names the kind before any colon or bracket
 * @param fitted the settings to fit after the change
 * @param lenient whether it would excuse many faults, and so must explain every step
 */
record Suspect(
    String rule,
    Function<Recipe, String> describe,
    UnaryOperator<Recipe> change,
    List<Knob> fitted,
    boolean lenient) {
  static Suspect of(String rule, String description, UnaryOperator<Recipe> change) {
    return new Suspect(rule, unused -> description, change, List.of(), false);
  }

  static Suspect of(String rule, String description, Habit habit, boolean present) {
    return of(rule, description, recipe -> recipe.with(habit, present));
  }

  static Suspect of(Mistake mistake) {
    return of(mistake.rule(), mistake.description(), recipe -> recipe.with(mistake));
  }

  static Suspect fit(String rule, Function<Recipe, String> describe, Knob... knobs) {
    return new Suspect(rule, describe, recipe -> recipe, List.of(knobs), false);
  }

  Suspect given(Habit habit, boolean present) {
    return new Suspect(
        rule, describe, recipe -> change.apply(recipe).with(habit, present), fitted, lenient);
  }

  Suspect asLastResort() {
    return new Suspect(rule, describe, change, fitted, true);
  }
}
