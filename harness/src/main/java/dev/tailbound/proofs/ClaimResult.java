package dev.tailbound.proofs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.StringJoiner;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What checking a claim found.
 *
 * @param applicable the cases in which the premise held
 * @param rules each comparison that was made at least once
 * @param note what a reader needs beside the verdict, or empty
 */
public record ClaimResult(
    ClaimInfo info,
    Verdict verdict,
    long cases,
    long applicable,
    List<Rule> rules,
    List<MutantResult> mutants,
    @Nullable Counterexample counterexample,
    String note) {
  /** Below this tightness, a rule cannot tell its bound from one that is just too small. */
  private static final double LOOSE = 0.5;

  /**
   * One inequality or identity.
   *
   * @param applicable the cases in which it was compared
   * @param tightness the largest left/right; empty for an identity, and where right is not positive
   */
  public record Rule(String rule, long applicable, OptionalDouble tightness) {
    /** Adds up the entries that share a name, and keeps the order. */
    static List<Rule> merged(List<Rule> first, List<Rule> second) {
      Map<String, Rule> all = new LinkedHashMap<>();
      for (List<Rule> rules : List.of(first, second)) {
        for (Rule next : rules) {
          Rule known = all.get(next.rule);
          all.put(
              next.rule,
              known == null
                  ? next
                  : new Rule(
                      next.rule,
                      known.applicable + next.applicable,
                      tightest(List.of(known, next))));
        }
      }
      return List.<Rule>copyOf(all.values());
    }
  }

  /** Whether the check told a wrong variant from the claim. */
  public record MutantResult(String name, boolean caught) {}

  /**
   * An input, and the comparison that it breaks.
   *
   * @param number the case that it was shrunk from, counted from 1; or 0 if it has none
   * @param replay how to find it again, or empty
   */
  public record Counterexample(
      String input, Evidence.Violation violation, long number, String replay) {
    @Override
    public String toString() {
      return violation + "\n  input:  " + input + (replay.isEmpty() ? "" : "\n  replay: " + replay);
    }
  }

  static ClaimResult notRun(ClaimInfo info) {
    return new ClaimResult(
        info.by(), Verdict.NOT_RUN, 0, 0, List.of(), List.of(), null, "needs --thorough");
  }

  /** Returns the result of a check that threw, which is no counterexample and no pass. */
  static ClaimResult ofThrown(
      ClaimInfo info, String input, Throwable thrown, long number, String replay) {
    Counterexample failure =
        new Counterexample(input, Evidence.Violation.of(thrown, 0), number, replay);
    return new ClaimResult(info, Verdict.INCONCLUSIVE, 0, 0, List.of(), List.of(), failure, "");
  }

  /** Returns the tightness of the tightest rule, which says nothing of the others. */
  public OptionalDouble tightness() {
    return tightest(rules);
  }

  private static OptionalDouble tightest(List<Rule> rules) {
    return rules.stream().flatMapToDouble(rule -> rule.tightness().stream()).max();
  }

  public int mutantsCaught() {
    return (int) mutants.stream().filter(MutantResult::caught).count();
  }

  /** Whether nothing is amiss: the verdict is the expected one, and no mutant got away. */
  public boolean asExpected() {
    return verdict == Verdict.NOT_RUN
        || (verdict == info.expect() && mutantsCaught() == mutants.size());
  }

  /** Returns what a verdict of "holds" does not show: a lack of mutants, and each loose rule. */
  public List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    if (verdict != Verdict.HOLDS) {
      return caveats;
    }
    if (mutants.isEmpty()) {
      caveats.add("no mutants were tried, so nothing shows that this check can fail");
    }
    for (Rule rule : rules) {
      double reached = rule.tightness().orElse(1);
      if (reached < LOOSE) {
        caveats.add(
            "loose: '"
                + rule.rule()
                + "' would pass with "
                + (reached > 0
                    ? String.format(Locale.ROOT, "its bound divided by %.3g", 1 / reached)
                    : "a bound of 0"));
      }
    }
    return caveats;
  }

  ClaimResult requireAsExpected() {
    Counterexample found = counterexample;
    if (!asExpected()) {
      throw new AssertionError(toString(), found == null ? null : found.violation().thrown());
    }
    if (!caveats().isEmpty()) {
      System.getLogger(Claim.class.getName())
          .log(System.Logger.Level.WARNING, info.id() + ": " + String.join("; ", caveats()));
    }
    return this;
  }

  /** Returns the verdict, and then the counterexample, the mutants that got away and the note. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner("\n").add(info.id() + ": " + verdict);
    if (counterexample != null) {
      text.add(counterexample.toString());
    }
    for (MutantResult mutant : mutants) {
      if (!mutant.caught()) {
        text.add("mutant not caught: " + mutant.name());
      }
    }
    return note.isEmpty() ? text.toString() : text.add(note).toString();
  }
}
