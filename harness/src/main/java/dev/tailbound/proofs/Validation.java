package dev.tailbound.proofs;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.FailureRate;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.experiment.Fingerprints;
import dev.tailbound.proofs.internal.shared.experiment.Hypotheses;
import dev.tailbound.proofs.internal.shared.experiment.TheoremExperiment;
import dev.tailbound.proofs.internal.shared.experiment.TrialLoop;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Many independent runs of an optimiser on a problem, measured against bounds. Immutable.
 *
 * <pre>{@code
 * Validation.of(problem, MyOptimizer::new, 10_000)
 *     .bound(Bound.withProbability("mine", Statistic.AVERAGE_GRADIENT, 0.31, 0.05))
 *     .assertHolds();
 * }</pre>
 *
 * <p>The findings depend on the seed and the kernel, but not on the threads. Memory grows with
 * neither the steps nor the trials.
 */
public final class Validation {
  /** Where no δ says how many trials it takes. */
  private static final long USUAL_TRIALS = 1000;

  /** Starts an optimiser at a point, which it may keep. Several threads call it. */
  @FunctionalInterface
  public interface OptimizerFactory {
    Optimizer<double[]> start(double @Primal [] point);
  }

  /**
   * What is run. With a plan, it is that plan's algorithm against its theorems and nothing more.
   */
  private record Subject(
      Problem problem,
      OptimizerFactory optimizers,
      long steps,
      List<Bound> bounds,
      @Nullable Plan plan) {}

  /** How it is run. Zero stands for the fewest trials that can decide, and for no replay. */
  private record Sampling(long trials, long only, long seed, int threads, double level) {}

  private final Subject subject;
  private final Sampling sampling;
  private final @Nullable Consumer<TrialResult> rows;

  private Validation(Subject subject, Sampling sampling, @Nullable Consumer<TrialResult> rows) {
    this.subject = subject;
    this.sampling = sampling;
    this.rows = rows;
  }

  private Validation(Subject subject) {
    this(subject, new Sampling(0, 0, 1, Runner.allCores(), FailureRate.LEVEL), null);
  }

  /**
   * Returns a planner with the problem's own constants.
   *
   * @throws IllegalArgumentException if no theorem covers the problem; the message says why
   */
  public static Planner planner(Problem problem, Method method, double moment, double delta) {
    return Planner.of(method, Hypotheses.of(problem, moment), delta);
  }

  /**
   * Returns the same for a clip in l_2, which covers every norm that has a {@link Norm#lpRadius}.
   */
  public static Planner plannerWithL2Clip(
      Problem problem, Method method, double moment, double delta) {
    return Planner.of(method, Hypotheses.of(problem, moment, true), delta);
  }

  /**
   * Takes any optimiser for so many steps, with no bound yet. The defaults are the seed 1, all
   * cores, and the fewest trials that can show each failure rate, but 1,000 at least for a bound
   * that has no δ.
   */
  public static Validation of(Problem problem, OptimizerFactory optimizers, long steps) {
    Require.atLeast("the number of steps", steps, 1);
    return new Validation(new Subject(problem, optimizers, steps, List.<Bound>of(), null));
  }

  /**
   * Takes the plan's algorithm, and {@link Bound#theorems}. The plan's assumptions are taken on
   * trust, so a false one can show as a refuted theorem.
   */
  public static Validation of(Problem problem, Plan plan) {
    Require.that(plan.steps() < 0x1p62, "the number of steps", plan.steps(), "below 2^62");
    OptimizerFactory shipped = Hypotheses.optimizers(problem, plan);
    return new Validation(
        new Subject(problem, shipped, (long) plan.steps(), Bound.theorems(problem, plan), plan));
  }

  /** Adds a bound, whose id no other may have. */
  public Validation bound(Bound bound) {
    List<Bound> all = new ArrayList<>(subject.bounds);
    if (all.stream().anyMatch(known -> known.id().equals(bound.id()))) {
      throw new IllegalArgumentException("two bounds have the id " + bound.id());
    }
    all.add(
        Double.isNaN(bound.trivial())
            ? bound.vacuousFrom(bound.statistic().standingStill(subject.problem))
            : bound);
    return new Validation(
        new Subject(subject.problem, subject.optimizers, subject.steps, all, null), sampling, rows);
  }

  public Validation trials(long count) {
    Require.atLeast("the number of trials", count, 1);
    return with(
        new Sampling(count, sampling.only, sampling.seed, sampling.threads, sampling.level));
  }

  /** Runs only the trial with this number, counted from 1, on the calling thread. */
  public Validation trial(long number) {
    Require.atLeast("the number of the trial", number, 1);
    return with(
        new Sampling(sampling.trials, number, sampling.seed, sampling.threads, sampling.level));
  }

  public Validation seed(long value) {
    return with(
        new Sampling(sampling.trials, sampling.only, value, sampling.threads, sampling.level));
  }

  public Validation threads(int count) {
    return with(new Sampling(sampling.trials, sampling.only, sampling.seed, count, sampling.level));
  }

  /** Sets the chance that each one-sided limit is right, such as 0.99. The default is 1 − 2e-8. */
  public Validation confidence(double chance) {
    Require.that(chance >= 0.5 && chance < 1, "the confidence", chance, "in [0.5, 1)");
    return with(
        new Sampling(sampling.trials, sampling.only, sampling.seed, sampling.threads, 1 - chance));
  }

  /**
   * Hands over each trial's numbers, in order and from one thread at a time. A campaign file does
   * not hold them, so its trials are then run again.
   */
  public Validation eachTrial(Consumer<TrialResult> listener) {
    return new Validation(subject, sampling, listener);
  }

  private Validation with(Sampling other) {
    return new Validation(subject, other, rows);
  }

  Validation atLeast(long count) {
    return trials(Math.max(count, trialCount()));
  }

  long steps() {
    return subject.steps;
  }

  private long trialCount() {
    long needed = 1;
    for (Bound bound : subject.bounds) {
      needed =
          Math.max(
              needed,
              bound.delta() > 0
                  ? FailureRate.trialsToShow(bound.delta(), sampling.level)
                  : USUAL_TRIALS);
    }
    return sampling.trials > 0 ? sampling.trials : needed;
  }

  /**
   * Runs the trials, and returns a finding for each bound by its id, such as "theorem-2" for {@link
   * Constants#PAPER} and "theorem-2:sharp" for {@link Constants#SHARP}.
   *
   * @throws IllegalStateException if the problem, the optimiser or a statistic throws; the message
   *     names the trial and the step
   * @throws java.util.concurrent.CancellationException if this thread is interrupted
   */
  public Map<String, Finding> run() {
    return run(experiment(), Campaign.empty(), CampaignStore.inMemory());
  }

  /**
   * Does the same, but keeps finished trials in a campaign file and runs only those it lacks. An
   * optimiser of your own is recognised by the path of its first trial, which is run again for
   * that.
   *
   * @throws IllegalArgumentException if the file holds anything else; it is left as it is
   * @throws IOException also if another run is using the file
   */
  public Map<String, Finding> run(Path campaignFile) throws IOException {
    Experiment experiment = experiment();
    Plan plan = subject.plan;
    Campaign campaign =
        plan != null && plan.asInThePaper()
            ? Fingerprints.ofPlan(subject.problem, plan)
            : Fingerprints.ofOptimizer(
                subject.problem, subject.optimizers, experiment, sampling.seed);
    try (CampaignStore store = CampaignStore.open(campaignFile)) {
      return run(experiment, campaign, store);
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  /**
   * Runs the trials, in a test of any framework.
   *
   * @throws AssertionError unless every bound holds; a vacuous or undecided one does not
   */
  public Map<String, Finding> assertHolds() {
    Map<String, Finding> findings = run();
    StringJoiner amiss = new StringJoiner("\n");
    for (Map.Entry<String, Finding> finding : findings.entrySet()) {
      if (finding.getValue().verdict() != Verdict.HOLDS) {
        amiss.add(finding.getKey() + ": " + finding.getValue());
      }
    }
    if (amiss.length() > 0) {
      throw new AssertionError(amiss.toString());
    }
    return findings;
  }

  private Experiment experiment() {
    if (subject.bounds.isEmpty()) {
      throw new IllegalArgumentException("there is nothing to validate; add a bound");
    }
    Plan plan = subject.plan;
    return plan != null
        ? new TheoremExperiment(subject.problem, plan, new long[0])
        : new TrialLoop(subject.problem, subject.optimizers, subject.steps, subject.bounds);
  }

  private Map<String, Finding> run(Experiment experiment, Campaign campaign, CampaignStore store) {
    Summary summary =
        sampling.only > 0
            ? Runner.replay(experiment, sampling.seed, sampling.only, rows)
            : new Runner(sampling.threads, store)
                .run(
                    campaign.with("seed", sampling.seed),
                    experiment,
                    trialCount(),
                    done -> {},
                    rows);
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (Bound bound : experiment.bounds()) {
      findings.put(
          bound.id(), new Finding(new Judgement(bound, summary, sampling.level), sampling.seed));
    }
    return Collections.unmodifiableMap(findings);
  }

  static Finding named(Map<String, Finding> findings, String id) {
    Finding finding = findings.get(id);
    if (finding == null) {
      throw new IllegalArgumentException(
          "there is no bound '" + id + "' among " + findings.keySet());
    }
    return finding;
  }

  /** What the trials say of one bound. Quantiles and means are overstated by at most 0.1%. */
  public static final class Finding {
    final Judgement judgement;
    private final long seed;

    private Finding(Judgement judgement, long seed) {
      this.judgement = judgement;
      this.seed = seed;
    }

    /** Returns the bound, or NaN if it is about steps after a burn-in that outlasts the run. */
    public double bound() {
      return judgement.bound().value();
    }

    /** Returns the empirical (1 − δ)-quantile; NaN with the bound, or for one in expectation. */
    public double quantile() {
      return judgement.quantile();
    }

    /** Returns any other empirical quantile: 0.5 for the median, and 1 for the largest value. */
    public double quantile(double level) {
      return judgement
          .values()
          .quantile(Require.that(level >= 0 && level <= 1, "the level", level, "in [0, 1]"));
    }

    public double mean() {
      return judgement.values().mean();
    }

    /** Returns the lower confidence limit on the mean, which is −∞ without a floor. */
    public double meanLowerLimit() {
      return judgement.mean().lower();
    }

    /** Returns the upper one, which is ∞ without a ceiling. */
    public double meanUpperLimit() {
      return judgement.mean().upper();
    }

    /** Whether standing still would break the bound, as far as that is known. */
    public boolean informative() {
      return judgement.bound().informative();
    }

    public long trials() {
      return judgement.rate().trials();
    }

    /** Returns the trials that broke the bound, gave NaN, or left the statistic's stated range. */
    public long failures() {
      return judgement.rate().failures();
    }

    /**
     * Returns a failed trial for {@link Validation#trial}: the first with NaN, or else the first.
     */
    public OptionalLong firstFailure() {
      return failures() > 0 ? OptionalLong.of(judgement.firstFailure()) : OptionalLong.empty();
    }

    /** Returns the Clopper–Pearson limit, at the validation's confidence. */
    public double failureRateUpperLimit() {
      return judgement.rate().upperLimit();
    }

    /** Returns the trials in which {@link Statistic.Tracker#premises} was not zero. */
    public long premiseTrials() {
      return judgement.premiseTrials();
    }

    public Verdict verdict() {
      return judgement.verdict();
    }

    @Override
    public String toString() {
      String replay =
          failures() == 0
              ? ""
              : "; to run one alone, use .seed("
                  + seed
                  + "L).trial("
                  + judgement.firstFailure()
                  + ")";
      return verdict() + ": " + judgement.summaryLine() + replay;
    }
  }
}
