package dev.tailbound.catalogue.internal.pathwise;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.tailbound.catalogue.internal.shared.PathMonitor;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.reference.Mistake;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** The pathwise claims under jqwik's own engine, and as monitors of a run on the scalar kernel. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class PathwiseTest {
  private static final List<Verdict> ALL_HOLD = Collections.nCopies(4, Verdict.HOLDS);

  @Provide
  Arbitrary<PathCase> paths() {
    return PathCase.arbitrary();
  }

  @Provide
  Arbitrary<Landscape> landscapes() {
    return Landscape.arbitrary();
  }

  @Provide
  Arbitrary<FedCase> fed() {
    return Arbitraries.oneOf(
        SparseStep.claim().inputs(), ExtremeStep.claim().inputs(), SgdRule.claim().inputs());
  }

  private static List<Verdict> monitored(RecordedPath path, boolean everyStep) {
    PathMonitor monitor =
        new PathMonitor(path.expected().reference(), path.expected().rounding(), path.objective());
    path.steps().stream().filter(step -> everyStep || step.t() % 4 != 3).forEach(monitor);
    return monitor.results().stream().map(ClaimResult::verdict).toList();
  }

  @Property(tries = 150)
  void everyStretchOfAShippedRunObeysThem(
      @ForAll("paths") PathCase input, @ForAll boolean everyStep) {
    assertEquals(ALL_HOLD, monitored(input.shipped(Kernel.scalar()), everyStep));
  }

  /** Otherwise a mutant could be caught for something other than its mistake. */
  @Property(tries = 150)
  void soDoesTheReferenceWithoutAMistake(@ForAll("paths") PathCase input) {
    assertEquals(ALL_HOLD, monitored(input.plain(right -> right), true));
  }

  @Property(tries = 150)
  void theReferenceFollowsItsOwnLinesInEveryEntry(@ForAll("fed") FedCase input) {
    Evidence evidence = new Evidence();
    Mistake none = new Mistake("", "none", right -> right);
    input.examine(input.reference(), none, Rounding.of(input.precision()), evidence);
    assertNull(evidence.violation());
  }

  @Property
  void taylorRemaindersAreBounded(@ForAll("landscapes") Landscape input) {
    QuadraticRemainder.claim().assertHoldsAt(input);
    CubicRemainder.claim().assertHoldsAt(input);
    GradientRemainder.claim().assertHoldsAt(input);
  }

  @Test
  void aMonitorBlamesAMissingClipOnTheClipAndNotOnTheStep() {
    PathCase steep =
        PathCase.exact(
            Landscape.line(new Cubic(5, 1, 0), 0, 0),
            false,
            GeneratedSettings.constant(0.1, 0.5, 1),
            3);
    assertEquals(
        List.of(Verdict.REFUTED, Verdict.HOLDS, Verdict.HOLDS),
        monitored(steep.plain(Mistake.NO_CLIP::in), true).subList(0, 3));
  }
}
