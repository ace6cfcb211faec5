package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Verdict;
import org.apache.commons.statistics.distribution.BetaDistribution;

/**
 * Failures among independent trials, with one-sided Clopper–Pearson limits on their rate. Each is
 * wrong with the chance {@code level} at most.
 */
public record FailureRate(long failures, long trials, double level) {
  /** The chance that the whole suite gives any wrong Monte Carlo verdict. */
  public static final double SUITE_BUDGET = 1e-6;

  /** The usual level. The budget covers 50 verdicts. */
  public static final double LEVEL = SUITE_BUDGET / 50;

  public FailureRate {
    if (failures < 0 || trials < Math.max(1, failures)) {
      throw new IllegalArgumentException(failures + " failures in " + trials + " trials");
    }
  }

  public double upperLimit() {
    return failures == trials
        ? 1
        : BetaDistribution.of(failures + 1.0, (double) (trials - failures))
            .inverseSurvivalProbability(level);
  }

  public double lowerLimit() {
    return failures == 0
        ? 0
        : BetaDistribution.of((double) failures, trials - failures + 1.0)
            .inverseCumulativeProbability(level);
  }

  /** Judges the statement that a trial fails with probability at most δ. */
  public Verdict against(double delta) {
    if (delta == 0) {
      return failures == 0 ? Verdict.HOLDS : Verdict.REFUTED;
    }
    if (upperLimit() <= delta) {
      return Verdict.HOLDS;
    }
    return lowerLimit() > delta ? Verdict.REFUTED : Verdict.INCONCLUSIVE;
  }

  /** Returns the fewest trials that, with no failure, show a rate of at most δ. */
  public static long trialsToShow(double delta, double level) {
    return (long) Math.ceil(Math.log(level) / Math.log1p(-delta));
  }
}
