package dev.tailbound.cli.internal.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Excerpt;
import dev.tailbound.proofs.internal.shared.audit.Inference;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What {@code --infer} fits: the settings of the method that the user did not give. */
final class InferredSettings {
  private final List<Knob> knobs;
  private final List<Habit> choices;
  private final Inference inference;

  InferredSettings(
      RecipeOptions claimed, Recipe recipe, boolean fitsRate, Function<Recipe, Auditor> audit) {
    this.knobs =
        recipe.settings().stream()
            .filter(knob -> knob == Knob.RATE ? fitsRate : !claimed.given(option(knob.field())))
            .filter(knob -> knob != Knob.BETA || !claimed.given("--alpha"))
            .toList();
    this.choices =
        recipe.choices().stream().filter(choice -> !claimed.given(option(field(choice)))).toList();
    this.inference = new Inference(audit, knobs, choices);
  }

  private static String option(String field) {
    return "--" + field.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT);
  }

  private static String field(Habit choice) {
    return choice == Habit.NESTEROV ? "nesterov" : "torchMomentum";
  }

  Auditor run(Excerpt opening) {
    return inference.run(opening);
  }

  void report(Recipe fitted, AuditReport report) {
    ObjectNode inferred = report.document().putObject("inferred");
    List<String> found = new ArrayList<>();
    List<String> open = new ArrayList<>();
    for (Knob knob : knobs) {
      double value = inference.determined(fitted, knob);
      inferred.put(knob.field(), value);
      if (Double.isNaN(value)) {
        open.add(option(knob.field()));
      } else {
        found.add(option(knob.field()) + " " + Numbers.format(value, 15));
      }
    }
    for (Habit choice : choices) {
      Optional<Boolean> made = inference.determined(fitted, choice);
      if (made.isEmpty()) {
        inferred.putNull(field(choice));
        open.add(option(field(choice)));
      } else {
        inferred.put(field(choice), made.get());
        if (made.get() || choice == Habit.NESTEROV) {
          found.add(made.get() ? option(field(choice)) : "--no-nesterov");
        }
      }
    }
    report.line("inferred", found.isEmpty() ? "nothing" : String.join(" ", found));
    if (!open.isEmpty()) {
      report.line("undetermined", String.join(", ", open));
    }
  }
}
