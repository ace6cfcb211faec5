package dev.tailbound.catalogue.internal.formal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TheoremNamesTest {
  @Test
  void everyClaimNamesAPinnedTheorem() throws IOException {
    List<String> theorems =
        CoqSources.find("Statements.v", "^Theorem (\\w+)").stream()
            .map(match -> match.group(1))
            .toList();
    List<String> testedOnly = new ArrayList<>();
    for (Claim claim : Catalogue.claims()) {
      ClaimInfo info = claim.info();
      if (info.formal() == null) {
        testedOnly.add(info.id());
      } else {
        assertTrue(
            theorems.contains(info.formal().theorem()), info.id() + " names " + info.formal());
      }
    }
    // Of the sources' numbered results, only these lack one: their witnesses are runs of 6e7 steps.
    assertEquals(
        List.of("theorem-3:printed", "theorem-6:printed"),
        testedOnly.stream()
            .filter(id -> id.matches("(lemma|theorem|corollary|proposition)-.*"))
            .toList());
  }
}
