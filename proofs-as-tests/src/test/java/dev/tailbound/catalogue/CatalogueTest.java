package dev.tailbound.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimResult;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CatalogueTest {
  @TestFactory
  Stream<DynamicTest> everyClaimIsAsExpectedAndCatchesItsMutants() {
    List<Claim> quick = Catalogue.claims().stream().filter(claim -> !claim.info().slow()).toList();
    CheckOptions options = CheckOptions.of(Kernel.simd(), Long.getLong("tailbound.seed", 1));
    return Catalogue.checkAll(quick, options, done -> {}).stream()
        .map(result -> dynamicTest(result.info().id(), () -> assertAsExpected(result)));
  }

  private static void assertAsExpected(ClaimResult result) {
    assertEquals(result.info().expect(), result.verdict(), result::toString);
    assertFalse(result.mutants().isEmpty(), "a claim needs mutants");
    assertTrue(result.asExpected(), result.mutants()::toString);
  }

  @Test
  void idsAreDistinct() {
    List<String> ids = Catalogue.claims().stream().map(claim -> claim.info().id()).toList();
    assertEquals(ids, ids.stream().distinct().toList());
  }

  @Test
  void aStarMatchesEveryEnding() {
    assertEquals(3, Catalogue.matching(List.of("proposition-*", "proposition-15")).size());
    assertEquals(1, Catalogue.matching(List.of("lemma-1")).size());
    assertThrows(IllegalArgumentException.class, () -> Catalogue.matching(List.of("proposition-")));
  }
}
