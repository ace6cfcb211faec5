package dev.tailbound.proofs.internal.validate;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Horizon;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Settings;
import dev.tailbound.core.internal.kernel.SimdTrials;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Curve;
import dev.tailbound.proofs.internal.campaign.Experiment;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Summary;
import dev.tailbound.proofs.internal.campaign.Trial;
import dev.tailbound.proofs.internal.problem.AdditiveProblem;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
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

  private record Form(Part part, Constants constants) {}

  private final Problem problem;
  private final Plan plan;
  private final Settings settings;
  private final long[] marks;
  private final double startingGradient;
  private final long stride;
  private final Map<Form, Statement> statements = new LinkedHashMap<>();
  private final List<Curve> curves;
  private final NavigableSet<Long> stops = new TreeSet<>();

  /** Takes the settings apart from the plan, so that a mutant can depart from it. */
  public TheoremExperiment(Problem problem, Plan plan, Settings settings, long[] marks) {
    this.problem = problem;
    this.plan = plan;
    this.settings = settings;
    this.marks = marks.clone();
    this.startingGradient = Hypotheses.startingGradient(problem);
    Planner planner = plan.planner();
    double trivial = Math.min(startingGradient, planner.assumptions().momentBound());
    for (Part part : Part.values()) {
      for (Constants form : FORMS) {
        double bound = part.bound(plan.guarantee(form));
        String id = part.id(planner.method(), form);
        statements.put(
            new Form(part, form),
            new Statement(
                id, part.quantity(), bound, planner.delta(), bound < trivial, guaranteed(problem)));
      }
    }
    double slack = STALENESS * Math.min(trivial, plan.guarantee(Constants.SHARP).errorLevel());
    double stale = slack / (planner.assumptions().gradientLipschitz() * plan.eta());
    this.stride = problem instanceof CostlyProblem ? Math.max(1, (long) stale) : 1;
    this.curves = curvesOf(plan);
    for (long mark : marks) {
      stops.add(mark);
    }
    for (Constants form : FORMS) {
      stops.add((long) plan.guarantee(form).firstStep() - 1);
    }
  }

  static Experiment of(Method method, Campaign campaign, Problem problem) {
    Planner planner =
        Planner.of(method, Hypotheses.of(problem, campaign.real("moment")), campaign.real("delta"));
    Plan plan = plan(planner, campaign);
    return new TheoremExperiment(problem, plan, plan.settings(), Curve.marks(campaign));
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

  private static boolean guaranteed(Problem problem) {
    return !(problem instanceof CostlyProblem costly) || costly.momentIsBounded();
  }

  private static List<Curve> curvesOf(Plan plan) {
    Map<String, LongToDoubleFunction> averages = new LinkedHashMap<>();
    Map<String, LongToDoubleFunction> errors = new LinkedHashMap<>();
    Map<String, Double> burnIns = new LinkedHashMap<>();
    for (Constants form : FORMS) {
      Guarantee guarantee = plan.guarantee(form);
      String id = Part.MOMENTUM.id(plan.planner().method(), form);
      averages.put(
          Part.AVERAGE.id(plan.planner().method(), form),
          t -> guarantee.averageGradientBound((double) t));
      errors.put(id, t -> guarantee.momentumErrorBound((double) t));
      if (guarantee.burnIn() > 1 && guarantee.burnIn() <= plan.steps()) {
        burnIns.put("burn-in of " + id, guarantee.burnIn());
      }
    }
    return List.of(
        new Curve("average", "average gradient so far", averages, Map.of()),
        new Curve("error", "momentum error", errors, burnIns));
  }

  @Override
  public void run(Trial trial) {
    Objective objective = problem.objective();
    Problem.Oracle oracle = problem.oracle(trial.random());
    double @Primal [] w = problem.start();
    double @Dual [] sample = new double @Dual [w.length];
    MomentumRun<double[]> run = plan.planner().method().start(objective.norm(), settings, w);
    TrueGradient truth = new TrueGradient(objective, plan.eta());
    PathRecord path = newRecord();
    long steps = steps();
    double total = 0;
    double pathMoment = 0;
    for (long t = 1; t <= steps; t++) {
      System.arraycopy(run.iterate(), 0, w, 0, w.length);
      if (t == 1 || truth.age(t) >= stride || t == steps) {
        truth.refresh(t, w);
        if (problem instanceof CostlyProblem costly && !costly.momentIsBounded()) {
          pathMoment = Math.max(pathMoment, costly.momentAt(run.query(), given().moment()));
        }
      }
      oracle.sample(run.query(), sample);
      run.step(sample);
      double gradient = truth.norm(t);
      total += gradient;
      double error = truth.distance(t, run.momentum());
      path.step(t, w, run.iterate(), run.momentumNorm(), gradient, error, total);
    }
    path.report(trial);
    if (!guaranteed(problem)) {
      trial.record(PATH_MOMENT, pathMoment);
    }
  }

  @Override
  public int lanes() {
    return LaneRun.suits(problem) ? SimdTrials.WIDTH : 1;
  }

  @Override
  public void runAll(List<Trial> trials) {
    if (LaneRun.suits(problem) && problem instanceof AdditiveProblem additive) {
      new LaneRun(this, additive, settings, trials).run();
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
    return new PathRecord(this, marks);
  }

  AfterBurnIn follow(Constants form) {
    return new AfterBurnIn(plan.guarantee(form), problem.objective());
  }

  public Statement statement(Part part, Constants form) {
    Statement statement = statements.get(new Form(part, form));
    if (statement == null) {
      throw new IllegalArgumentException("trials are not measured against " + form);
    }
    return statement;
  }

  /** Names the series that holds T − t for each trial whose witness w_t is not the last iterate. */
  public static String earlierWitnesses(Statement corollary) {
    return corollary.id() + "/earlier";
  }

  public Plan plan() {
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
  public List<Statement> statements() {
    return List.copyOf(statements.values());
  }

  @Override
  public List<Curve> curves() {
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

  /** Takes for each T the b and s that suit the statement's form of Theorem 2 or 5 best. */
  @Override
  public double informativeFrom(Statement statement) {
    for (Map.Entry<Form, Statement> known : statements.entrySet()) {
      if (known.getValue().equals(statement)) {
        return informativeFrom(known.getKey().part(), known.getKey().constants());
      }
    }
    return Double.NaN;
  }

  private double informativeFrom(Part part, Constants form) {
    double trivial = Math.min(startingGradient, given().momentBound());
    return trivial == 0
        ? Double.POSITIVE_INFINITY
        : Horizon.of(trivial, t -> part.bound(plan.planner().tuned(t, form).guarantee(form)));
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
    if (!guaranteed(problem)) {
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
