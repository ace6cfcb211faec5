package dev.tailbound.proofs.internal.claim;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.claim.ClaimResult.Counterexample;
import dev.tailbound.proofs.internal.claim.ClaimResult.MutantResult;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitrary;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A statement about every input of some kind. It is checked on its equality cases and on generated
 * inputs, and a failing input is shrunk.
 *
 * @param <I> an input, whose {@code toString} shows all of it
 */
public abstract class PropertyClaim<I extends @NonNull Object> implements Claim, Examination<I> {
  /** With the premise rarer than one case in this many, the verdict is vacuous. */
  private static final int RAREST_PREMISE = 20;

  /** A violation of this many allowances cannot be mistaken for rounding. */
  private static final double PLAINLY_WRONG = 1e9;

  /** Builds valid inputs. It must keep no state between them. */
  public abstract Arbitrary<I> inputs();

  /** Returns inputs at or near equality. They are the first cases, for mutants too. */
  public abstract List<I> equalityCases();

  public abstract List<Mutant<I>> mutants();

  /** Returns the tightness below which the check is inconclusive, or 0 to require none. */
  protected double requiredTightness() {
    return 0;
  }

  protected int defaultCases() {
    return 1000;
  }

  @Override
  public final ClaimResult check(CheckOptions options) {
    return Cases.<ClaimResult>session(() -> checkInSession(options));
  }

  private ClaimResult checkInSession(CheckOptions options) {
    List<I> fixed = equalityCases();
    Cases<I> cases =
        new Cases<>(fixed, inputs(), Seeds.derive(options.seed(), info().id().hashCode()));
    boolean replay = options.onlyCase().isPresent();
    int first = options.onlyCase().orElse(1);
    int count = replay ? 1 : Math.max(fixed.size(), options.cases().orElse(defaultCases()));

    int done = 0;
    int applicable = 0;
    double tightness = Double.NEGATIVE_INFINITY;
    Counterexample counterexample = null;
    while (done < count && counterexample == null) {
      int number = first + done++;
      Evidence evidence = evidence(this, cases.get(number), options.kernel());
      applicable += evidence.applicable() ? 1 : 0;
      tightness = Math.max(tightness, evidence.tightness().orElse(tightness));
      if (evidence.violated()) {
        counterexample = shrunk(cases, number, options);
      }
    }

    Verdict verdict = Verdict.HOLDS;
    String note = "";
    if (counterexample != null) {
      verdict = Verdict.REFUTED;
    } else if ((long) applicable * RAREST_PREMISE < done) {
      verdict = Verdict.VACUOUS;
      note = "the premise held in only " + applicable + " cases";
    } else if (!replay && requiredTightness() > 0 && tightness < requiredTightness()) {
      verdict = Verdict.INCONCLUSIVE;
      note = "no case reached the tightness " + requiredTightness();
    }
    return new ClaimResult(
        info(),
        verdict,
        done,
        applicable,
        tightness > Double.NEGATIVE_INFINITY
            ? OptionalDouble.of(tightness)
            : OptionalDouble.empty(),
        replay ? List.<MutantResult>of() : hunt(cases, Math.max(count, defaultCases()), options),
        counterexample,
        note);
  }

  private Counterexample shrunk(Cases<I> cases, int number, CheckOptions options) {
    Kernel kernel = options.kernel();
    // Shrunk without this floor, every failure would end up looking like a rounding error.
    double floor = Math.min(PLAINLY_WRONG, evidence(this, cases.get(number), kernel).severity());
    I simplest = cases.shrink(number, input -> evidence(this, input, kernel).severity() >= floor);
    Evidence.Violation violation = evidence(this, simplest, kernel).violation();
    if (violation == null) {
      throw new IllegalStateException(info().id() + " gave two answers for " + simplest);
    }
    return new Counterexample(
        simplest.toString(), violation, options.replayCommand(info().id(), number));
  }

  private List<MutantResult> hunt(Cases<I> cases, int count, CheckOptions options) {
    List<MutantResult> results = new ArrayList<>();
    for (Mutant<I> mutant : mutants()) {
      boolean caught = false;
      for (int tried = 0; tried < count && !caught; tried++) {
        caught = evidence(mutant.examination(), cases.get(tried + 1), options.kernel()).violated();
      }
      results.add(new MutantResult(mutant.name(), caught));
    }
    return results;
  }

  private Evidence evidence(Examination<I> examination, I input, Kernel kernel) {
    Evidence evidence = new Evidence();
    examination.examine(input, kernel, evidence);
    return evidence;
  }
}
