package dev.tailbound.catalogue.internal.pathwise;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.catalogue.internal.shared.PathMonitor;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/**
 * The pathwise claims under jqwik's own engine, on the kernel that the catalogue's test leaves out.
 */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class PathwiseTest {
  @Provide
  Arbitrary<PathCase> paths() {
    return PathCase.arbitrary();
  }

  @Provide
  Arbitrary<Landscape> landscapes() {
    return Landscape.arbitrary();
  }

  @Provide
  Arbitrary<SmoothNorm.Input> pairs() {
    return new SmoothNorm().inputs();
  }

  private static <I> void assertHolds(PropertyClaim<I> claim, I input) {
    Evidence evidence = new Evidence();
    claim.examine(input, Kernel.scalar(), evidence);
    assertEquals(null, evidence.violation(), claim.info().id());
  }

  private static void assertAllHold(PathCase input, List<Transition> path, boolean everyStep) {
    PathMonitor monitor = new PathMonitor(path.get(0).update, input.landscape().objective());
    path.stream().filter(step -> everyStep || step.t % 4 != 3).forEach(monitor::examine);
    assertEquals(4, monitor.results().size());
    for (ClaimResult result : monitor.results()) {
      assertEquals(Verdict.HOLDS, result.verdict(), result::toString);
    }
  }

  @Property(tries = 150)
  void everyStretchOfAShippedRunObeysThem(
      @ForAll("paths") PathCase input, @ForAll boolean everyStep) {
    assertAllHold(input, input.shipped(Kernel.scalar()), everyStep);
  }

  /** Otherwise a mutant could be caught for something other than its fault. */
  @Property(tries = 150)
  void soDoesThePlainOptimiserWithoutAFault(@ForAll("paths") PathCase input) {
    assertAllHold(input, input.plain(PathFault.NONE), true);
  }

  @Property
  void taylorRemaindersAreBounded(@ForAll("landscapes") Landscape input) {
    assertHolds(new QuadraticRemainder(), input);
    assertHolds(new CubicRemainder(), input);
    assertHolds(new GradientRemainder(), input);
  }

  @Property
  void dualNormsAreSmooth(@ForAll("pairs") SmoothNorm.Input input) {
    assertHolds(new SmoothNorm(), input);
  }

  @Test
  void everyFaultIsAMutantOfSomeClaim() {
    List<String> names = new ArrayList<>();
    for (PathClaim claim : List.of(new ClipRule(), new StepRule(), new MomentumDrift())) {
      claim.mutants().forEach(mutant -> names.add(mutant.name()));
    }
    assertEquals(
        10,
        Arrays.stream(PathFault.values())
            .filter(fault -> names.contains(fault.toString()))
            .count());
  }

  @Test
  void theDriftBoundIsAttainedByBothAlgorithms() {
    MomentumDrift claim = new MomentumDrift();
    for (PathCase input : claim.equalityCases()) {
      Evidence evidence = new Evidence();
      claim.examine(input, Kernel.scalar(), evidence);
      assertEquals(1, evidence.tightness().getAsDouble(), 1e-6);
    }
  }

  @Test
  void aMonitorRefutesAFaultyRun() {
    PathCase input = new ClipRule().equalityCases().get(0);
    List<Transition> path = input.plain(PathFault.NO_CLIP);
    PathMonitor monitor = new PathMonitor(path.get(0).update, null);
    path.forEach(monitor::examine);
    assertEquals(
        List.of(Verdict.REFUTED, Verdict.HOLDS),
        monitor.results().stream().map(ClaimResult::verdict).toList());
  }
}
