package dev.tailbound.proofs.internal.shared.experiment;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CostlyProblem;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.shared.method.ConversionChoices;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongToDoubleFunction;

/**
 * A conversion on the ball whose radius is the field radius, against its {@link GapBound}. The
 * comparator is the best point of that ball that a run with exact gradients finds. The bounds hold
 * for any fixed one.
 */
public final class ConvexExperiment implements Experiment {
  private static final int COMPARATOR_STEPS = 500;

  private final GapBound bound;
  private final double radius;
  private final double best;
  private final double startingGap;
  private final List<PathCurve> curves;
  private final TrialLoop loop;

  public ConvexExperiment(NamedMethod method, Campaign campaign, Problem problem) {
    requireSuitable(method, campaign);
    Objective objective = problem.objective();
    double delta = Require.probability("delta", campaign.real("delta"));
    double firstSlope = Hypotheses.startingGradient(problem);
    long steps = campaign.count("steps");
    long[] marks = PathCurve.marks(campaign);
    this.radius = campaign.real("radius", usualRadius(problem, firstSlope));
    Domain<double[]> ball = Domain.ball(objective.norm().space(), radius);
    if (!ball.contains(problem.start())) {
      throw new IllegalArgumentException(
          "the start lies outside the ball; the radius must be at least "
              + objective.norm().primal(problem.start()));
    }
    GradientLaw law = GradientLaw.of(problem, campaign.real("moment"));
    GapBound gapBound =
        new GapBound(
            method, law, ball.diameter(), objective.gradientLipschitz(), firstSlope, delta);
    this.bound = gapBound;
    Conversion<double[]> conversion =
        method.convert(
            Learner.adaGradNorm(ball),
            method.linearWeights() ? Weights.linear() : Weights.uniform(),
            new ConversionChoices.Fixed(
                2 * ball.diameter(),
                law.gradientMoment(),
                law.moment(),
                delta,
                campaign.real("interpolation", ConversionChoices.USUAL_INTERPOLATION)));
    this.best = bestValue(problem, ball);
    double still = objective.value(problem.start()) - best;
    this.startingGap = still;

    double atEnd = gapBound.after(method.rounds(steps));
    boolean guaranteed = !(problem instanceof CostlyProblem costly) || costly.momentIsBounded();
    double comparator = best;
    // Only the clipped method's bound is for all T at once.
    long[] watched = method == NamedMethod.CLIPPED_ANYTIME ? marks : new long[0];
    Statistic gap = Statistic.of("final gap", f -> new Gap(f, comparator, gapBound, watched));
    Bound statement =
        new Bound(
            method.claim(),
            gap,
            atEnd,
            delta,
            Double.NEGATIVE_INFINITY,
            Double.POSITIVE_INFINITY,
            still,
            guaranteed);
    Map<String, LongToDoubleFunction> bounds = new LinkedHashMap<>();
    bounds.put(method.claim(), step -> gapBound.after(method.rounds(step)));
    bounds.put("standing still", step -> still);
    this.curves =
        marks.length == 0
            ? List.<PathCurve>of()
            : List.of(new PathCurve("gap", "gap", gap, bounds, Map.<String, Double>of()));
    this.loop =
        new TrialLoop(
            problem,
            conversion::start,
            steps,
            List.of(statement),
            curves,
            marks,
            PathNorms.Staleness.NONE);
  }

  private static void requireSuitable(NamedMethod method, Campaign campaign) {
    boolean convex =
        campaign.has("loss")
            ? !campaign.word("loss").equals("cauchy")
            : campaign.word("problem").equals("log-cosh");
    if (!convex) {
      throw new IllegalArgumentException(
          method
              + " needs a convex problem; choose log-cosh, or data with a loss other than cauchy");
    }

    for (String name : List.of("eta", "alpha", "b", "s", "constants")) {
      if (campaign.has(name)) {
        throw new IllegalArgumentException(
            method + " sets its own steps and has no " + name + "; leave it out");
      }
    }
  }

  /** From the origin, twice the distance at which the tangent reaches the objective's floor. */
  private static double usualRadius(Problem problem, double firstSlope) {
    Objective objective = problem.objective();
    double start = objective.norm().primal(problem.start());
    double tangent = (objective.value(problem.start()) - objective.infimum()) / firstSlope;
    return start > 0 ? start : tangent > 0 && Double.isFinite(tangent) ? 2 * tangent : 1;
  }

  private static double bestValue(Problem problem, Domain<double[]> ball) {
    Objective objective = problem.objective();
    double @Dual [] gradient = new double @Dual [objective.dimension()];
    ConversionRun<double[]> run =
        Conversion.optimistic(Learner.adaGradNorm(ball), Weights.linear()).start(problem.start());
    for (int t = 0; t < COMPARATOR_STEPS; t++) {
      objective.gradient(run.query(), gradient);
      run.step(gradient);
    }
    double atOrigin = objective.value(new double @Primal [gradient.length]);
    return Math.min(
        atOrigin, Math.min(objective.value(run.iterate()), objective.value(run.learnerPoint())));
  }

  /** F at the answer, less the comparator's. The rest is that it keeps its bound at some steps. */
  private static final class Gap implements Statistic.Tracker {
    private final Objective objective;
    private final double best;
    private final GapBound bound;
    private final long[] watched;
    private double @Primal [] answer = new double @Primal [0];
    private int next;
    private boolean heldThroughout = true;

    Gap(Objective objective, double best, GapBound bound, long[] watched) {
      this.objective = objective;
      this.best = best;
      this.bound = bound;
      this.watched = watched;
    }

    @Override
    public void observe(Step step, Statistic.Norms norms) {
      answer = step.after().iterate();
      if (next < watched.length && watched[next] == step.t()) {
        heldThroughout &= value() <= bound.after(watched[next++]);
      }
    }

    @Override
    public double value() {
      return objective.value(answer) - best;
    }

    @Override
    public boolean restHeld() {
      return heldThroughout;
    }
  }

  @Override
  public void run(Trial trial) {
    loop.run(trial);
  }

  @Override
  public long steps() {
    return loop.steps();
  }

  @Override
  public List<Bound> bounds() {
    return loop.bounds();
  }

  @Override
  public List<PathCurve> curves() {
    return curves;
  }

  @Override
  public Map<String, Double> settings() {
    Map<String, Double> settings = new LinkedHashMap<>();
    settings.put("radius", radius);
    settings.put("G", bound.law().gradientMoment());
    settings.put("sigma", bound.law().noiseMoment());
    settings.put("L", bound.smoothness());
    settings.put("comparatorValue", best);
    settings.put("startingGap", startingGap);
    return settings;
  }

  @Override
  public double rate() {
    return bound.rate();
  }

  @Override
  public List<String> notes(Summary summary) {
    List<String> notes = new ArrayList<>();
    notes.add(
        "The gap is F less its value at the best point found in the ball with exact gradients.");
    if (!bounds().get(0).guaranteed()) {
      notes.add(
          "This loss has no bounded moment, so G is the one at the start and the bound is not guaranteed.");
    }
    return notes;
  }
}
