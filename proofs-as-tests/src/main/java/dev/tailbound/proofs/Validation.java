package dev.tailbound.proofs;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Ledger;
import dev.tailbound.proofs.internal.campaign.Runner;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Summary;
import dev.tailbound.proofs.internal.claim.FailureRate;
import dev.tailbound.proofs.internal.validate.Hypotheses;
import dev.tailbound.proofs.internal.validate.TheoremExperiment;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Many independent runs of a plan on a problem, measured against the plan's theorems. Immutable.
 *
 * <p>The findings depend on the seed and the kernel, but not on the threads. Memory grows with
 * neither the steps nor the trials.
 */
public final class Validation {
  private final Problem problem;
  private final Plan plan;
  private final long trials;
  private final long seed;
  private final int threads;

  private Validation(Problem problem, Plan plan, long trials, long seed, int threads) {
    this.problem = problem;
    this.plan = plan;
    this.trials = Require.atLeast("the number of trials", trials, 1);
    this.seed = seed;
    this.threads = threads;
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
   * Takes the seed 1, all cores, and the fewest trials that can show a failure rate of at most δ.
   * The plan's assumptions are taken on trust, so a false one can show as a refuted theorem.
   */
  public static Validation of(Problem problem, Plan plan) {
    Require.that(plan.steps() < 0x1p62, "the number of steps", plan.steps(), "below 2^62");
    long trials = FailureRate.trialsToShow(plan.planner().delta());
    return new Validation(problem, plan, trials, 1, Runner.allCores());
  }

  public Validation trials(long count) {
    return new Validation(problem, plan, count, seed, threads);
  }

  public Validation seed(long value) {
    return new Validation(problem, plan, trials, value, threads);
  }

  public Validation threads(int count) {
    return new Validation(problem, plan, trials, seed, count);
  }

  /**
   * Runs the trials, and returns a finding for each claim by its id, such as "theorem-2" for {@link
   * Constants#PAPER} and "theorem-2:sharp" for {@link Constants#SHARP}.
   *
   * @throws java.util.concurrent.CancellationException if this thread is interrupted
   */
  public Map<String, Finding> run() {
    return run(Ledger.inMemory());
  }

  /**
   * Does the same, but keeps finished trials in a campaign file and runs only those it lacks.
   *
   * @throws IllegalArgumentException if the file holds anything else; it is left as it is
   */
  public Map<String, Finding> run(Path campaignFile) throws IOException {
    try {
      return run(Ledger.open(campaignFile));
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private Map<String, Finding> run(Ledger ledger) {
    TheoremExperiment experiment =
        new TheoremExperiment(problem, plan, plan.settings(), new long[0]);
    Campaign campaign =
        Campaign.empty()
            .with("problem", Hypotheses.fingerprint(problem, plan.planner().assumptions()))
            .with("kernel", problem.objective().norm().space().kernel().name())
            .with("method", plan.planner().method().toString())
            .with("steps", experiment.steps())
            .with("delta", plan.planner().delta())
            .with("alpha", plan.alpha())
            .with("eta", plan.eta())
            .with("seed", seed);
    Summary summary = new Runner(threads, ledger).run(campaign, experiment, trials, done -> {});
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (Statement statement : experiment.statements()) {
      findings.put(statement.id(), new Finding(new Judgement(statement, summary)));
    }
    return Collections.unmodifiableMap(findings);
  }

  /** What the trials say of one claim. */
  public static final class Finding {
    private final Judgement judgement;

    private Finding(Judgement judgement) {
      this.judgement = judgement;
    }

    /** Returns the bound, or NaN if it is about steps after a burn-in that outlasts the run. */
    public double bound() {
      return judgement.statement().bound();
    }

    /** Returns the empirical (1 − δ)-quantile, overstated by at most 0.1%; NaN with the bound. */
    public double quantile() {
      return judgement.quantile();
    }

    /** Whether the bound is below G and the starting gradient, so that standing still breaks it. */
    public boolean informative() {
      return judgement.statement().informative();
    }

    public long trials() {
      return judgement.rate().trials();
    }

    public long failures() {
      return judgement.rate().failures();
    }

    /** Returns the Clopper–Pearson limit, which is too low with probability at most 2e-8. */
    public double failureRateUpperLimit() {
      return judgement.rate().upperLimit();
    }

    public Verdict verdict() {
      return judgement.verdict();
    }

    @Override
    public String toString() {
      return verdict()
          + ": quantile "
          + quantile()
          + ", bound "
          + bound()
          + ", "
          + failures()
          + " failures in "
          + trials()
          + " trials";
    }
  }
}
