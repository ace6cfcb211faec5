package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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
    for (double a : new double[] {2, 1.6}) {
      for (Algorithm<V> method : Methods.all(Norm.lp(space, a), settings)) {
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
          assertArrayEquals(
              Methods.visibleState(space, whole), Methods.visibleState(space, broken));
        }
      }
    }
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
  <V> void versionOneIsReadAndWritten(Space<V> space) throws IOException {
    List<String> names = List.of("nsgd", "nigt", "sgd", "adam");
    for (int i = 0; i < names.size(); i++) {
      Algorithm<V> method = Methods.all(Norm.euclidean(space), SETTINGS).get(i);
      Path committed = SAMPLES.resolve(names.get(i) + "-" + space.precision() + ".ckpt");
      Run<V> run = method.start(space.of(3, 4));
      Methods.descendBowl(space, run, 3);
      run.save(file);
      assertArrayEquals(Files.readAllBytes(committed), Files.readAllBytes(file));
      assertArrayEquals(
          Methods.descendBowl(space, run, 2),
          Methods.descendBowl(space, method.resume(committed), 2));
    }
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
    assertRefused(withInt(9, 2), "it has format version 2, and this release reads up to 1");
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
