package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NormWorkspaceTest {
  private static final Space<double[]> SPACE = Space.doubles();

  private record Own(Space<double[]> space, Norm<double[]> inner) implements Norm<double[]> {
    @Override
    public double primal(double[] w) {
      return inner.primal(w);
    }

    @Override
    public double dual(double[] g) {
      return inner.dual(g);
    }

    @Override
    public void direction(double[] g, double[] out) {
      inner.direction(g, out);
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return inner.dualSmoothness();
    }
  }

  static List<Norm<double[]>> norms() {
    Norm<double[]> spectral = Norm.spectral(SPACE, new MatrixShape(3, 2));
    return List.of(
        Norm.euclidean(SPACE),
        Norm.lp(SPACE, 1),
        Norm.lp(SPACE, 1.6),
        Norm.lp(SPACE, Double.POSITIVE_INFINITY),
        spectral,
        NewtonSchulz.muon().applyTo(spectral),
        Norm.blocks(List.of(new Norm.Block<>(6, spectral, 2)), 2),
        new Own(SPACE, spectral));
  }

  @ParameterizedTest
  @MethodSource("norms")
  void givesTheBitsOfItsNormWhateverCameBefore(Norm<double[]> norm) {
    NormWorkspace<double[]> workspace = NormWorkspace.of(norm, 6);
    Random random = new Random(1);
    for (double size : new double[] {1, 1e300, 0, 3, 1e-300, 1e-320, 1}) {
      double[] g = random.doubles(6, -1, 1).map(x -> x * size).toArray();
      double[] expected = new double[6];
      double[] actual = new double[6];
      norm.direction(g, expected);
      workspace.direction(g, actual);
      assertArrayEquals(expected, actual);
      assertEquals(norm.dual(g), workspace.dual(g));
    }
  }

  @Test
  void refusesAnotherDimension() {
    NormWorkspace<double[]> workspace = NormWorkspace.of(Norm.lp(SPACE, 1.5), 6);
    assertThrows(IllegalArgumentException.class, () -> workspace.dual(new double[5]));
    assertThrows(
        IllegalArgumentException.class, () -> workspace.direction(new double[7], new double[7]));
  }
}
