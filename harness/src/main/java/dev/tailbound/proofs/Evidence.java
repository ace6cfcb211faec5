package dev.tailbound.proofs;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.shared.campaign.TrialFailure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Collects the comparisons made on one input, rule by rule. Where a premise does not hold, make
 * none. A NaN on either side fails. Not thread-safe.
 */
public final class Evidence {
  /** A ratio counts as tightness only if rounding cannot move it by more than this. */
  private static final double RESOLUTION = 1e-6;

  /** An inequality is attained if its sides agree to this share. */
  private static final double ATTAINED = 1e-3;

  /**
   * A comparison that failed by more than rounding explains, or one that could not be made.
   *
   * @param step where on a path, or 0
   * @param thrown what the check threw in its place, if anything
   */
  public record Violation(
      String rule,
      long step,
      double left,
      boolean identity,
      double right,
      double allowance,
      @Nullable Throwable thrown) {
    static Violation of(Throwable thrown, long step) {
      StackTraceElement[] frames = thrown.getStackTrace();
      String place = frames.length == 0 ? "" : " in " + frames[0];
      String what =
          thrown instanceof TrialFailure
              ? String.valueOf(thrown.getMessage())
              : "the check threw " + thrown + place;
      return new Violation(what, step, Double.NaN, false, Double.NaN, Double.NaN, thrown);
    }

    @Override
    public String toString() {
      String where = step > 0 ? " at step " + step : "";
      if (thrown != null) {
        return rule + where;
      }
      boolean numbers = !Double.isNaN(left - right) && Double.isFinite(allowance);
      String relation =
          !numbers ? " cannot be compared with " : identity ? " is not " : " exceeds ";
      return rule
          + " fails"
          + where
          + ": "
          + left
          + relation
          + right
          + " (rounding allows "
          + (float) allowance
          + ")";
    }
  }

  private static final class Count {
    long lastStep = -1;
    long steps;
    double tightness = Double.NEGATIVE_INFINITY;

    void add(long step) {
      steps += step == lastStep ? 0 : 1;
      lastStep = step;
    }
  }

  private final Kernel kernel;
  private final Map<String, Count> rules = new LinkedHashMap<>();
  private final Count overall = new Count();
  private @Nullable String understated;
  private double share = 1;
  private long step;
  private boolean attained;
  private double margin = Double.NEGATIVE_INFINITY;
  private @Nullable Violation violation;

  /** Starts with no comparisons, for use outside a claim. */
  public Evidence() {
    this(Kernel.auto());
  }

  Evidence(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Returns the kernel that the check was asked to compute with. */
  public Kernel kernel() {
    return kernel;
  }

  /** Says which step of a path the next comparisons belong to. */
  public Evidence at(long step) {
    this.step = step;
    return this;
  }

  /**
   * Records left ≤ right, with the allowance {@link Rounding#ofTerms} of its two sides. If a side
   * is a small difference of large terms, state the allowance from those terms.
   */
  public void atMost(String rule, double left, double right) {
    atMost(rule, left, right, Rounding.DOUBLE.ofTerms(finite(left), finite(right)));
  }

  /**
   * Records left ≤ right. Arrange it so that right is positive, or it has no tightness.
   *
   * @param allowance a bound on the rounding error of left − right, derived from their terms
   */
  public void atMost(String rule, double left, double right, double allowance) {
    double bound = rule.equals(understated) ? right * (right < 0 ? 2 - share : share) : right;
    // Two sides that have both overflowed say nothing of each other.
    boolean holds = left <= bound + allowance && !Double.isNaN(left - bound);
    Count count = record(holds, rule, left, false, bound, allowance);
    if (bound > 0 && allowance <= RESOLUTION * bound && left / bound > count.tightness) {
      count.tightness = left / bound;
    }
    margin = bound > 0 ? Math.max(margin, (left - allowance) / bound) : margin;
    attained |= Double.isFinite(bound) && bound - left <= ATTAINED * Math.abs(bound) + allowance;
  }

  /** Records left = right, with the allowance {@link Rounding#ofTerms} of its two sides. */
  public void equal(String rule, double left, double right) {
    equal(rule, left, right, Rounding.DOUBLE.ofTerms(finite(left), finite(right)));
  }

  /** Records left = right, which has no tightness. */
  public void equal(String rule, double left, double right, double allowance) {
    record(Math.abs(left - right) <= allowance, rule, left, true, right, allowance);
  }

  private static double finite(double side) {
    return Double.isFinite(side) ? side : 0;
  }

  private Count record(
      boolean holds, String rule, double left, boolean identity, double right, double allowance) {
    Count count = rules.computeIfAbsent(rule, unused -> new Count());
    count.add(step);
    overall.add(step);
    // An infinite allowance would let everything pass.
    if (violation == null && !(holds && Double.isFinite(allowance))) {
      violation = new Violation(rule, step, left, identity, right, allowance, null);
    }
    return count;
  }

  public boolean violated() {
    return violation != null;
  }

  /**
   * Returns the largest (left − allowance)/right of any inequality whose right side is positive, or
   * −∞. It is above 1 at a failure, and rounding cannot raise it, so a search can climb it.
   */
  public double margin() {
    return margin;
  }

  /** Returns the first comparison that failed. */
  public @Nullable Violation violation() {
    return violation;
  }

  /** Returns what these comparisons say of a claim that was checked on so many steps of one run. */
  public ClaimResult ofOneRun(ClaimInfo info, long steps) {
    Violation found = violation;
    return new ClaimResult(
        info,
        found != null ? Verdict.REFUTED : applicable() ? Verdict.HOLDS : Verdict.VACUOUS,
        steps,
        overall.steps,
        rules(Long.MAX_VALUE),
        List.of(),
        found == null ? null : new ClaimResult.Counterexample("this run", found, 0, ""),
        "");
  }

  /** Holds one rule to a share of its right side, as a mutant does. */
  void understate(String rule, double share) {
    this.understated = rule;
    this.share = share;
  }

  /** Notes that the check threw, unless a comparison had already failed. */
  void threw(Throwable thrown) {
    if (violation == null) {
      violation = Violation.of(thrown, step);
    }
  }

  boolean applicable() {
    return overall.steps > 0;
  }

  /** Whether some inequality was all but an equality. */
  boolean attained() {
    return attained;
  }

  /** Returns the rules, each applicable at so many steps at most. */
  List<ClaimResult.Rule> rules(long most) {
    List<ClaimResult.Rule> all = new ArrayList<>();
    for (Map.Entry<String, Count> rule : rules.entrySet()) {
      double tightness = rule.getValue().tightness;
      all.add(
          new ClaimResult.Rule(
              rule.getKey(),
              Math.min(most, rule.getValue().steps),
              tightness > Double.NEGATIVE_INFINITY
                  ? OptionalDouble.of(tightness)
                  : OptionalDouble.empty()));
    }
    return all;
  }
}
