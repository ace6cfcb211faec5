package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tailbound.core.internal.common.AtomicFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CheckpointTest {
  private static final Path SAMPLES = Path.of("src/test/resources/checkpoints/v1");
  private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(1), 0.5, 5);
  private static final Space<double[]> DOUBLES = Space.doubles(Kernel.scalar());
  private static final Algorithm<double[]> NSGD =
      NormalizedSgd.of(Norm.euclidean(DOUBLES), SETTINGS);

  @TempDir Path folder;
  private Path file;
  private byte[] sample;

  @BeforeEach
  void readSample() throws IOException {
    file = folder.resolve("run.ckpt");
    sample = Files.readAllBytes(SAMPLES.resolve("nsgd-double.ckpt"));
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void aResumedRunHasIdenticalBits(Space<V> space) throws IOException {
    Settings settings = Settings.ofBeta(Schedule.constant(0.1).warmUp(50), 0.9, 6);
    for (Algorithm<V> method : Methods.every(space, settings, 2, 1.6)) {
      Random random = new Random(1);
      Run<V> whole = method.start(Spaces.gaussian(space, 67, 1, random));
      Run<V> broken = method.start(whole.iterate());
      for (int t = 1; t <= 100; t++) {
        V g = Spaces.gaussian(space, 67, 1, random);
        whole.step(g);
        broken.step(g);
        if (t == 37) {
          broken.save(file);
          broken = method.resume(file);
        }
        assertArrayEquals(Methods.visibleState(space, whole), Methods.visibleState(space, broken));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void aStreamCarriesTheBytesOfAFile(Space<V> space) throws IOException {
    for (Algorithm<V> method : Methods.every(space, SETTINGS, 2, 1.6)) {
      Random random = new Random(1);
      Run<V> run = method.start(Spaces.gaussian(space, 67, 1, random));
      run.step(Spaces.gaussian(space, 67, 1, random));
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      run.save(out);
      run.save(file);
      assertArrayEquals(Files.readAllBytes(file), out.toByteArray());
      Run<V> resumed = method.resume(new ByteArrayInputStream(out.toByteArray()));
      assertArrayEquals(Methods.visibleState(space, run), Methods.visibleState(space, resumed));
    }
  }

  @Test
  void sparseRunsShareAnArchiveWhoseStreamsStayOpen() throws IOException {
    NormalizedSgd<double[]> nsgd = NormalizedSgd.of(Norm.euclidean(DOUBLES), SETTINGS);
    Nigt<double[]> nigt = Nigt.of(Norm.euclidean(DOUBLES), SETTINGS);
    double[] start = {3, 4};
    List<SparseRun<double[]>> runs = List.of(nsgd.startSparse(start), nigt.startSparse(start));
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (int i = 0; i < 2; i++) {
        runs.get(i).step(new int[] {i}, new double[] {2}, 1);
        zip.putNextEntry(new ZipEntry("run " + i));
        runs.get(i).save(zip);
      }
    }
    try (ZipInputStream zip = new ZipInputStream(Files.newInputStream(file))) {
      zip.getNextEntry();
      assertArrayEquals(runs.get(0).copyIterate(), nsgd.resumeSparse(zip).copyIterate());
      zip.getNextEntry();
      assertArrayEquals(runs.get(1).copyIterate(), nigt.resumeSparse(zip).copyIterate());
    }
  }

  @Test
  void aCutStreamIsRefusedAsAStream() {
    ByteArrayInputStream cut = new ByteArrayInputStream(sample, 0, sample.length - 1);
    assertEquals(
        "cannot resume from the stream: it is truncated or damaged",
        assertThrows(IOException.class, () -> NSGD.resume(cut)).getMessage());
  }

  @Test
  void aLargeCheckpointComesBackWhole() throws IOException {
    Run<double[]> run = NSGD.start(Spaces.gaussian(DOUBLES, 10_000, 1, new Random(1)));
    run.save(file);
    assertArrayEquals(run.iterate(), NSGD.resume(file).iterate());
  }

  /** Each sample holds three steps down the bowl from (3, 4). */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void versionOneIsRead(Space<V> space) throws IOException {
    List<String> names = List.of("nsgd", "nigt", "sgd");
    for (int i = 0; i < names.size(); i++) {
      Algorithm<V> method = Methods.all(Norm.euclidean(space), SETTINGS).get(i);
      Path committed = SAMPLES.resolve(names.get(i) + "-" + space.precision() + ".ckpt");
      Run<V> run = method.start(space.of(3, 4));
      Methods.descendBowl(space, run, 3);
      assertArrayEquals(
          Methods.descendBowl(space, run, 2),
          Methods.descendBowl(space, method.resume(committed), 2));
    }
  }

  /** The numbers are those of five unbroken steps in release 0.1.0. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void adamGoesOnFromVersionOneWithItsBits(Space<V> space) throws IOException {
    Adam<V> adam = Adam.of(space, SETTINGS.schedule());
    Run<V> run = adam.resume(SAMPLES.resolve("adam-" + space.precision() + ".ckpt"));
    Methods.descendBowl(space, run, 1);
    run.save(file);
    assertArrayEquals(
        space.precision().equals("float")
            ? new double[] {-1.1617777347564697, -0.553892195224762}
            : new double[] {-1.1617779113790947, -0.5538920637024676},
        Methods.descendBowl(space, adam.resume(file), 1));
  }

  @Test
  void versionOneHasNoneOfTheLaterSettings() throws IOException {
    NormalizedSgd<double[]> nsgd = NormalizedSgd.of(Norm.euclidean(DOUBLES), SETTINGS);
    assertMismatch("nsgd", nsgd.withNesterov(), "its gradient share is 0.0, not 0.5");
    assertMismatch("nsgd", nsgd.withWeightDecay(1), "its weight decay is 0.0, not 1.0");
    assertMismatch(
        "nsgd", nsgd.withClipNorm(Norm.lp(DOUBLES, 3)), "its clip is dual, not separate");
    Adam<double[]> adam = Adam.of(DOUBLES, SETTINGS.schedule());
    assertMismatch("adam", adam.withClip(1), "its tau is Infinity, not 1.0");
    assertMismatch("adam", adam.withWeightDecay(1), "its weight decay is 0.0, not 1.0");
    assertEquals(Double.NaN, adam.resume(SAMPLES.resolve("adam-double.ckpt")).gradientNorm());
  }

  /** Each sample holds three steps of a composite method; here it takes two more. */
  @ParameterizedTest
  @CsvSource({"3,blocks-double", "4,nigt-blocks-double", "6,lamb-clipped-float", "7,groups-float"})
  void versionTwoIsReadAndWritten(int index, String name) throws IOException {
    Space<?> space = name.endsWith("float") ? Space.floats(Kernel.scalar()) : DOUBLES;
    assertSample(
        Methods.composite(space, SETTINGS).get(index),
        SAMPLES.resolveSibling("v2").resolve(name + ".ckpt"));
  }

  private <V> void assertSample(Algorithm<V> method, Path committed) throws IOException {
    Space<V> space = method.space();
    Run<V> fresh = method.start(space.zeros(67));
    Random random = new Random(1);
    while (fresh.steps() < 3) {
      fresh.step(Spaces.gaussian(space, 67, 1, random));
    }
    Run<V> resumed = method.resume(committed);
    resumed.save(file);
    assertArrayEquals(Files.readAllBytes(committed), Files.readAllBytes(file));
    while (fresh.steps() < 5) {
      V g = Spaces.gaussian(space, 67, 1, random);
      fresh.step(g);
      resumed.step(g);
    }
    // Another platform's powers may differ in the last bit: a few in each step, of sizes up to 16.
    assertArrayEquals(
        Methods.visibleState(space, fresh),
        Methods.visibleState(space, resumed),
        5 * 4 * 16 * space.unitRoundoff());
  }

  @Test
  void otherShapesDirectionsAndGroupsAreRefusedByName() throws IOException {
    MatrixShape wide = new MatrixShape(1, 2);
    Norm<double[]> spectral = Norm.spectral(DOUBLES, wide);
    NormalizedSgd<double[]> exact = NormalizedSgd.of(spectral, SETTINGS);
    assertForeign(
        exact,
        NormalizedSgd.of(Norm.spectral(DOUBLES, new MatrixShape(2, 1)), SETTINGS),
        "its shape is 1x2, not 2x1");
    assertForeign(
        exact,
        NormalizedSgd.of(NewtonSchulz.muon().applyTo(spectral), SETTINGS),
        "its direction is exact, not muon, 5 iterations");
    assertForeign(
        exact.withClipNorm(Norm.lp(DOUBLES, 2)),
        exact.withClipNorm(Norm.lp(DOUBLES, 3)),
        "its clip's primal exponent is 2.0, not 3.0");
    assertForeign(
        Muon.of(DOUBLES, List.of(wide), SETTINGS),
        Scion.of(DOUBLES, List.of(wide), SETTINGS),
        "its radius is 1.0, not 0.7");
    assertForeign(
        exact,
        Muon.of(DOUBLES, List.of(MatrixShape.row(3)), SETTINGS),
        "the blocks hold 3 entries, but the point has length 2");
    List<Algorithm<double[]>> two = List.of(NSGD, NSGD);
    assertForeign(
        BlockGroups.of(new int[] {1, 1}, new int[] {0, 1}, two),
        BlockGroups.of(new int[] {1, 1}, new int[] {1, 0}, two),
        "its group's block is 0.0, not 1.0");
  }

  private void assertForeign(Algorithm<double[]> saved, Algorithm<double[]> other, String cause)
      throws IOException {
    saved.start(new double[2]).save(file);
    Refusals.assertRefused(IOException.class, cause, () -> other.resume(file));
  }

  @Test
  void everyTruncationAndEveryFlippedByteIsRefused() throws IOException {
    for (int i = 0; i < sample.length; i++) {
      assertRefused(Arrays.copyOf(sample, i), i < 9 ? "it is not a Tailbound" : "it is truncated");
      byte[] flipped = sample.clone();
      flipped[i] ^= 0x10;
      assertRefused(flipped, i < 9 ? "it is not" : i < 13 ? "it has format" : "it is truncated");
    }
  }

  @Test
  void foreignFilesAreRefusedByName() throws IOException {
    assertRefused(new byte[] {'P', 'K', 3, 4, 0, 0, 0, 0, 0, 0}, "it is not a Tailbound");
    assertRefused(withInt(9, 3), "it has format version 3, and this release reads up to 2");
    assertRefused(withInt(13, Integer.MAX_VALUE), "it is truncated or damaged");
    assertRefused(withInt(13, 0), "it is truncated or damaged");
    assertRefused(withInt(13, 1), "its length of iterate is 2, not 1");
    assertRefused(sealed(Arrays.copyOf(sample, sample.length + 1)), "it holds more state");
    assertRefused(sealed(Arrays.copyOf(sample, sample.length - 9)), "it holds less state");
    assertRefused(sealed(Arrays.copyOf(sample, sample.length - 4)), "it holds less state");
    assertRefused(withInt(20, 0x6d617468), "it holds 'mathod' where this method keeps 'method'");
    Refusals.assertRefused(IOException.class, "absent", () -> NSGD.resume(Path.of("absent")));
    Refusals.assertRefused(IOException.class, folder.toString(), () -> NSGD.resume(folder));
  }

  @Test
  void otherSettingsAreRefusedByName() {
    Norm<double[]> norm = Norm.euclidean(DOUBLES);
    Schedule one = SETTINGS.schedule();
    assertMismatch("nsgd", Nigt.of(norm, SETTINGS), "its method is nsgd, not nigt");
    assertMismatch("nigt", Nigt.of(Norm.euclidean(Space.floats()), SETTINGS), "double, not float");
    assertMismatch("nigt", Nigt.of(Norm.lp(DOUBLES, 1.5), SETTINGS), "exponent is 2.0, not 1.5");
    assertMismatch("nigt", Nigt.of(norm, Settings.ofAlpha(one, 0.1, 5)), "alpha is 0.5, not 0.1");
    assertMismatch("nigt", Nigt.of(norm, Settings.ofAlpha(one, 0.5, 4)), "tau is 5.0, not 4.0");
    assertMismatch("adam", Adam.of(DOUBLES, one, 0.8, 0.999, 1e-8), "beta1 is 0.9, not 0.8");
  }

  @Test
  void aFailedSaveLeavesThePreviousCheckpoint() throws IOException {
    Files.write(file, sample);
    AtomicFile.Content failing =
        out -> {
          out.write(new byte[100_000]);
          throw new IOException("disk full");
        };
    Refusals.assertRefused(
        IOException.class, "cannot write " + file, () -> AtomicFile.write(file, failing));
    assertEquals(3, NSGD.resume(file).steps());
    assertThrows(IOException.class, () -> NSGD.resume(file).save(folder.resolve("absent/run")));
    Refusals.assertRefused(
        IOException.class, "cannot write", () -> NSGD.resume(file).save(file.resolve("run")));
    try (Stream<Path> left = Files.list(folder)) {
      assertEquals(List.of(file), left.toList());
    }
  }

  private byte[] withInt(int offset, int value) {
    return sealed(ByteBuffer.wrap(sample.clone()).putInt(offset, value).array());
  }

  /** Makes the last four bytes a valid checksum. */
  private static byte[] sealed(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes, 0, bytes.length - 4);
    return ByteBuffer.wrap(bytes).putInt(bytes.length - 4, (int) checksum.getValue()).array();
  }

  private void assertRefused(byte[] content, String cause) throws IOException {
    Files.write(file, content);
    Refusals.assertRefused(
        IOException.class, "cannot resume from " + file + ": " + cause, () -> NSGD.resume(file));
  }

  private static void assertMismatch(String name, Algorithm<?> method, String cause) {
    Refusals.assertRefused(
        IOException.class, cause, () -> method.resume(SAMPLES.resolve(name + "-double.ckpt")));
  }
}
