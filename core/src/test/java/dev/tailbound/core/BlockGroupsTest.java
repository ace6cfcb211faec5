package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlockGroupsTest {
  private static final Space<double[]> SPACE = Space.doubles();
  private static final Schedule ONE = Schedule.constant(1);
  private static final Algorithm<double[]> SGD = Sgd.withMomentum(SPACE, ONE, 0);
  private static final int[] TWO_ENTRIES = {1, 1};
  private static final int[] ONE_EACH = {0, 1};

  @Test
  void eachMethodSeesItsOwnBlocksAsOnePoint() {
    Algorithm<double[]> nigt = Nigt.of(Norm.euclidean(SPACE), Settings.ofBeta(ONE, 0.5, 1));
    Algorithm<double[]> adam = Adam.of(SPACE, ONE);
    Run<double[]> whole =
        BlockGroups.of(new int[] {1, 2, 1}, new int[] {1, 0, 1}, List.of(adam, nigt))
            .start(new double[] {1, 2, 3, 4});
    Run<double[]> ends = nigt.start(new double[] {1, 4});
    Run<double[]> middle = adam.start(new double[] {2, 3});
    Random random = new Random(1);
    for (int t = 0; t < 5; t++) {
      double[] g = Spaces.gaussian(SPACE, 4, 1, random);
      whole.step(g);
      ends.step(new double[] {g[0], g[3]});
      middle.step(new double[] {g[1], g[2]});
      assertArrayEquals(joined(ends.query(), middle.query()), whole.query());
      assertArrayEquals(joined(ends.iterate(), middle.iterate()), whole.iterate());
    }
  }

  private static double[] joined(double[] ends, double[] middle) {
    return new double[] {ends[0], middle[0], middle[1], ends[1]};
  }

  @Test
  void theClipMeasuresAllGroupsTogetherAndLeavesTheCallersArray() {
    Run<double[]> run =
        BlockGroups.of(TWO_ENTRIES, ONE_EACH, List.of(SGD, SGD)).withClip(2.5).start(new double[2]);
    double[] g = {3, 4};
    run.step(g);
    assertArrayEquals(new double[] {-1.5, -2}, run.iterate());
    assertArrayEquals(new double[] {3, 4}, g);
    assertEquals(List.of(5.0, 0.5), List.of(run.gradientNorm(), run.clipFactor()));
  }

  @Test
  void aBadRateInTheLastGroupMovesNoGroup() {
    Algorithm<double[]> broken = Adam.of(SPACE, t -> Double.NaN);
    Run<double[]> run =
        BlockGroups.of(TWO_ENTRIES, ONE_EACH, List.of(SGD, broken)).start(new double[2]);
    for (int attempt = 0; attempt < 2; attempt++) {
      assertRefused(
          IllegalStateException.class, "NaN for step 1", () -> run.step(new double[] {1, 1}));
    }
    assertArrayEquals(new double[2], run.iterate());
  }

  @Test
  void aRunThatOnlySomeGroupsSteppedNeitherGoesOnNorSaves(@TempDir Path folder) {
    Algorithm<double[]> bounded =
        Conversion.anytime(Learner.coinBetting(Domain.whole(SPACE), 1, 1), Weights.uniform());
    Run<double[]> run =
        BlockGroups.of(TWO_ENTRIES, ONE_EACH, List.of(SGD, bounded)).start(new double[2]);
    assertRefused("", () -> run.step(new double[] {1, 2}));
    String cause = "only some groups took step 1";
    assertRefused(IllegalStateException.class, cause, () -> run.step(new double[2]));
    assertRefused(IllegalStateException.class, cause, () -> run.save(folder.resolve("run")));
  }

  @Test
  void aGroupWhoseDomainLacksTheOriginResumes(@TempDir Path folder) throws IOException {
    Domain<double[]> box = Domain.box(SPACE, new double[] {1}, new double[] {2});
    Algorithm<double[]> boxed = Conversion.anytime(Learner.adaGradNorm(box), Weights.uniform());
    Algorithm<double[]> groups = BlockGroups.of(TWO_ENTRIES, ONE_EACH, List.of(SGD, boxed));
    Run<double[]> run = groups.start(new double[] {0, 1.5});
    run.step(new double[] {1, 1});
    run.save(folder.resolve("run"));
    assertArrayEquals(run.query(), groups.resume(folder.resolve("run")).query());
  }

  @Test
  void badGroupsAreRefused() {
    List<Algorithm<double[]>> two = List.of(SGD, SGD);
    assertRefused(
        "there are 2 blocks, but methods are given for 1",
        () -> BlockGroups.of(TWO_ENTRIES, new int[1], two));
    assertRefused(
        "block 1 goes to method 2", () -> BlockGroups.of(TWO_ENTRIES, new int[] {0, 2}, two));
    assertRefused("method 1 has no block", () -> BlockGroups.of(TWO_ENTRIES, new int[2], two));
    BlockGroups<double[]> groups = BlockGroups.of(TWO_ENTRIES, ONE_EACH, two);
    assertRefused("tau", () -> groups.withClip(0));
    assertRefused("hold 2 entries, but the point has length 3", () -> groups.start(new double[3]));
    assertRefused("NaN at index 1", () -> groups.start(new double[] {0, Double.NaN}));
  }
}
