package dev.tailbound.cli.internal.plan;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.TextTable;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.TheoremPart;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A plan and its two guarantees, as JSON and as text. */
record PlanView(Plan plan, Choice choice, @Nullable Double epsilon) {
  private static final List<Constants> FORMS = List.of(Constants.PAPER, Constants.SHARP);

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
          new Row("K", "K", Guarantee::k),
          new Row("drift", "drift A", Guarantee::drift),
          new Row("errorLevel", "error level E", Guarantee::errorLevel),
          new Row("Z", "Z", Guarantee::z),
          new Row("burnIn", "burn-in, in steps", Guarantee::burnIn),
          new Row("averageGradientBound", "average gradient at most", TheoremPart.AVERAGE::value),
          new Row("momentumErrorBound", "momentum error at most", TheoremPart.MOMENTUM::value),
          new Row("descentThreshold", "F falls if the momentum is", Guarantee::descentThreshold),
          new Row("smallMomentumBound", "or else gradient at most", Guarantee::smallMomentumBound),
          new Row("outputBound", "gradient at the output at most", TheoremPart.OUTPUT::value),
          new Row("witnessBound", "gradient at the witness at most", TheoremPart.WITNESS::value));

  ObjectNode json(ObjectNode document) {
    Planner planner = plan.planner();
    Assumptions given = planner.assumptions();
    document.put("method", planner.method().toString());
    putCount(document, "steps", plan.steps());
    document.put("moment", given.moment()).put("delta", planner.delta());
    document.put("G", given.momentBound()).put("L", given.gradientLipschitz());
    document.put("rho", given.hessianLipschitz()).put("gap", given.gap());
    document.put("C", given.smoothnessConstant());
    document.put("rate", planner.method().rate(given.moment()));
    document.put("b", plan.b()).put("s", plan.s());
    document.put("alpha", plan.alpha()).put("beta", plan.beta());
    document.put("eta", plan.eta()).put("tau", plan.tau());
    Double target = epsilon;
    if (target != null) {
      document.put("epsilon", target.doubleValue());
    }
    for (Constants form : FORMS) {
      Guarantee guarantee = plan.guarantee(form);
      ObjectNode node = document.putObject(name(form));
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
    return document;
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
    out.println(
        (first ? "Theorems 2 and 3 and Corollary 4" : "Theorems 5 and 6 and Corollary 7")
            + ", for "
            + planner.method()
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
    out.println();
    out.println(
        String.join(", ", is("alpha", plan.alpha()), is("eta", plan.eta()), is("tau", plan.tau())));
    out.println(
        is("b", plan.b())
            + ", "
            + is("s", plan.s())
            + (choice.tuned() ? ", tuned for the " + name(choice.aim()) + " bound" : ""));
    out.println();
    TextTable table = TextTable.withHeader("", "paper", "sharp").alignRight(1, 2);
    for (Row row : ROWS) {
      table.row(row.label(), cell(row, Constants.PAPER), cell(row, Constants.SHARP));
    }
    Double target = epsilon;
    if (target != null) {
      table.row(
          "steps for " + Numbers.format(target),
          steps(choice.horizon(target, Constants.PAPER)),
          steps(choice.horizon(target, Constants.SHARP)));
    }
    table.print(out);
    out.println();
    for (Constants form : FORMS) {
      explain(out, form);
    }
  }

  private void explain(PrintWriter out, Constants form) {
    Guarantee guarantee = plan.guarantee(form);
    double g = plan.planner().assumptions().momentBound();
    String subject = form == Constants.PAPER ? "The paper's bound" : "The sharp bound";
    String size = Numbers.format(guarantee.averageGradientBound() / g, 3) + " G";
    if (guarantee.informative()) {
      out.println(subject + " is informative: it is " + size + ".");
    } else {
      out.println(subject + " is " + size + ": no better than G, which bounds every gradient.");
      String tuned = steps(plan.planner().tunedHorizon(g, form));
      out.println(
          "  It is below G from T = "
              + (choice.tuned() ? "" : steps(choice.horizon(g, form)) + ", or from ")
              + tuned
              + " with the b and s that suit it best.");
    }
    if (guarantee.outputBound().isEmpty()) {
      out.println("  Its burn-in outlasts the run, so the claims about later steps do not apply.");
    }
  }

  private String cell(Row row, Constants form) {
    double value = row.value().applyAsDouble(plan.guarantee(form));
    return Double.isNaN(value) ? "-" : Numbers.format(value, 4);
  }

  private static String is(String name, double value) {
    return name + " = " + Numbers.format(value);
  }

  private static String steps(double count) {
    if (Double.isInfinite(count)) {
      return "beyond 1e100";
    }
    return count < 1e9 ? Numbers.count((long) count) : Numbers.format(count, 3);
  }

  private static String name(Constants form) {
    return form.name().toLowerCase(Locale.ROOT);
  }
}
