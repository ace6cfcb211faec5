package dev.tailbound.cli.internal.plan;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.Text;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.internal.shared.experiment.PlanLimits;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A plan and its guarantees, as JSON and as text.
 *
 * @param outright whether α and η were given, so that they do not follow the horizon
 */
record PlanView(
    NamedMethod method, Plan plan, Choice choice, boolean outright, @Nullable Double epsilon) {
  private List<Constants> forms() {
    return plan.asInThePaper()
        ? List.of(Constants.PAPER, Constants.SHARP, Constants.LOG_FREE)
        : List.of(Constants.SHARP, Constants.LOG_FREE);
  }

  /** How the plan follows the horizon. */
  record Choice(Planner planner, boolean tuned, Constants aim, double b, double s) {
    Plan at(double steps) {
      return tuned ? planner.tuned(steps, aim) : planner.plan(steps, b, s);
    }

    double horizon(double target, Constants form) {
      return tuned ? planner.tunedHorizon(target, form) : planner.horizon(target, form, b, s);
    }

    /** Keeps the b and s of a plan whose α and η were given outright. */
    Choice asIn(Plan given) {
      return new Choice(planner, false, aim, given.b(), given.s());
    }
  }

  private record Row(String field, String label, ToDoubleFunction<Guarantee> value) {}

  private static final List<Row> ROWS =
      List.of(
          new Row("K", "K", Guarantee::averageK),
          new Row("KAtEveryStep", "K at every step", Guarantee::k),
          new Row("drift", "drift A", Guarantee::drift),
          new Row("errorLevel", "error level E", Guarantee::errorLevel),
          new Row("Z", "Z", Guarantee::z),
          new Row("burnIn", "burn-in, in steps", Guarantee::burnIn),
          new Row(
              "averageGradientBound", "average gradient at most", Guarantee::averageGradientBound),
          new Row(
              "stationarityBound", "average Frank-Wolfe gap at most", Guarantee::stationarityBound),
          new Row("momentumErrorBound", "momentum error at most", TheoremPart.MOMENTUM::value),
          new Row("descentThreshold", "F falls if the momentum is", Guarantee::descentThreshold),
          new Row("smallMomentumBound", "or else gradient at most", Guarantee::smallMomentumBound),
          new Row("outputBound", "gradient at the output at most", TheoremPart.OUTPUT::value),
          new Row("witnessBound", "gradient at the witness at most", TheoremPart.WITNESS::value));

  ObjectNode json(ObjectNode document) {
    Planner planner = plan.planner();
    Assumptions given = planner.assumptions();
    document.put("method", method.toString());
    putCount(document, "steps", plan.steps());
    document.put("moment", given.moment()).put("delta", planner.delta());
    document.put("G", given.momentBound()).put("L", given.gradientLipschitz());
    document.put("rho", given.hessianLipschitz()).put("gap", given.gap());
    document.put("C", given.smoothnessConstant()).put("S", given.clipMomentBound());
    document.put("chi", given.chi()).put("omega", given.directionError().omega());
    document.put("rate", planner.method().rate(given.moment()));
    document.put("b", plan.b()).put("s", plan.s());
    document.put("alpha", plan.alpha()).put("beta", plan.beta());
    document.put("eta", plan.eta()).put("tau", plan.tau());
    document.put("stepLength", plan.stepLength()).put("gradientShare", plan.gradientShare());
    document.put("weightDecay", planner.weightDecay()).putNull("paper");
    Double target = epsilon;
    if (target != null) {
      document.put("epsilon", target.doubleValue());
    }
    for (Constants form : forms()) {
      Guarantee guarantee = plan.guarantee(form);
      ObjectNode node = document.putObject(form == Constants.LOG_FREE ? "logFree" : name(form));
      for (Row row : ROWS) {
        node.put(row.field(), row.value().applyAsDouble(guarantee));
      }
      node.put("informative", guarantee.informative());
      putCount(node, "informativeFrom", choice.horizon(given.momentBound(), form));
      putCount(node, "informativeFromTuned", planner.tunedHorizon(given.momentBound(), form));
      if (target != null) {
        putCount(node, "steps", choice.horizon(target, form));
      }
    }
    ArrayNode notes = document.putArray("notes");
    for (String note : notes()) {
      notes.add(note);
    }
    return document;
  }

  private List<String> notes() {
    List<String> notes = new ArrayList<>(PlanLimits.of(plan));
    if (method.preset().has("clipNorm")) {
      notes.add(
          "Every bound needs the clip: run with --tau "
              + Numbers.format(plan.tau())
              + ". Without one, as "
              + method
              + " is usually run, there is no guarantee.");
    }
    return notes;
  }

  private static void putCount(ObjectNode node, String field, double count) {
    if (count <= 0x1p53) {
      node.put(field, (long) count);
    } else {
      node.put(field, count);
    }
  }

  void print(PrintWriter out) {
    Planner planner = plan.planner();
    Assumptions given = planner.assumptions();
    boolean first = planner.method() == Method.NSGD;
    Text.printWrapped(out, new PlanSummary(method, plan, forms()).lines());
    out.println();
    out.println(
        (first ? "Theorems 2 and 3 and Corollary 4" : "Theorems 5 and 6 and Corollary 7")
            + ", for "
            + method
            + " over "
            + steps(plan.steps())
            + " steps");
    out.println(
        String.join(
                ", ",
                is("moment", given.moment()),
                is("delta", planner.delta()),
                is("G", given.momentBound()),
                is("L", given.gradientLipschitz()))
            + (first ? "" : ", " + is("rho", given.hessianLipschitz()))
            + ", "
            + is("gap", given.gap())
            + ", "
            + is("C", given.smoothnessConstant()));
    if (!plan.asInThePaper()) {
      out.println(
          String.join(
              ", ",
              is("S", given.clipMomentBound()),
              is("chi", given.chi()),
              is("omega", given.directionError().omega()),
              is("gradient's share", plan.gradientShare()),
              is("weight decay", planner.weightDecay())));
    }
    out.println();
    out.println(
        String.join(", ", is("alpha", plan.alpha()), is("eta", plan.eta()), is("tau", plan.tau())));
    out.println(
        is("b", plan.b())
            + ", "
            + is("s", plan.s())
            + (choice.tuned() ? ", tuned for the " + name(choice.aim()) + " bound" : ""));
    out.println();
    table().print(out);
    out.println();
    Text.printWrapped(out, PlanSummary.LEGEND);
    out.println();
    for (Constants form : forms()) {
      if (form == Constants.LOG_FREE && (plan.gradientShare() > 0 || plan.scheduled())) {
        out.println(
            "The log-free bound is the sharp one here: it needs plain momentum and a constant eta.");
      } else {
        explain(out, form);
      }
    }
    Text.printWrapped(out, notes());
  }

  private TextTable table() {
    TextTable table = TextTable.withHeader(cells("", PlanView::name));
    for (int column = 1; column <= forms().size(); column++) {
      table.alignRight(column);
    }
    for (Row row : ROWS) {
      if (!row.field().equals("stationarityBound") || plan.planner().weightDecay() > 0) {
        table.row(cells(row.label(), form -> cell(row, form)));
      }
    }
    Double target = epsilon;
    if (target != null) {
      table.row(
          cells(
              "steps for " + Numbers.format(target), form -> steps(choice.horizon(target, form))));
    }
    return table;
  }

  private String[] cells(String label, Function<Constants, String> cell) {
    return Stream.concat(Stream.of(label), forms().stream().<String>map(cell))
        .toArray(String[]::new);
  }

  private void explain(PrintWriter out, Constants form) {
    Guarantee guarantee = plan.guarantee(form);
    double g = plan.planner().assumptions().momentBound();
    String subject = form == Constants.PAPER ? "The paper's bound" : "The " + name(form) + " bound";
    String size = Numbers.format(guarantee.stationarityBound() / g, 3) + " G";
    if (guarantee.informative()) {
      out.println(subject + " is informative: it is " + size + ".");
    } else {
      out.println(subject + " is " + size + ": no better than G, which bounds every gradient.");
      double tuned = plan.planner().tunedHorizon(g, form);
      out.println(
          Double.isInfinite(tuned)
              ? "  No alpha and eta bring it below G within 1e100 steps."
              : "  It is below G from T = "
                  + (choice.tuned() || outright
                      ? ""
                      : steps(choice.horizon(g, form)) + ", or from ")
                  + steps(tuned)
                  + (outright
                      ? " with the alpha and eta that suit it best."
                      : " with the b and s that suit it best."));
    }
    if (guarantee.firstStep() > plan.steps()) {
      out.println("  Its burn-in outlasts the run, so the claims about later steps do not apply.");
    }
  }

  private String cell(Row row, Constants form) {
    double value = row.value().applyAsDouble(plan.guarantee(form));
    return !Double.isFinite(value) ? "-" : Numbers.format(value, 4);
  }

  private static String is(String name, double value) {
    return name + " = " + Numbers.format(value);
  }

  static String steps(double count) {
    if (Double.isInfinite(count)) {
      return "beyond 1e100";
    }
    return count < 1e9 ? Numbers.count((long) count) : Numbers.format(count, 3);
  }

  static String name(Constants form) {
    return form.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
