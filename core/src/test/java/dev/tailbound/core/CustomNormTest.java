package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CustomNormTest {
  private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(1), 0.5, 5);

  /** ‖w‖ = ‖(w₁, k·w₂)‖₂. It is careless: it hides a NaN, and divides by a norm of zero. */
  record Stretched<V>(Space<V> space, double k) implements Norm<V> {
    @Override
    public double primal(V w) {
      return Math.hypot(space.get(w, 0), k * space.get(w, 1));
    }

    @Override
    public double dual(V g) {
      double norm = Math.hypot(space.get(g, 0), space.get(g, 1) / k);
      return norm > 0 ? norm : 0;
    }

    @Override
    public void direction(V g, V out) {
      double norm = dual(g);
      space.set(out, 0, space.get(g, 0) / norm);
      space.set(out, 1, space.get(g, 1) / (k * k * norm));
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return Optional.of(Smoothness.HILBERT);
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void isEuclideanAfterAChangeOfVariables(Space<V> space) {
    for (int method = 0; method < 2; method++) {
      Run<V> own =
          Methods.normalised(new Stretched<>(space, 4), SETTINGS).get(method).start(space.of(3, 1));
      Run<V> plain =
          Methods.normalised(Norm.euclidean(space), SETTINGS).get(method).start(space.of(3, 4));
      for (double[] g : new double[][] {{0, 0}, {3, 8}, {1, -1}, {-20, 2}}) {
        own.step(space.of(g[0], 4 * g[1]));
        plain.step(space.of(g));
        assertArrayEquals(
            space.toDoubles(plain.query()),
            new double[] {space.get(own.query(), 0), 4 * space.get(own.query(), 1)},
            64 * space.unitRoundoff());
      }
    }
  }

  @Test
  void clipsInItsOwnDualNorm() {
    double[] g = {6, 32};
    new Stretched<>(Space.doubles(), 4).clip(g, 5);
    assertArrayEquals(new double[] {3, 16}, g);
  }

  @Test
  void needNotNoticeANanItself() {
    Run<double[]> run = Nigt.of(new Stretched<>(Space.doubles(), 4), SETTINGS).start(new double[2]);
    assertThrows(NonFiniteGradientException.class, () -> run.step(new double[] {1, Double.NaN}));
  }

  @Test
  void isRefusedWhenItOverflows() {
    Run<double[]> run = Nigt.of(new Stretched<>(Space.doubles(), 0), SETTINGS).start(new double[2]);
    Refusals.assertRefused(
        IllegalStateException.class, "as Infinity", () -> run.step(new double[] {1, 1}));
    assertEquals(0, run.steps());
  }

  @Test
  void resumesButNotAsAnLpNorm(@TempDir Path folder) throws IOException {
    Space<double[]> space = Space.doubles();
    Algorithm<double[]> method = Nigt.of(new Stretched<>(space, 4), SETTINGS);
    Run<double[]> run = method.start(new double[] {3, 4});
    Methods.descendBowl(space, run, 2);
    Path file = folder.resolve("run");
    run.save(file);
    assertArrayEquals(
        Methods.descendBowl(space, run, 2), Methods.descendBowl(space, method.resume(file), 2));
    Refusals.assertRefused(
        IOException.class,
        "its norm is custom, not l_a",
        () -> Nigt.of(Norm.euclidean(space), SETTINGS).resume(file));
  }
}
