package dev.tailbound.proofs;

import static dev.tailbound.proofs.Messages.assertFails;
import static dev.tailbound.proofs.Messages.assertMentions;
import static dev.tailbound.proofs.Messages.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyClaimTest {
  private static final CheckOptions OPTIONS = CheckOptions.of(Kernel.scalar(), 1);
  private static final String RULE = "n ≤ limit";
  private static final Arbitrary<Integer> NUMBERS = Reals.integers(0, 1000).withoutEdgeCases();

  /** That every n from the premise up to 1,000 is at most the limit. */
  private static PropertyClaim<Integer> atMost(int limit, int premise) {
    return Claim.forAll(
        "toy",
        NUMBERS,
        (n, evidence) -> {
          if (n >= premise) {
            evidence.atMost(RULE, n, limit);
          }
        });
  }

  @AfterEach
  void forgetTheReplay() {
    System.clearProperty("tailbound.case");
  }

  @Test
  void aFailureIsShrunkAndReplaysAlone() {
    Claim claim = atMost(980, 0);
    ClaimResult result = claim.check(OPTIONS);
    assertEquals(Verdict.REFUTED, result.verdict());
    assertFalse(result.asExpected());
    assertEquals("981", result.counterexample().input());
    assertEquals(
        "-Dtailbound.seed=1 -Dtailbound.case=toy:" + result.cases(),
        result.counterexample().replay());

    ClaimResult replayed = claim.check(OPTIONS.replaying((int) result.cases()));
    assertEquals(1, replayed.cases());
    assertEquals(result.counterexample(), replayed.counterexample());
  }

  @Test
  void thePrintedFlagReplaysOneCaseOfOneClaim() {
    String message = assertFails(atMost(980, 0)::assertHolds, RULE, "input:  981").getMessage();
    System.setProperty("tailbound.case", message.substring(message.lastIndexOf("toy:")));
    assertEquals(message, assertFails(atMost(980, 0)::assertHolds).getMessage());
    assertEquals(1, atMost(1000, 0).assertHolds().cases());
    assertEquals(
        1000,
        Claim.forAll("other", NUMBERS, (n, e) -> e.equal("n = n", n, n)).assertHolds().cases());
    System.setProperty("tailbound.case", "toy");
    assertRefused(atMost(980, 0)::assertHolds, "must be ID:N");
  }

  @Test
  void onlyAClaimThatWasPutAtRiskPasses() {
    assertTrue(atMost(1000, 0).tightAt(1000).understated(RULE, 0.999).check(OPTIONS).asExpected());
    assertEquals(Verdict.VACUOUS, atMost(1000, 999).check(OPTIONS).verdict());
    assertEquals(Verdict.INCONCLUSIVE, atMost(1002, 0).tightAt(1000).check(OPTIONS).verdict());

    Claim toothless = atMost(2000, 0).understated(RULE, 0.5);
    assertEquals(Verdict.HOLDS, toothless.check(OPTIONS).verdict());
    assertFails(toothless::assertHolds, "mutant not caught: 50% of the bound");
    assertFails(atMost(1000, 0).understated("a misspelt rule", 0.5)::assertHolds, "not caught");
  }

  @Test
  void aPassSaysWhatItDoesNotShow() {
    assertMentions(atMost(1000, 0).check(OPTIONS).caveats(), "no mutants");
    assertMentions(
        atMost(4000, 0).including(List.of(1000)).check(OPTIONS).caveats(), "divided by 4.00");
    assertEquals(List.of(), atMost(1000, 0).understated(RULE, 0.9).check(OPTIONS).caveats());
  }

  @Test
  void eachRuleIsReportedApart() {
    ClaimResult result =
        Claim.forAll(
                "three",
                NUMBERS,
                (n, evidence) -> {
                  evidence.atMost("trivial", 1, 1);
                  evidence.equal("identity", n + n, 2 * n);
                  if (n == 1001) {
                    evidence.atMost("loose", 1, 8);
                  }
                })
            .including(List.of(1001))
            .cases(10)
            .check(OPTIONS);
    assertEquals(
        List.of(
            new ClaimResult.Rule("trivial", 10, OptionalDouble.of(1)),
            new ClaimResult.Rule("identity", 10, OptionalDouble.empty()),
            new ClaimResult.Rule("loose", 1, OptionalDouble.of(0.125))),
        result.rules());
    assertEquals(OptionalDouble.of(1), result.tightness());
  }

  @Test
  void aCheckThatThrowsIsShrunkAndRefutesNothing() {
    Claim claim =
        Claim.forAll("thrower", NUMBERS, (n, e) -> e.atMost(RULE, Objects.checkIndex(n, 500), 500));
    assertEquals(Verdict.INCONCLUSIVE, claim.check(OPTIONS).verdict());
    AssertionError failure =
        assertFails(claim::assertHolds, "threw", "input:  500", "-Dtailbound.case=thrower:");
    assertInstanceOf(IndexOutOfBoundsException.class, failure.getCause());
  }

  @Test
  void aNaNIsReportedWithItsInput() {
    Claim claim = Claim.forAll("root", NUMBERS, (n, e) -> e.atMost(RULE, Math.sqrt(499 - n), 30));
    assertFails(
        claim::assertHolds, "NaN cannot be compared", "input:  500", "-Dtailbound.case=root:");
  }

  @Test
  void aGeneratorThatThrowsIsReportedWithItsCase() {
    Arbitrary<Integer> broken = NUMBERS.map(n -> Integer.parseInt("x" + n));
    assertFails(
        Claim.forAll("made", broken, (n, e) -> e.equal("n = n", n, n))::assertHolds,
        "NumberFormatException",
        "-Dtailbound.case=made:1");
  }

  @Test
  void aMutantThatThrowsIsNotCaught() {
    assertFails(
        atMost(1000, 0).mutant("crash", (n, e) -> e.atMost(RULE, Objects.checkIndex(n, 0), 1))
            ::assertHolds,
        "mutant not caught: crash",
        "threw");
  }

  @Provide
  Arbitrary<Integer> inputs() {
    return atMost(1000, 0).inputs();
  }

  @Property(tries = 20)
  void runsInsideAProperty(@ForAll("inputs") int n) {
    atMost(n, 0).assertHoldsAt(n);
    assertFails(() -> atMost(n - 1, 0).assertHoldsAt(n), RULE, "input:  " + n);
    assertEquals(5, atMost(1000, 0).cases(5).assertHolds().cases());
  }

  @Test
  void aConjunctionHasTheWorseVerdictAndLeavesOutWhatIsSlow() {
    assertEquals(Verdict.REFUTED, atMost(1000, 0).and(atMost(900, 0)).check(OPTIONS).verdict());
    ClaimInfo slow = ClaimInfo.holds("slow", "n ≤ 900").thoroughOnly();
    Claim both = atMost(1000, 0).and(Claim.forAll(slow, NUMBERS, (n, e) -> e.atMost(RULE, n, 900)));
    assertMentions(both.check(OPTIONS), "toy: holds", "not run without --thorough: n ≤ 900");
    assertEquals(Verdict.REFUTED, both.check(OPTIONS.inFull()).verdict());
  }

  @ParameterizedTest
  @CsvSource({"1, 3, REFUTED, true", "1, 1, REFUTED, false", "3, 3, INCONCLUSIVE, false"})
  void aRefutationNeedsItsWitnessAndAClearedControl(
      double printed, double corrected, Verdict verdict, boolean asExpected) {
    Evidence wrong = new Evidence();
    Evidence right = new Evidence();
    wrong.atMost(RULE, 2, printed);
    right.atMost(RULE, 2, corrected);
    ClaimResult result =
        Claim.refutedBy(
                ClaimInfo.refuted("slip", ""),
                kernel -> List.of(new Claim.Witness("2", wrong, "the correction", right)))
            .check(OPTIONS);
    assertEquals(verdict, result.verdict());
    assertEquals(asExpected, result.asExpected());
  }

  @ParameterizedTest
  @CsvSource({"NaN, 1, 0", "0, NaN, 0", "0, 1, NaN", "0, 1, Infinity", "Infinity, Infinity, 0"})
  void aComparisonThatMeansNothingFails(double left, double right, double allowance) {
    Evidence evidence = new Evidence();
    evidence.atMost("rule", left, right, allowance);
    assertTrue(evidence.violated());
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-200, 1, 1e200})
  void theUsualAllowanceScalesWithTheTerms(double scale) {
    Evidence evidence = new Evidence();
    evidence.atMost("an ulp", Math.nextUp(scale), scale);
    assertFalse(evidence.violated());
    evidence.atMost("twelve digits", scale * (1 + 1e-12), scale);
    assertTrue(evidence.violated());
  }

  @Test
  void roundingIsNotTightness() {
    Evidence evidence = new Evidence();
    evidence.atMost("resolved", 1, 2, 1e-9);
    evidence.atMost("lost in rounding", 2e-16, 1e-16, 1e-15);
    assertFalse(evidence.violated());
    assertEquals(0.5, evidence.ofOneRun(ClaimInfo.holds("toy", ""), 1).tightness().getAsDouble());
  }
}
