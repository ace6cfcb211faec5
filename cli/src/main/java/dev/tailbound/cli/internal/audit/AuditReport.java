package dev.tailbound.cli.internal.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.audit.Reach;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The verdict of audit or conform, as text and as JSON. */
final class AuditReport {
  private final ObjectNode document = Json.object();
  private final List<String> lines = new ArrayList<>();
  private final FloatFormat format;
  private int code = Exit.DONE;

  AuditReport(FloatFormat format) {
    this.format = format;
  }

  ObjectNode document() {
    return document;
  }

  /** Adds a labelled line to the text. */
  void line(String label, String text) {
    lines.add(String.format(Locale.ROOT, "  %-13s %s", label + ":", text));
  }

  void paragraph(String text) {
    lines.add(text);
  }

  static void put(ObjectNode node, Deviation deviation) {
    node.put("step", deviation.step()).put("rule", deviation.rule());
    node.put("observation", deviation.observation()).put("diagnosis", deviation.diagnosis());
  }

  void deviates(Deviation deviation) {
    code = Exit.CONTRADICTED;
    put(document.put("verdict", "deviates"), deviation);
    lines.add(
        "Deviates at step "
            + deviation.step()
            + ", from the rule '"
            + deviation.rule()
            + "', judged in "
            + format
            + ".");
    line("seen", deviation.observation());
    line("likely cause", deviation.diagnosis());
  }

  void conforms(long steps, long sharpSteps, Reach reach) {
    String extent = " over " + Numbers.count(steps, "step") + ", judged in " + format + ".";
    document.put("verdict", reach.inconclusive() ? "inconclusive" : "conforms");
    lines.add((reach.inconclusive() ? "Inconclusive" : "Conforms") + extent);
    if (reach.inconclusive()) {
      String reason =
          "no step could be told from one that is 50% longer; rounding hides too much, so log longer steps, or a run in a finer precision";
      document.put("reason", reason);
      line("reason", reason);
    }
    document.put("steps", steps).put("sharpSteps", sharpSteps);
    ObjectNode detectable = document.putObject("detectable");
    List<String> errors = new ArrayList<>();
    for (Knob knob : List.of(Knob.RATE, Knob.BETA, Knob.TAU)) {
      double error = reach.detectable().getOrDefault(knob, Double.NaN);
      detectable.put(knob.field(), error);
      if (!Double.isNaN(error)) {
        errors.add(Numbers.format(error) + " in " + knob.symbol());
      }
    }
    if (!errors.isEmpty()) {
      line("would show", "a relative error of " + String.join(", ", errors));
    }
    ArrayNode gaps = document.putArray("notChecked");
    for (String gap : reach.gaps()) {
      lines.add("  not checked: " + gap);
      gaps.add(gap);
    }
  }

  /** Returns the exit code. */
  int print(CommonOptions common) {
    if (common.json()) {
      common.print(document.put("precision", format.toString()));
    } else {
      lines.forEach(common.out()::println);
    }
    return code;
  }
}
