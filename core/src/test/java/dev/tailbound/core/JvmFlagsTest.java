package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmFlagsTest {
  private static final String VECTORS = "--add-modules=jdk.incubator.vector";

  @Test
  void withoutTheModuleTheKernelIsScalarAndNamesTheFlag() throws Exception {
    List<String> lines = ChildJvm.run(ChildJvm.Report.class);
    String reason = "the Vector API is off; start Java with " + VECTORS;
    assertEquals(List.of("scalar (" + reason + ")", reason), lines.subList(0, 2));
    assertArrayEquals(ChildJvm.Report.results(Kernel.scalar()), results(lines));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-XX:TieredStopAtLevel=1",
        "-Xint",
        "-XX:CompilationMode=quick-only",
        "-XX:+NeverActAsServerClassMachine"
      })
  void withoutTheOptimisingCompilerTheKernelIsScalar(String flag) throws Exception {
    List<String> lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, flag);
    assertTrue(lines.get(0).startsWith("scalar (the optimising compiler C2 is off"), lines.get(0));
    assertEquals("simd", lines.get(1));
    assertArrayEquals(ChildJvm.Report.results(Kernel.scalar()), results(lines));
  }

  @Test
  void withoutTheVectorIntrinsicsTheKernelIsScalar() throws Exception {
    List<String> lines =
        ChildJvm.run(
            ChildJvm.Report.class,
            VECTORS,
            "-XX:+UnlockExperimentalVMOptions",
            "-XX:-EnableVectorSupport");
    assertTrue(lines.get(0).startsWith("scalar (the compiler in use has no vector"), lines.get(0));
  }

  @Test
  void withoutTheManagementModuleTheKernelIsScalar() throws Exception {
    List<String> lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, "--limit-modules=java.base");
    assertTrue(lines.get(0).startsWith("scalar (without the module jdk.management"), lines.get(0));
    assertArrayEquals(ChildJvm.Report.results(Kernel.scalar()), results(lines));
  }

  @Test
  void withoutFusedMultiplyAddTheKernelIsScalar() throws Exception {
    assumeTrue(Kernel.auto().name().equals("simd"), Kernel.auto().reason());
    List<String> lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, "-XX:-UseFMA");
    assertTrue(lines.get(0).startsWith("scalar (fused multiply-add is off"), lines.get(0));
    assertArrayEquals(ChildJvm.Report.results(Kernel.scalar()), results(lines));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Duser.language=de", "-Duser.language=tr"})
  void otherFlagsChangeNoBit(String flag) throws Exception {
    List<String> lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, flag);
    assertEquals(Kernel.auto().toString(), lines.get(0));
    assertEquals("eta_1 = 1.5, alpha = 0.5, tau = 2.5", lines.get(2));
    assertArrayEquals(ChildJvm.Report.results(Kernel.auto()), results(lines));
  }

  @Test
  void theKernelFollowsTheInstructionSet() throws Exception {
    assumeTrue(
        System.getProperty("os.arch").equals("amd64") && Kernel.auto().name().equals("simd"),
        "needs an x86 processor with AVX2");
    List<String> lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, "-XX:UseAVX=2");
    assertEquals("simd (the Vector API is on, with 256-bit vectors)", lines.get(0));
    double[] expected = ChildJvm.Report.results(Kernel.scalar());
    for (int i = 0; i < expected.length; i++) {
      // Three steps of two norms, each a sum of 70 terms, in both kernels.
      double allowed = 2 * 3 * 2 * 70 * (i < 2 ? 0x1p-24 : 0x1p-53) * expected[i];
      assertEquals(expected[i], results(lines)[i], allowed);
    }
    lines = ChildJvm.run(ChildJvm.Report.class, VECTORS, "-XX:UseAVX=0");
    assertEquals("scalar (this JVM offers only 128-bit vectors)", lines.get(0));
    assertArrayEquals(expected, results(lines));
  }

  /** Prints the norm of 169 ones, which fill no whole number of vectors. */
  static final class NormOfOnes {
    public static void main(String[] args) {
      System.out.println(norm(Space.floats(Kernel.simd())));
      System.out.println(norm(Space.doubles(Kernel.simd())));
    }

    private static <V> double norm(Space<V> space) {
      return space.euclideanNorm(space.of(DoubleStream.generate(() -> 1).limit(169).toArray()));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 16})
  void narrowVectorsLoseNoTerm(int bytes) throws Exception {
    assertEquals(
        List.of("13.0", "13.0"),
        ChildJvm.run(NormOfOnes.class, VECTORS, "-XX:MaxVectorSize=" + bytes));
  }

  /** With -Xbatch the program waits for each compilation, so the outcome depends on no timing. */
  @Test
  void compilingChangesNoBitAndEndsAllocation() throws Exception {
    assumeTrue(Kernel.auto().name().equals("simd"), Kernel.auto().reason());
    assertEquals(
        Collections.nCopies(13, "identical bits, 0 bytes"),
        ChildJvm.run(ChildJvm.Warming.class, VECTORS, "-Xbatch"));
  }

  private static double[] results(List<String> lines) {
    return lines.stream().skip(3).mapToDouble(Double::parseDouble).toArray();
  }
}
