package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import java.util.List;
import java.util.OptionalInt;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PropertyClaimTest {
  private static final CheckOptions OPTIONS = CheckOptions.of(Kernel.scalar(), 1);

  /** That every n from the premise up to 1,000 is at most the limit. */
  private static class AtMost extends PropertyClaim<Integer> {
    private final int limit;
    private final int premise;

    AtMost(int limit, int premise) {
      this.limit = limit;
      this.premise = premise;
    }

    @Override
    public ClaimInfo info() {
      return ClaimInfo.holds("toy", "n is small");
    }

    @Override
    public void examine(Integer n, Kernel kernel, Evidence evidence) {
      if (n >= premise) {
        evidence.atMost("n ≤ limit", n, limit, 0);
      }
    }

    @Override
    public Arbitrary<Integer> inputs() {
      return Reals.integers(0, 1000).withoutEdgeCases();
    }

    @Override
    public List<Integer> equalityCases() {
      return List.of();
    }

    @Override
    public List<Mutant<Integer>> mutants() {
      return List.of(new Mutant<>("half the limit", new AtMost(limit / 2, premise)));
    }

    @Override
    protected double requiredTightness() {
      return 0.4;
    }
  }

  @Test
  void aFailureIsShrunkAndReplaysAlone() {
    AtMost claim = new AtMost(980, 0);
    ClaimResult result = claim.check(OPTIONS);
    assertEquals(Verdict.REFUTED, result.verdict());
    assertFalse(result.asExpected());
    assertEquals("981", result.counterexample().input());
    assertEquals(
        "./tailbound check toy --seed 1 --case " + result.cases() + " --kernel scalar",
        result.counterexample().replay());

    ClaimResult replayed =
        claim.check(
            new CheckOptions(
                Kernel.scalar(),
                1,
                OptionalInt.empty(),
                OptionalInt.of((int) result.cases()),
                false));
    assertEquals(1, replayed.cases());
    assertEquals(result.counterexample(), replayed.counterexample());
  }

  @Test
  void onlyAClaimThatWasPutAtRiskPasses() {
    assertTrue(new AtMost(1000, 0).check(OPTIONS).asExpected());
    assertEquals(Verdict.VACUOUS, new AtMost(1000, 999).check(OPTIONS).verdict());
    assertEquals(Verdict.INCONCLUSIVE, new AtMost(3000, 0).check(OPTIONS).verdict());

    ClaimResult toothless = new AtMost(2000, 0).check(OPTIONS);
    assertEquals(Verdict.HOLDS, toothless.verdict());
    assertEquals(0, toothless.mutantsCaught());
    assertFalse(toothless.asExpected());
  }

  @ParameterizedTest
  @CsvSource({"NaN, 1, 0", "0, NaN, 0", "0, 1, NaN", "0, 1, Infinity"})
  void aComparisonThatMeansNothingFails(double left, double right, double allowance) {
    Evidence evidence = new Evidence();
    evidence.atMost("rule", left, right, allowance);
    assertTrue(evidence.violated());
  }

  @Test
  void roundingIsNotTightness() {
    Evidence evidence = new Evidence();
    evidence.atMost("resolved", 1, 2, 1e-9);
    evidence.atMost("lost in rounding", 2e-16, 1e-16, 1e-15);
    assertFalse(evidence.violated());
    assertEquals(0.5, evidence.tightness().getAsDouble());
  }
}
