package dev.tailbound.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimResult;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the catalogue says of its own checks is true. */
class DescriptionsTest {
  private static final CheckOptions OPTIONS = CheckOptions.of(Kernel.scalar(), 1);

  /** The false-alarm budget of 1e-6, over the level 2e-8 of one verdict. */
  private static final int SAMPLED_VERDICTS = 50;

  private static Claim claim(String id) {
    return Catalogue.claims().stream()
        .filter(c -> c.info().id().equals(id))
        .findAny()
        .orElseThrow();
  }

  @Test
  void idsAreDistinct() {
    List<String> ids = Catalogue.claims().stream().map(claim -> claim.info().id()).toList();
    assertEquals(ids, ids.stream().distinct().toList());
  }

  @ParameterizedTest
  @ValueSource(strings = {"theorem-2", "theorem-5", "corollary-4", "corollary-7"})
  void aTheoremThatRunsNoOptimiserSaysSo(String id) {
    ClaimResult result = claim(id).check(OPTIONS);
    assertEquals(Set.of(CheckedBy.FORMULA), result.info().checkedBy());
    assertEquals(OptionalDouble.empty(), result.tightness());
    assertTrue(result.note().contains("not run without --thorough"), result.note());
  }

  @Test
  void theWrongSignOfStabilityHasNoTightness() {
    assertEquals(OptionalDouble.empty(), claim("stability:printed").check(OPTIONS).tightness());
  }

  /**
   * The bounds of one plan fail together, on one event of probability δ, so a set of runs risks one
   * false alarm however many it is judged by. One trial of each is enough to list them.
   */
  @Test
  void evenAThoroughCheckKeepsToTheFalseAlarmBudget() {
    Set<String> samples = new HashSet<>();
    for (Claim claim : Catalogue.claims()) {
      if (claim.info().checkedBy().contains(CheckedBy.MONTE_CARLO)) {
        // With the paper's constants, a thorough check adds one path and samples nothing.
        CheckOptions options = claim.info().id().contains(":") ? OPTIONS.inFull() : OPTIONS;
        String theorems =
            claim
                .info()
                .id()
                .replaceFirst("^(theorem|corollary)-[234]", "first")
                .replaceFirst("^(theorem|corollary)-[567]", "second");
        claim
            .check(options.replaying(1))
            .note()
            .lines()
            .filter(line -> line.contains(" failures in "))
            .forEach(
                line ->
                    samples.add(theorems + " " + line.replaceFirst(", [^,:]*: quantile .*", "")));
      }
    }
    assertTrue(!samples.isEmpty() && samples.size() <= SAMPLED_VERDICTS, samples.toString());
  }
}
