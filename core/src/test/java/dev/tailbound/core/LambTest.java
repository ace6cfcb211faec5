package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LambTest {
  private static final Path RESOURCES = Path.of("src/test/resources");
  private static final Schedule TENTH = Schedule.constant(0.1);
  private static final Space<double[]> DOUBLES = Space.doubles(Kernel.scalar());

  @TempDir Path folder;

  /** lamb/reference.py states the same problem, and wrote the file. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void followsOptax(Space<V> space) throws IOException {
    int[] blocks = {3, 2, 1, 1};
    V start = space.of(1, -2, 0.5, 0, 0, 30, 0.25);
    Lamb<V> decaying =
        Lamb.of(space, Schedule.constant(0.05).warmUp(4), blocks, 0.8, 0.95, 1e-3)
            .withWeightDecay(0.1);
    Map<String, Run<V>> runs =
        Map.of(
            "defaults", Lamb.of(space, TENTH, blocks).start(start), "decay", decaying.start(start));
    List<String> lines = Files.readAllLines(RESOURCES.resolve("lamb/optax.csv"));
    for (String line : lines.subList(1, lines.size())) {
      String[] cells = line.split(",", -1);
      Run<V> run = runs.get(cells[0]);
      int t = Integer.parseInt(cells[1]);
      V g = space.zeros(7);
      for (int i = 0; i < 6; i++) {
        space.set(g, i, (i + 1) * space.get(run.query(), i) + Math.sin(t * (i + 1.0)));
      }
      run.step(g);
      for (int i = 0; i < 7; i++) {
        double expected = Double.parseDouble(cells[2 + i]);
        // A step rounds about 16 times on the way to an entry, at the scale of its block.
        double allowed = 16 * t * space.unitRoundoff() * Math.max(1, Math.abs(expected));
        assertEquals(expected, space.get(run.iterate(), i), allowed, line);
      }
    }
    runs.values().forEach(run -> assertEquals(20, run.steps()));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void eachBlockMovesByItsOwnLengthAtAnyScale(Space<V> space) {
    double huge = Spaces.isFloat(space) ? 1e30 : 1e250;
    V start = space.of(3 * huge, 4 * huge, 2 / huge);
    Run<V> run = Lamb.of(space, TENTH, new int[] {2, 1}).start(start);
    run.step(space.of(0, 1 / huge, -huge));
    double[] w = space.toDoubles(run.iterate());
    assertArrayEquals(
        new double[] {3, 3.5, 2.2},
        new double[] {w[0] / huge, w[1] / huge, w[2] * huge},
        32 * space.unitRoundoff());
  }

  @Test
  void burnInGathersTheMomentsAndStandsStill() {
    Run<double[]> run = Lamb.of(DOUBLES, TENTH.burnIn(1), new int[] {1}).start(new double[] {2});
    run.step(new double[] {100});
    assertEquals(2, run.iterate()[0]);
    run.step(new double[] {-1});
    assertEquals(1.8, run.iterate()[0], 1e-15);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void neitherABadGradientNorACheckpointChangesABit(Space<V> space) throws IOException {
    int[] blocks = {60, 7};
    Lamb<V> lamb = Lamb.of(space, TENTH.warmUp(50), blocks).withWeightDecay(0.01);
    blocks[0] = 1;
    Random random = new Random(1);
    Run<V> whole = lamb.start(Spaces.gaussian(space, 67, 1, random));
    Run<V> broken = lamb.start(whole.iterate());
    for (int t = 1; t <= 100; t++) {
      V g = Spaces.gaussian(space, 67, 1, random);
      whole.step(g);
      broken.step(g);
      if (t == 37) {
        Run<V> disturbed = broken;
        space.set(g, 66, Double.NaN);
        assertThrows(NonFiniteGradientException.class, () -> disturbed.step(g));
        broken.save(folder.resolve("run"));
        broken = lamb.resume(folder.resolve("run"));
      }
      assertArrayEquals(Methods.visibleState(space, whole), Methods.visibleState(space, broken));
    }
  }

  /** Each sample holds three steps down the bowl from (3, 4). */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void versionOneIsRead(Space<V> space) throws IOException {
    Lamb<V> lamb = Lamb.of(space, TENTH, new int[] {1, 1}).withWeightDecay(0.01);
    Run<V> run = lamb.start(space.of(3, 4));
    Methods.descendBowl(space, run, 3);
    assertArrayEquals(
        Methods.descendBowl(space, run, 2),
        Methods.descendBowl(space, lamb.resume(sample(space)), 2));
  }

  @Test
  void aCheckpointWithOtherSettingsIsRefused() throws IOException {
    assertMismatch("its blocks is 2.0, not 1.0", 2);
    assertMismatch("its block size is 1.0, not 5.0", 1, 5);
    assertMismatch("its weight decay is 0.01, not 0.0", 1, 1);
    byte[] whole = Files.readAllBytes(sample(DOUBLES));
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length - 1));
    assertRefused(
        IOException.class,
        "truncated",
        () -> Lamb.of(DOUBLES, TENTH, new int[] {1, 1}).resume(cut));
  }

  @Test
  void badSettingsAreRefused() {
    Lamb<double[]> lamb = Lamb.of(DOUBLES, TENTH, new int[] {1, 2});
    assertRefused("hold 3 entries, but the point has length 2", () -> lamb.start(new double[2]));
    assertRefused("weight decay", () -> lamb.withWeightDecay(Double.NaN));
    assertRefused("weight decay", () -> lamb.withWeightDecay(-1));
    assertRefused("number of blocks", () -> Lamb.of(DOUBLES, TENTH, new int[0]));
    assertRefused("size of a block", () -> Lamb.of(DOUBLES, TENTH, new int[] {1, 0}));
    assertRefused(
        "more than an array", () -> Lamb.of(DOUBLES, TENTH, new int[] {1 << 30, 1 << 30}));
    assertRefused("epsilon", () -> Lamb.of(DOUBLES, TENTH, new int[] {1}, 0.9, 0.999, 0));
  }

  private static Path sample(Space<?> space) {
    return RESOURCES.resolve("checkpoints/v1/lamb-" + space.precision() + ".ckpt");
  }

  private static void assertMismatch(String cause, int... blocks) {
    assertRefused(
        IOException.class, cause, () -> Lamb.of(DOUBLES, TENTH, blocks).resume(sample(DOUBLES)));
  }
}
