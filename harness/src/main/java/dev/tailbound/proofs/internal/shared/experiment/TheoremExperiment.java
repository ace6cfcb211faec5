package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Horizon;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Schedule;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CostlyProblem;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.internal.lanes.SimdTrials;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.RateShape;
import dev.tailbound.proofs.internal.statistic.AfterBurnIn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongToDoubleFunction;

/**
 * The shipped Algorithm 1 or 2 against its theorems, in the sharp form and the paper's. A campaign
 * gives alpha and eta, or b and s, or neither for the b and s that suit its constants best.
 */
public final class TheoremExperiment implements Experiment {

  private static final String PATH_MOMENT = "moment on the path";

  /** A costly gradient is refreshed before it can move by this share of E or of ‖∇F(w_1)‖. */
  private static final double STALENESS = 0.01;

  private final Optional<LanePlan> inLanes;
  private final Plan plan;
  private final List<Constants> forms = new ArrayList<>();
  private final double startingGradient;
  private final long stride;
  private final List<Bound> bounds;
  private final List<PathCurve> curves;
  private final NavigableSet<Long> stops = new TreeSet<>();
  private final Set<Long> firstSteps = new HashSet<>();
  private final TrialLoop loop;

  public TheoremExperiment(Problem problem, Plan plan, long[] marks) {
    // Outside the paper's setting, a plan does not tell which norm it clips in.
    this(
        problem,
        plan,
        marks,
        false,
        plan.asInThePaper() ? LanePlan.of(problem, plan, false) : Optional.empty());
  }

  private TheoremExperiment(
      Problem problem, Plan plan, long[] marks, boolean logFree, Optional<LanePlan> inLanes) {
    this.inLanes = inLanes;
    this.plan = plan;
    this.startingGradient = Hypotheses.startingGradient(problem);
    this.bounds = new ArrayList<>(Bound.theorems(problem, plan));
    forms.add(Constants.SHARP);
    if (plan.asInThePaper()) {
      forms.add(Constants.PAPER);
    }
    if (logFree) {
      forms.add(Constants.LOG_FREE);
      bounds.add(TheoremPart.AVERAGE.bound(problem, plan, Constants.LOG_FREE));
    }
    this.curves = curvesOf(plan, forms, bounds.get(0).statistic());
    Assumptions given = plan.planner().assumptions();
    double slack =
        STALENESS * Math.min(bounds.get(0).trivial(), plan.guarantee(Constants.SHARP).errorLevel());
    double change = problem.objective().gradientLipschitz() * plan.stepLength();
    this.stride =
        problem instanceof CostlyProblem
            ? Math.max(1, (long) (slack / (given.gradientLipschitz() * plan.stepLength())))
            : 1;
    List<Bound> measured = new ArrayList<>(bounds);
    if (problem instanceof CostlyProblem costly && !costly.momentIsBounded()) {
      measured.add(pathMoment(costly, given.moment(), stride, (long) plan.steps()));
    }
    this.loop =
        new TrialLoop(
            problem,
            Hypotheses.optimizers(problem, plan),
            (long) plan.steps(),
            measured,
            curves,
            marks,
            new PathNorms.Staleness(stride, change));
    for (long mark : marks) {
      stops.add(mark);
    }
    for (Constants form : forms) {
      if (form != Constants.LOG_FREE) {
        stops.add((long) plan.guarantee(form).firstStep() - 1);
        firstSteps.add((long) plan.guarantee(form).firstStep());
      }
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

  public static TheoremExperiment of(Campaign campaign, Problem problem) {
    Geometry geometry = Geometry.of(campaign);
    if (problem instanceof CostlyProblem && geometry.weightDecay() > 0) {
      throw new IllegalArgumentException(
          "the bound under weight decay needs the full gradient at every step; use a built-in problem, or --weight-decay 0");
    }
    Assumptions given = Hypotheses.of(problem, campaign.real("moment"), geometry.clipsInL2());
    Planner planner =
        Planner.of(geometry.method().theorems().orElseThrow(), given, campaign.real("delta"));
    Plan plan = scheduled(plan(geometry.extend(planner), campaign), campaign);
    // A start that the plan refuses is bad input, and no failure of a trial.
    Hypotheses.optimizers(problem, plan).start(problem.start());
    return new TheoremExperiment(
        problem,
        plan,
        PathCurve.marks(campaign),
        plan.gradientShare() == 0 && !plan.scheduled(),
        LanePlan.of(problem, plan, geometry.clipsInL2()));
  }

  /** Returns the constants that a campaign is tuned for. */
  public static Constants aim(Campaign campaign) {
    String name = campaign.has("constants") ? campaign.word("constants") : "sharp";
    return switch (name) {
      case "sharp" -> Constants.SHARP;
      case "paper" -> Constants.PAPER;
      case "log-free" -> Constants.LOG_FREE;
      default ->
          throw new IllegalArgumentException(
              "--constants '" + name + "' is unknown; choose sharp, log-free or paper");
    };
  }

  /** Returns the plan under the campaign's schedule, if it has one. */
  public static Plan scheduled(Plan plan, Campaign campaign) {
    RateShape shape = new RateShape(campaign);
    Schedule factors = shape.schedule(1, (long) plan.steps());
    return shape.varies() ? plan.withSchedule(factors) : plan;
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
        : planner.tuned(steps, aim(campaign));
  }

  private static List<PathCurve> curvesOf(Plan plan, List<Constants> forms, Statistic average) {
    Map<String, LongToDoubleFunction> averages = new LinkedHashMap<>();
    Map<String, LongToDoubleFunction> errors = new LinkedHashMap<>();
    Map<String, Double> burnIns = new LinkedHashMap<>();
    double lead = AfterBurnIn.lead(plan);
    for (Constants form : forms) {
      Guarantee guarantee = plan.guarantee(form);
      String id = TheoremPart.MOMENTUM.id(plan.planner().method(), form);
      String ofAverage = TheoremPart.AVERAGE.id(plan.planner().method(), form);
      if (form == Constants.LOG_FREE) {
        averages.put(
            ofAverage, t -> t == plan.steps() ? guarantee.stationarityBound() : Double.NaN);
        continue;
      }
      averages.put(ofAverage, t -> guarantee.stationarityBound((double) t));
      errors.put(id, t -> guarantee.momentumErrorBound((double) t));
      if (guarantee.burnIn() > 1 && guarantee.burnIn() <= plan.steps()) {
        burnIns.put("burn-in of " + id, guarantee.burnIn());
      }
    }
    return List.of(
        new PathCurve("average", average.name() + " so far", average, averages, Map.of()),
        new PathCurve(
            "error",
            "momentum error",
            Statistic.last("momentum error", (step, norms) -> norms.momentumError(lead)),
            errors,
            burnIns));
  }

  @Override
  public void run(Trial trial) {
    loop.run(trial);
  }

  @Override
  public int lanes() {
    return inLanes.isPresent() ? SimdTrials.WIDTH : 1;
  }

  @Override
  public Campaign key(Campaign campaign) {
    return inLanes.isPresent() && !inLanes.get().asReleased()
        ? campaign.with(Campaign.LANES, 2)
        : campaign;
  }

  @Override
  public Optional<Campaign> formerKey(Campaign key) {
    return inLanes
        .filter(lanes -> !lanes.asReleased())
        .map(
            lanes ->
                lanes.alwaysInLanes() ? key.without(Campaign.LANES) : key.with(Campaign.LANES, 1));
  }

  @Override
  public void runAll(List<Trial> trials) {
    Experiment.super.runAll(runInLanes(trials));
  }

  /** Returns the trials that are left to the shipped optimiser. */
  List<Trial> runInLanes(List<Trial> trials) {
    return inLanes.isPresent() ? new LaneRun(this, inLanes.get(), trials).run() : trials;
  }

  /** Returns the first step from t on that is a mark, ends a burn-in, or ends the run. */
  long nextStop(long t) {
    Long stop = stops.ceiling(t);
    return stop == null ? steps() : Math.min(stop, steps());
  }

  /** Whether t is the first step after a burn-in. */
  boolean followsBurnIn(long t) {
    return firstSteps.contains(t);
  }

  PathRecord newRecord() {
    return loop.newRecord();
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
      for (Constants form : forms) {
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
    if (!plan.asInThePaper()) {
      shown.put("S", given().clipMomentBound());
      shown.put("chi", given().chi());
      shown.put("omega", given().directionError().omega());
      shown.put("gradientShare", plan.gradientShare());
      shown.put("weightDecay", plan.planner().weightDecay());
    }
    return shown;
  }

  @Override
  public List<String> notes(Summary summary) {
    List<String> notes = new ArrayList<>(PlanLimits.of(plan));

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
              2 * (stride - 1) * given().gradientLipschitz() * plan.stepLength()));
    }
    return notes;
  }
}
