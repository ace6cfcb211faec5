package dev.tailbound.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One test for each claim that {@code check} runs. Mutation testing takes these and no others. */
class CatalogueTest {
  /** Set by the profile claims-mutation. The harness then tries no mutants and samples no runs. */
  private static final boolean VERDICTS_ONLY =
      Boolean.getBoolean("tailbound.internal.verdictsOnly");

  @TestFactory
  Stream<DynamicTest> claims() {
    return Catalogue.claims().stream()
        .filter(claim -> !claim.info().slow())
        .map(claim -> dynamicTest(claim.info().id(), () -> assertAsExpected(claim)));
  }

  private static void assertAsExpected(Claim claim) {
    ClaimResult result = claim.check(CheckOptions.fromSystemProperties(claim.info().id()));
    assertTrue(result.asExpected(), result::toString);
    if (!VERDICTS_ONLY) {
      assertEquals(claim.info().expect(), result.verdict());
      assertFalse(result.mutants().isEmpty(), "a claim needs mutants");
      assertFalse(result.rules().isEmpty(), "a claim needs rules");
    }
    for (ClaimResult.Rule rule : result.rules()) {
      assertTrue(rule.applicable() > 0, rule::toString);
    }
  }
}
