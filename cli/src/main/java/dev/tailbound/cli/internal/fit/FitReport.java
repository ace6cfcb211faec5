package dev.tailbound.cli.internal.fit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.check.ClaimViews;
import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.core.Kernel;
import dev.tailbound.models.internal.shared.LinearModel;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/** The outcome of a fit, as JSON and as text. */
final class FitReport {
  private static final int MOST_IN_TABLE = 100;
  private static final int WIDEST_WITH_ZEROS = 10_000;

  private static final double NEAR_THE_EDGE = 0.8;

  private final DataFile file;
  private final double[] coefficients;
  private final double intercept;
  private final double objective;
  private final double startObjective;
  private final FitOutcome outcome;
  private final ObjectNode settings;
  private final List<ClaimResult> claims;
  private final List<String> warnings;

  FitReport(
      DataFile file,
      LinearModel model,
      double[] w,
      FitOutcome outcome,
      ObjectNode settings,
      List<ClaimResult> claims) {
    this.file = file;
    this.coefficients = model.coefficients(w);
    this.intercept = model.intercept(w);
    this.objective = model.value(w);
    this.startObjective = model.value(new double[w.length]);
    this.outcome = outcome;
    this.settings = settings;
    this.claims = claims;
    this.warnings = new ArrayList<>(file.warnings());
    // The margin keeps quiet about a start that was already optimal.
    if (objective > 1.001 * startObjective && startObjective > 0) {
      warnings.add("the run ended above its start; lower --eta or raise --steps");
    }
    outcome.warning(file, settings.path("whiten").asBoolean()).ifPresent(warnings::add);
    double radius = settings.path("radius").asDouble(Double.POSITIVE_INFINITY);
    if (outcome.length() > NEAR_THE_EDGE * radius) {
      warnings.add("the answer is near the edge of its ball; raise --radius to look further");
    }
    for (int j = 0; j < coefficients.length; j++) {
      if (!Double.isFinite(coefficients[j])) {
        throw new BadInput(
            "the coefficient of "
                + BadInput.quote(file.featureName().apply(j))
                + " is too large for a double; rescale that column");
      }
    }
  }

  int exitCode() {
    for (ClaimResult claim : claims) {
      if (claim.verdict() == Verdict.REFUTED) {
        return Exit.CONTRADICTED;
      }
    }
    return Exit.DONE;
  }

  ObjectNode json(ObjectNode document) {
    document.put("format", file.format().name().toLowerCase(Locale.ROOT));
    document.put("rows", file.data().rows()).put("rowsLeftOut", file.rowsLeftOut());
    document.put("features", coefficients.length).put("target", file.targetName());
    String positive = file.positiveClass();
    if (positive != null) {
      document.put("positiveClass", positive);
    }
    document.put("objective", objective).put("startObjective", startObjective);
    outcome.addTo(document);
    document.put("intercept", intercept);
    ObjectNode named = document.putObject("coefficients");
    for (int j = 0; j < coefficients.length; j++) {
      if (coefficients[j] != 0 || coefficients.length <= WIDEST_WITH_ZEROS) {
        named.put(file.featureName().apply(j), coefficients[j]);
      }
    }
    document.set("settings", settings);
    ArrayNode results = document.putArray("claims");
    for (ClaimResult claim : claims) {
      results.add(ClaimViews.json(claim));
    }
    ArrayNode notes = document.putArray("warnings");
    for (String warning : warnings) {
      notes.add(warning);
    }
    return document;
  }

  void print(PrintWriter out, Kernel kernel) {
    TextTable.withoutHeader(2)
        .row("data", describeData())
        .row("model", describeModel())
        .row("settings", describeSettings())
        .row("kernel", kernel.toString())
        .row(
            "objective",
            Numbers.format(objective, 7) + ", from " + Numbers.format(startObjective, 7))
        .row("converged", outcome.describe())
        .row("gradient norm", Numbers.format(outcome.gradientNorm(), 3))
        .print(out);
    out.println();
    printCoefficients(out);
    out.println();
    printClaims(out);
    for (String warning : warnings) {
      out.println("warning: " + Text.oneLine(warning));
    }
  }

  private String describeData() {
    int leftOut = file.rowsLeftOut();
    return Numbers.count(file.data().rows(), "row")
        + ", "
        + Numbers.count(coefficients.length, "feature")
        + (leftOut == 0
            ? ""
            : "; " + Numbers.count(leftOut, "row") + " left out for missing values");
  }

  private String describeModel() {
    String positive = file.positiveClass();
    return settings.path("loss").asText()
        + " loss on "
        + file.targetName()
        + (positive == null ? "" : " = " + positive)
        + describeColumns();
  }

  private String describeColumns() {
    if (settings.path("whiten").asBoolean()) {
      return ", optimised on whitened columns of rank " + outcome.rank().orElseThrow();
    }
    return settings.path("standardise").asBoolean() ? ", optimised on standardised columns" : "";
  }

  /** Writes the settings as the options that would set them. */
  private String describeSettings() {
    StringJoiner options = new StringJoiner(" ");
    if (settings.path("whiten").asBoolean()) {
      options.add("--whiten");
    }
    for (Map.Entry<String, JsonNode> setting : settings.properties()) {
      JsonNode value = setting.getValue();
      if (value.isBoolean() || setting.getKey().equals("loss")) {
        continue;
      }
      String key = setting.getKey();
      options.add(
          "--"
              + (key.equals("G")
                  ? key
                  : key.replaceAll("([A-Z])", "-$1").toLowerCase(Locale.ROOT)));
      options.add(
          value.isDouble()
              ? Numbers.format(value.doubleValue(), 4)
              : value.toString().replaceAll("[\\[\\]\"]", ""));
    }
    return options.toString();
  }

  private void printCoefficients(PrintWriter out) {
    TextTable table = TextTable.withHeader("feature", "coefficient").alignRight(1);
    if (settings.path("intercept").asBoolean()) {
      table.row("(intercept)", Numbers.format(intercept, 5));
    }
    for (int j = 0; j < Math.min(coefficients.length, MOST_IN_TABLE); j++) {
      table.row(file.featureName().apply(j), Numbers.format(coefficients[j], 5));
    }
    table.print(out);
    if (coefficients.length > MOST_IN_TABLE) {
      out.println(
          "and " + Numbers.count(coefficients.length - MOST_IN_TABLE) + " more; see --json");
    }
  }

  private void printClaims(PrintWriter out) {
    if (claims.isEmpty()) {
      out.println("No claims were checked on this run.");
      return;
    }
    TextTable table =
        TextTable.withHeader("claim", "verdict", "steps checked", "tightness").alignRight(2, 3);
    for (ClaimResult claim : claims) {
      table.row(
          claim.info().id(),
          ClaimViews.verdict(claim),
          Numbers.count(claim.applicable()),
          ClaimViews.tightness(claim));
    }
    table.print(out);
    for (ClaimResult claim : claims) {
      for (String line : ClaimViews.details(claim)) {
        out.println(claim.info().id() + ": " + line);
      }
    }
  }
}
