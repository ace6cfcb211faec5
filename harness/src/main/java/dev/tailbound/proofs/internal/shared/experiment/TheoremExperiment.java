package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Horizon;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CostlyProblem;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.internal.lanes.SimdTrials;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.LongToDoubleFunction;

/**
 * The shipped Algorithm 1 or 2 against its theorems, in the sharp form and the paper's. A campaign
 * gives alpha and eta, or b and s, or neither for the b and s that suit the sharp constants best.
 */
public final class TheoremExperiment implements Experiment {
  private static final List<Constants> FORMS = List.of(Constants.SHARP, Constants.PAPER);
  private static final String PATH_MOMENT = "moment on the path";

  /** A costly gradient is refreshed before it can move by this share of E or of ‖∇F(w_1)‖. */
  private static final double STALENESS = 0.01;

  private final Problem problem;
  private final Plan plan;
  private final double startingGradient;
  private final long stride;
  private final List<Bound> bounds;
  private final List<PathCurve> curves;
  private final NavigableSet<Long> stops = new TreeSet<>();
  private final TrialLoop loop;

  public TheoremExperiment(Problem problem, Plan plan, long[] marks) {
    this.problem = problem;
    this.plan = plan;
    this.startingGradient = Hypotheses.startingGradient(problem);
    this.bounds = Bound.theorems(problem, plan);
    this.curves = curvesOf(plan);
    Assumptions given = plan.planner().assumptions();
    double slack =
        STALENESS * Math.min(bounds.get(0).trivial(), plan.guarantee(Constants.SHARP).errorLevel());
    double change = problem.objective().gradientLipschitz() * plan.eta();
    this.stride =
        problem instanceof CostlyProblem
            ? Math.max(1, (long) (slack / (given.gradientLipschitz() * plan.eta())))
            : 1;
    List<Bound> measured = new ArrayList<>(bounds);
    if (problem instanceof CostlyProblem costly && !costly.momentIsBounded()) {
      measured.add(pathMoment(costly, given.moment(), stride, (long) plan.steps()));
    }
    this.loop =
        new TrialLoop(
            problem,
            start ->
                plan.planner().method().start(problem.objective().norm(), plan.settings(), start),
            (long) plan.steps(),
            measured,
            curves,
            marks,
            new PathNorms.Staleness(stride, change));
    for (long mark : marks) {
      stops.add(mark);
    }
    for (Constants form : FORMS) {
      stops.add((long) plan.guarantee(form).firstStep() - 1);
    }
  }

  /** Measures G where the gradient is computed, for a problem that has none at every point. */
  private static Bound pathMoment(CostlyProblem problem, double moment, long stride, long steps) {
    Statistic.Reading atQuery =
        (step, norms) ->
            (step.t() - 1) % stride == 0 || step.t() == steps
                ? problem.momentAt(step.before().query(), moment)
                : 0;
    return Bound.always(
        PATH_MOMENT, Statistic.largest(PATH_MOMENT, atQuery), Double.POSITIVE_INFINITY);
  }

  public static Experiment of(Method method, Campaign campaign, Problem problem) {
    Planner planner =
        Planner.of(method, Hypotheses.of(problem, campaign.real("moment")), campaign.real("delta"));
    Plan plan = plan(planner, campaign);
    return new TheoremExperiment(problem, plan, PathCurve.marks(campaign));
  }

  /** Returns the plan that a campaign asks for. */
  public static Plan plan(Planner planner, Campaign campaign) {
    double steps = campaign.real("steps");
    if (campaign.has("alpha") != campaign.has("eta")) {
      throw new IllegalArgumentException("the theorems need both alpha and eta; give both or none");
    }
    if (campaign.has("alpha")) {
      return planner.withRates(steps, campaign.real("alpha"), campaign.real("eta"));
    }
    return campaign.has("b") || campaign.has("s")
        ? planner.plan(steps, campaign.real("b", 1), campaign.real("s", 1))
        : planner.tuned(steps, Constants.SHARP);
  }

  private static List<PathCurve> curvesOf(Plan plan) {
    Map<String, LongToDoubleFunction> averages = new LinkedHashMap<>();
    Map<String, LongToDoubleFunction> errors = new LinkedHashMap<>();
    Map<String, Double> burnIns = new LinkedHashMap<>();
    for (Constants form : FORMS) {
      Guarantee guarantee = plan.guarantee(form);
      String id = TheoremPart.MOMENTUM.id(plan.planner().method(), form);
      averages.put(
          TheoremPart.AVERAGE.id(plan.planner().method(), form),
          t -> guarantee.averageGradientBound((double) t));
      errors.put(id, t -> guarantee.momentumErrorBound((double) t));
      if (guarantee.burnIn() > 1 && guarantee.burnIn() <= plan.steps()) {
        burnIns.put("burn-in of " + id, guarantee.burnIn());
      }
    }
    return List.of(
        new PathCurve(
            "average", "average gradient so far", Statistic.AVERAGE_GRADIENT, averages, Map.of()),
        new PathCurve(
            "error",
            "momentum error",
            Statistic.last("momentum error", (step, norms) -> norms.momentumError()),
            errors,
            burnIns));
  }

  @Override
  public void run(Trial trial) {
    loop.run(trial);
  }

  @Override
  public int lanes() {
    return LaneRun.suits(problem) ? SimdTrials.WIDTH : 1;
  }

  @Override
  public void runAll(List<Trial> trials) {
    if (LaneRun.suits(problem) && problem instanceof AdditiveProblem additive) {
      new LaneRun(this, additive, trials).run();
    } else {
      Experiment.super.runAll(trials);
    }
  }

  /** Returns the first step from t on that is a mark, ends a burn-in, or ends the run. */
  long nextStop(long t) {
    Long stop = stops.ceiling(t);
    return stop == null ? steps() : Math.min(stop, steps());
  }

  PathRecord newRecord() {
    return loop.newRecord();
  }

  Plan plan() {
    return plan;
  }

  private Assumptions given() {
    return plan.planner().assumptions();
  }

  @Override
  public long steps() {
    return (long) plan.steps();
  }

  @Override
  public List<Bound> bounds() {
    return bounds;
  }

  @Override
  public List<PathCurve> curves() {
    return curves;
  }

  @Override
  public double rate() {
    return plan.planner().method().rate(given().moment());
  }

  /** The rate is that of the paper's schedules, so b and s stay as they are. */
  @Override
  public Campaign forSweep(Campaign campaign) {
    return campaign.without("alpha", "eta").with("b", plan.b()).with("s", plan.s());
  }

  /** Takes for each T the b and s that suit the bound's form of Theorem 2 or 5 best. */
  @Override
  public double informativeFrom(Bound bound) {
    for (TheoremPart part : TheoremPart.values()) {
      for (Constants form : FORMS) {
        if (part.id(plan.planner().method(), form).equals(bound.id())) {
          return bound.trivial() == 0
              ? Double.POSITIVE_INFINITY
              : Horizon.of(
                  bound.trivial(), t -> part.value(plan.planner().tuned(t, form).guarantee(form)));
        }
      }
    }
    return Double.NaN;
  }

  @Override
  public Map<String, Double> settings() {
    Map<String, Double> shown = new LinkedHashMap<>();
    shown.put("G", given().momentBound());
    shown.put("L", given().gradientLipschitz());
    shown.put("rho", given().hessianLipschitz());
    shown.put("C", given().smoothnessConstant());
    shown.put("gap", given().gap());
    shown.put("startingGradient", startingGradient);
    shown.put("b", plan.b());
    shown.put("s", plan.s());
    shown.put("alpha", plan.alpha());
    shown.put("eta", plan.eta());
    shown.put("tau", plan.tau());
    return shown;
  }

  @Override
  public List<String> notes(Summary summary) {
    List<String> notes = new ArrayList<>();
    if (!bounds.get(0).guaranteed()) {
      notes.add(
          String.format(
              Locale.ROOT,
              "No G holds at every point, so these bounds are no guarantee. G is only measured"
                  + " along the path: the plan uses %.4g, its value at the start, and the largest"
                  + " seen was %.4g.",
              given().momentBound(),
              summary.get(PATH_MOMENT).max()));
    }
    if (stride > 1) {
      notes.add(
          String.format(
              Locale.ROOT,
              "The full gradient is computed every %d steps and bounded through L in between, which"
                  + " overstates each quantile by at most %.2g.",
              stride,
              2 * (stride - 1) * given().gradientLipschitz() * plan.eta()));
    }
    return notes;
  }
}
