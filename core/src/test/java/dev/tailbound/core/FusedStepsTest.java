package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The steps that have a pass of their own, against the general ones. */
class FusedStepsTest {
  private static final Schedule RATE = Schedule.constant(0.01);

  private static float[] run(Algorithm<float[]> algorithm, int n) {
    Random random = new Random(1);
    Run<float[]> run = algorithm.start(new float[n]);
    float[] g = new float[n];
    for (int t = 0; t < 3; t++) {
      for (int i = 0; i < n; i++) {
        g[i] = i % 5 == 0 ? 0 : (float) random.nextGaussian();
      }
      run.step(g);
    }
    return run.iterate();
  }

  @Test
  void lionHasTheBitsOfTheSignTakenBlockByBlock() {
    for (Kernel kernel : List.of(Kernel.scalar(), Kernel.simd())) {
      Space<float[]> space = Space.floats(kernel);
      int n = 9001;
      NormalizedSgd<float[]> lion =
          Lion.of(space, Settings.ofBeta(RATE, 0.99, 3), 0.9).withWeightDecay(0.1);
      Norm<float[]> inABlock =
          Norm.blocks(List.of(new Norm.Block<>(n, lion.norm(), 1)), Double.POSITIVE_INFINITY);
      NormalizedSgd<float[]> general =
          NormalizedSgd.of(inABlock, lion.settings())
              .withClipNorm(lion.clipNorm())
              .withGradientShare(lion.gradientShare())
              .withWeightDecay(0.1);
      assertArrayEquals(run(general, n), run(lion, n));
    }
  }

  @Test
  void noBitDependsOnTheThreadsOrOnTheirWarmUp() {
    MatrixShape shape = new MatrixShape(70, 3000);
    Settings settings = Settings.ofBeta(RATE, 0.95, 3);
    List<Function<Space<float[]>, Algorithm<float[]>>> methods =
        List.of(
            space -> Muon.of(space, List.of(shape), settings),
            space -> Lion.of(space, settings, 0.9),
            space -> Adam.of(space, RATE, 0.9, 0.999, 1e-8).withClip(3).withWeightDecay(0.1));
    assumeTrue(Kernel.auto().name().equals("simd"));
    for (Function<Space<float[]>, Algorithm<float[]>> method : methods) {
      assertArrayEquals(
          run(method.apply(Space.floats(Kernel.simd())), shape.size()),
          run(method.apply(Space.floats(Kernel.auto().withThreads(3))), shape.size()));
    }
  }

  /** Five steps can magnify a roundoff of the input by c₁⁵ = 485, whichever side they are on. */
  @ParameterizedTest
  @CsvSource({"40, 40", "40, 160", "160, 40"})
  void muonsDirectionIsAsAccurateOnTheGramSide(int rows, int columns) {
    MatrixShape shape = new MatrixShape(rows, columns);
    for (double fall : new double[] {1, 0.8, 0.1, 0}) {
      Random random = new Random(1);
      double[] g = new double[shape.size()];
      for (int k = 0; k < 40; k++) {
        double[] left = random.doubles(rows, -1, 1).toArray();
        double[] right = random.doubles(columns, -1, 1).toArray();
        double weight = Math.pow(fall, k);
        Arrays.setAll(g, i -> (float) (g[i] + weight * left[i / columns] * right[i % columns]));
      }
      double[] exact = direction(Space.doubles(), shape, g);
      double[] rounded = direction(Space.floats(), shape, g);
      double error =
          Math.sqrt(
              IntStream.range(0, g.length)
                  .mapToDouble(i -> Math.pow(exact[i] - rounded[i], 2))
                  .sum());

      // A sum of k terms errs by about √k roundoffs.
      assertTrue(error <= 485 * Math.sqrt(160) * 0x1p-24, "an error of " + error + " at " + fall);
    }
  }

  private static <V> double[] direction(Space<V> space, MatrixShape shape, double[] g) {
    V out = space.zeros(g.length);
    NewtonSchulz.muon().applyTo(Norm.spectral(space, shape)).direction(space.of(g), out);
    return space.toDoubles(out);
  }
}
