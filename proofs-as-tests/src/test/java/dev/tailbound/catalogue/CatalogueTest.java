package dev.tailbound.catalogue;

import static dev.tailbound.proofs.CheckedBy.MONTE_CARLO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** One test for each claim that {@code check} runs. Mutation testing takes these and no others. */
class CatalogueTest {
  @TestFactory
  Stream<DynamicTest> shortClaims() {
    return tests(false);
  }

  @Tag("sampled")
  @TestFactory
  Stream<DynamicTest> sampledClaims() {
    return tests(true);
  }

  private static Stream<DynamicTest> tests(boolean sampled) {
    return Catalogue.claims().stream()
        .filter(claim -> !claim.info().slow())
        .filter(claim -> claim.info().checkedBy().contains(MONTE_CARLO) == sampled)
        .map(claim -> dynamicTest(claim.info().id(), () -> assertAsExpected(claim)));
  }

  private static void assertAsExpected(Claim claim) {
    ClaimResult result = claim.check(CheckOptions.fromSystemProperties(claim.info().id()));
    assertTrue(result.asExpected(), result::toString);
    assertEquals(claim.info().expect(), result.verdict());
    assertFalse(result.mutants().isEmpty(), "a claim needs mutants");
    assertFalse(result.rules().isEmpty(), "a claim needs rules");
    for (ClaimResult.Rule rule : result.rules()) {
      assertTrue(rule.applicable() > 0, rule::toString);
    }
  }
}
