package dev.tailbound.catalogue.internal.formal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The scalar kernel takes the steps that Coq takes in Trajectories.v, bit for bit. The gradients
 * and the digest are defined there, in Coq's 63-bit integers.
 */
class TrajectoriesTest {
  private static final String RUN =
      "^Lemma (\\w+) : digest (Floats|Doubles) (Nsgd|Nigt) (.+) = Some (\\d+)%uint63\\.$";

  @TestFactory
  Stream<DynamicTest> javaAgreesWithCoq() throws IOException {
    List<MatchResult> lines = CoqSources.find("Trajectories.v", RUN);
    assertFalse(lines.isEmpty());
    assertEquals(
        CoqSources.find("Trajectories.v", "^Proof\\. run\\.").size(),
        lines.size(),
        "a line was not understood");
    return lines.stream().map(line -> dynamicTest(line.group(1), () -> assertSameBits(line)));
  }

  private static void assertSameBits(MatchResult line) {
    Space<?> space =
        line.group(2).equals("Floats")
            ? Space.floats(Kernel.scalar())
            : Space.doubles(Kernel.scalar());
    double[] arguments =
        Arrays.stream(line.group(4).split(" ")).mapToDouble(Double::parseDouble).toArray();
    assertEquals(
        Long.parseLong(line.group(5)), digest(space, line.group(3), arguments), line.group());
  }

  /** Takes the dimension, the steps, α, η, τ and the gradients' scale. */
  private static <V> long digest(Space<V> space, String method, double[] a) {
    double[] entries = new double[(int) a[0]];
    Arrays.setAll(entries, i -> noise(0, i));
    Settings settings = Settings.ofAlpha(Schedule.constant(a[3]), a[2], a[4]);
    MomentumRun<V> run =
        method.equals("Nsgd")
            ? NormalizedSgd.of(Norm.euclidean(space), settings).start(space.of(entries))
            : Nigt.of(Norm.euclidean(space), settings).start(space.of(entries));
    long digest = 0;
    boolean clipped = false;
    while (run.steps() < a[1]) {
      long t = run.steps() + 1;
      Arrays.setAll(
          entries, i -> t % 50 == 1 ? 0 : a[5] * (space.get(run.query(), i) + noise(t, i)));
      run.step(space.of(entries));
      clipped |= run.clipFactor() < 1;
      for (V vector : List.of(run.iterate(), run.momentum(), run.query())) {
        for (double entry : space.toDoubles(vector)) {
          digest = absorb(digest, entry);
        }
      }
    }
    assertTrue(clipped, "the run never clips");
    return digest;
  }

  private static double noise(long t, long i) {
    double u = (stir(stir(stir(0, t), i), 0) >> 11) * 0x1p-52;
    return (u - 0.5) / (u * (1 - u) + 0x1p-30);
  }

  /** Coq writes a normal x as a fraction in [½, 1) times 2^e, and gives e + 2101. */
  private static long absorb(long digest, double x) {
    long bits = Double.doubleToRawLongBits(x);
    long mantissa = x == 0 ? 0 : (bits & ((1L << 52) - 1)) | (1L << 52);
    long exponent = x == 0 ? 0 : Math.getExponent(x) + 2102;
    return stir(stir(digest, mantissa), 2 * exponent + (bits >>> 63));
  }

  private static long stir(long digest, long word) {
    long z = ((digest ^ word) * 6364136223846793005L + 1) & Long.MAX_VALUE;
    return z ^ (z >> 29);
  }
}
