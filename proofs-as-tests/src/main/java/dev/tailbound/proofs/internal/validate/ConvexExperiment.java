package dev.tailbound.proofs.internal.validate;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Curve;
import dev.tailbound.proofs.internal.campaign.Experiment;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Summary;
import dev.tailbound.proofs.internal.campaign.Trial;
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
final class ConvexExperiment implements Experiment {
  private static final int COMPARATOR_STEPS = 500;

  private final Problem problem;
  private final GapBound bound;
  private final Conversion<double[]> conversion;
  private final long steps;
  private final long[] marks;
  private final double radius;
  private final double best;
  private final double startingGap;
  private final Statement statement;
  private final Curve curve;

  ConvexExperiment(ConvexMethod method, Campaign campaign, Problem problem) {
    requireSuitable(method, campaign);
    Objective objective = problem.objective();
    double delta = Require.probability("delta", campaign.real("delta"));
    double firstSlope = Hypotheses.startingGradient(problem);
    this.problem = problem;
    this.steps = campaign.count("steps");
    this.marks = Curve.marks(campaign);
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
    this.conversion = method.on(ball, law, delta);
    this.best = bestValue(problem, ball);
    double still = objective.value(problem.start()) - best;
    this.startingGap = still;

    double atEnd = gapBound.after(method.rounds(steps));
    boolean guaranteed = !(problem instanceof CostlyProblem costly) || costly.momentIsBounded();
    this.statement =
        new Statement(method.claim(), "final gap", atEnd, delta, atEnd < still, guaranteed);
    Map<String, LongToDoubleFunction> bounds = new LinkedHashMap<>();
    bounds.put(method.claim(), step -> gapBound.after(method.rounds(step)));
    bounds.put("standing still", step -> still);
    this.curve = new Curve("gap", "gap", bounds, Map.<String, Double>of());
  }

  private static void requireSuitable(ConvexMethod method, Campaign campaign) {
    boolean convex =
        campaign.has("loss")
            ? !campaign.word("loss").equals("cauchy")
            : campaign.word("problem").equals("log-cosh");
    if (!convex) {
      throw new IllegalArgumentException(
          method
              + " needs a convex problem; choose log-cosh, or data with a loss other than cauchy");
    }
    Require.that(
        campaign.real("primal") == 2,
        "the primal exponent of " + method,
        campaign.real("primal"),
        "2");
    for (String name : List.of("eta", "alpha", "b", "s")) {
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

  @Override
  public void run(Trial trial) {
    Objective objective = problem.objective();
    Problem.Oracle oracle = problem.oracle(trial.random());
    double @Dual [] gradient = new double @Dual [objective.dimension()];
    ConversionRun<double[]> run = conversion.start(problem.start());
    boolean heldThroughout = true;
    int next = 0;
    for (long t = 1; t <= steps; t++) {
      oracle.sample(run.query(), gradient);
      run.step(gradient);
      if (next < marks.length && marks[next] == t) {
        double gap = objective.value(run.iterate()) - best;
        trial.record(curve.at(marks[next++]), gap);
        // Only the clipped method's bound is for all T at once.
        heldThroughout &= bound.method() != ConvexMethod.CLIPPED_ANYTIME || gap <= bound.after(t);
      }
    }
    trial.judge(statement, objective.value(run.iterate()) - best, heldThroughout);
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public List<Statement> statements() {
    return List.of(statement);
  }

  @Override
  public List<Curve> curves() {
    return marks.length == 0 ? List.<Curve>of() : List.of(curve);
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
    if (!statement.guaranteed()) {
      notes.add(
          "This loss has no bounded moment, so G is the one at the start and the bound is not guaranteed.");
    }
    return notes;
  }
}
