package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Verdict;
import java.util.Locale;

/**
 * What the trials of a summary say of one bound.
 *
 * @param level the chance that a confidence limit is wrong
 */
public record Judgement(Bound bound, Summary summary, double level) {
  public Judgement(Bound bound, Summary summary) {
    this(bound, summary, FailureRate.LEVEL);
  }

  public Distribution values() {
    return summary.get(bound.id());
  }

  /** Returns the empirical (1 − δ)-quantile, or NaN if the bound does not apply or has no δ. */
  public double quantile() {
    return values().quantile(1 - bound.delta());
  }

  /** Returns the figure that the bound is about: that quantile, or the mean. */
  public double estimate() {
    return bound.inExpectation() ? values().mean() : quantile();
  }

  public double ratio() {
    return estimate() / bound.value();
  }

  public FailureRate rate() {
    return new FailureRate(series(BoundTally.FAILED).count(), summary.trials(), level);
  }

  public MeanLimits mean() {
    return new MeanLimits(values(), bound.floor(), bound.ceiling(), level);
  }

  /** Returns the number, counted from 1, of the first trial that gave NaN, or else that failed. */
  public long firstFailure() {
    return (long) series(notANumber() > 0 ? BoundTally.NOT_A_NUMBER : BoundTally.FAILED).min();
  }

  public long notANumber() {
    return series(BoundTally.NOT_A_NUMBER).count();
  }

  /** Returns the number of trials in which the statement's premise held at some step. */
  public long premiseTrials() {
    return series(BoundTally.PREMISE).count();
  }

  private Distribution series(BoundTally which) {
    return summary.get(which.of(bound));
  }

  /**
   * A bound that says nothing cannot hold. One without its hypotheses can neither hold nor be
   * refuted, and a NaN is never passed over as one of the failures that δ allows.
   */
  public Verdict verdict() {
    Verdict seen = ofTheTrials();
    if (seen != Verdict.REFUTED && notANumber() == 0 && !bound.informative()) {
      return Verdict.VACUOUS;
    }
    return !bound.guaranteed() || (seen == Verdict.HOLDS && notANumber() > 0)
        ? Verdict.INCONCLUSIVE
        : seen;
  }

  private Verdict ofTheTrials() {
    if (!bound.inExpectation()) {
      return rate().against(bound.delta());
    }
    return rate().failures() > 0 ? Verdict.INCONCLUSIVE : mean().against(bound.value());
  }

  /** Returns the figures behind the verdict, and why it is not a pass if they do not show that. */
  public String summaryLine() {
    long failures = rate().failures();
    String line =
        bound.inExpectation()
            ? String.format(
                Locale.ROOT,
                "mean %.4g (limits %.4g and %.4g), bound %.4g, in %d trials",
                values().mean(),
                mean().lower(),
                mean().upper(),
                bound.value(),
                summary.trials())
            : String.format(
                Locale.ROOT,
                "quantile %.4g, bound %.4g, %d failures in %d trials",
                quantile(),
                bound.value(),
                failures,
                summary.trials());
    String reason = reason(failures);
    return reason.isEmpty() ? line : line + "; " + reason;
  }

  private String reason(long failures) {
    if (notANumber() > 0) {
      return "the statistic or a gradient was not a number in " + notANumber() + " of them";
    }
    if (!bound.applies()) {
      return "it does not apply to these settings";
    }
    if (bound.inExpectation() && failures > 0) {
      return "the statistic left its stated range in " + failures + " of them";
    }
    if (verdict() == Verdict.VACUOUS) {
      return "it says nothing, since standing still would meet it too, or any path would";
    }
    if (!bound.guaranteed()) {
      return "the problem is not known to meet its hypotheses";
    }
    if (verdict() != Verdict.INCONCLUSIVE) {
      return "";
    }
    return bound.inExpectation() && Double.isInfinite(bound.ceiling())
        ? "samples cannot bound a mean from above until Bound.within gives a ceiling"
        : "it takes more trials to decide";
  }
}
