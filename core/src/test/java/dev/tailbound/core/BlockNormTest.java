package dev.tailbound.core;

import static dev.tailbound.core.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BlockNormTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;
  private static final Space<double[]> DOUBLES = Space.doubles();
  private static final MatrixShape SQUARE = new MatrixShape(2, 2);

  /** A user's norm, which has only the methods that it must. */
  private record UsersNorm<V>(Norm<V> inner) implements Norm<V> {
    @Override
    public Space<V> space() {
      return inner.space();
    }

    @Override
    public double primal(V w) {
      return inner.primal(w);
    }

    @Override
    public double dual(V g) {
      return inner.dual(g);
    }

    @Override
    public void direction(V g, V out) {
      inner.direction(g, out);
    }

    @Override
    public Optional<Smoothness> dualSmoothness() {
      return inner.dualSmoothness();
    }
  }

  private static <V> Norm<V> pair(Norm<V> first, Norm<V> second, double across) {
    return Norm.blocks(
        List.of(new Norm.Block<>(4, first, 2), new Norm.Block<>(2, second, 0.5)), across);
  }

  /** The matrix has the values √45 and √5, and the vector the length 5. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void followsTheFormulaAtAnyScale(Space<V> space) {
    double root = Math.sqrt(5);
    double[] duals = {2 * 4 * root, 0.5 * 5};
    double[] primals = {3 * root / 2, 5 / 0.5};
    double[] steps = {2 * 2 / root, 2 * -1 / root, 2 / root, 2 * 2 / root, 0.5 * 0.6, 0.5 * -0.8};
    // The block's own norm, its radius and the join each round a few times.
    double relative = 32 * space.unitRoundoff();
    for (double a : new double[] {1, 1.25, 2, 3, INFINITY}) {
      double q = Double.isInfinite(a) ? 1 : a / (a - 1);
      double dual = Matrices.lp(duals, q);
      double[] expected = new double[6];
      for (int i = 0; i < 6; i++) {
        double share = duals[i / 4] / dual;
        expected[i] = steps[i] * (share == 1 ? 1 : Math.pow(share, q - 1));
      }
      for (Norm<V> second :
          List.of(Norm.euclidean(space), new UsersNorm<>(Norm.euclidean(space)))) {
        Norm<V> norm = pair(Norm.spectral(space, SQUARE), second, a);
        for (double s : Matrices.scales(space)) {
          V x = space.of(3 * s, 0, 4 * s, 5 * s, 3 * s, -4 * s);
          assertEquals(1, norm.dual(x) / s / dual, relative);
          assertEquals(1, norm.primal(x) / s / Matrices.lp(primals, a), relative);
          assertArrayEquals(expected, Matrices.direction(norm, x), 2 * relative);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void underTheMaximumATinyBlockStepsAndAZeroBlockRests(Space<V> space) {
    Norm<V> norm = pair(Norm.spectral(space, SQUARE), Norm.euclidean(space), INFINITY);
    double huge = Spaces.maxValue(space);
    double tiny = Spaces.minValue(space);
    double allowed = 16 * space.unitRoundoff();
    assertArrayEquals(
        new double[] {2, 0, 0, -2, 0.3, 0.4},
        Matrices.direction(norm, space.of(huge, 0, 0, -huge, 3 * tiny, 4 * tiny)),
        allowed);
    assertArrayEquals(
        new double[] {0, 0, 0, 0, 0.3, 0.4},
        Matrices.direction(norm, space.of(0, 0, 0, 0, 3, 4)),
        allowed);
    assertArrayEquals(new double[6], Matrices.direction(norm, space.zeros(6)));
    V clipped = space.of(huge, 0, 0, -huge, 0, huge);
    norm.clip(clipped, 4.5);
    assertArrayEquals(new double[] {1, 0, 0, -1, 0, 1}, space.toDoubles(clipped), allowed);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void nestedBlocksOfOneExponentAreThatNorm(Space<V> space) {
    Norm<V> flat = Norm.lp(space, 1.5);
    Norm<V> inner =
        Norm.blocks(List.of(new Norm.Block<>(3, flat, 1), new Norm.Block<>(40, flat, 1)), 1.5);
    Norm<V> outer =
        Norm.blocks(List.of(new Norm.Block<>(7, flat, 1), new Norm.Block<>(43, inner, 1)), 1.5);
    V g = Spaces.gaussian(space, 50, 1, new Random(1));
    // Each side adds 50 terms.
    double allowed = 2 * 50 * space.unitRoundoff();
    assertEquals(1, outer.dual(g) / flat.dual(g), allowed);
    assertArrayEquals(Matrices.direction(flat, g), Matrices.direction(outer, g), allowed);
    assertEquals(flat.dualSmoothness(), outer.dualSmoothness());
  }

  @Test
  void inexactBlocksKeepTheirLargestErrorsAtAnyExponent() {
    Random random = new Random(1);
    for (double a : new double[] {1, 1.5, 2, INFINITY}) {
      Norm<double[]> exact = pair(Norm.spectral(DOUBLES, SQUARE), Norm.lp(DOUBLES, 1.5), a);
      Norm<double[]> norm = NewtonSchulz.muon().applyTo(exact);
      DirectionError error = norm.directionError();
      assertEquals(NewtonSchulz.muon().error(2), error);
      for (int trial = 0; trial < 200; trial++) {
        double[] g = Spaces.gaussian(DOUBLES, 6, 1, random);
        double[] d = Matrices.direction(norm, g);
        assertTrue(exact.primal(d) <= 1 + error.excess());
        assertTrue(DOUBLES.pair(g, d) >= (1 - error.shortfall()) * exact.dual(g));
      }
    }
  }

  @Test
  void smoothnessIsTheMaximumOnlyIfEveryBlockAllowsIt() {
    Norm<double[]> three = Norm.schatten(DOUBLES, SQUARE, 1.5);
    Norm<double[]> five = Norm.lp(DOUBLES, 1.25);
    assertEquals(Optional.of(new Smoothness(2, 4)), pair(three, five, 1.5).dualSmoothness());
    assertEquals(Optional.of(new Smoothness(2, 8)), pair(three, five, 1.125).dualSmoothness());
    assertTrue(pair(three, five, 1.5).smoothnessSurvivesBlocks());
    Norm<double[]> withUsers = pair(three, new UsersNorm<>(five), 1.5);
    assertEquals(Optional.of(new Smoothness(2, 4 + 3 - 2)), withUsers.dualSmoothness());
    assertFalse(withUsers.smoothnessSurvivesBlocks());
    for (Norm<double[]> rough :
        List.of(
            pair(three, five, INFINITY),
            pair(three, five, 3),
            pair(three, five, 1),
            pair(three, Norm.lp(DOUBLES, 3), 2),
            pair(Norm.spectral(DOUBLES, SQUARE), five, 2))) {
      assertEquals(Optional.empty(), rough.dualSmoothness(), rough.toString());
    }
    Norm<double[]> single = Norm.blocks(List.of(new Norm.Block<>(4, three, 7)), INFINITY);
    assertEquals(three.dualSmoothness(), single.dualSmoothness());
  }

  @Test
  void theRatioToEuclideanIsAttained() {
    Norm<double[]> spectral = Norm.spectral(DOUBLES, SQUARE);
    Norm<double[]> signs = Norm.lp(DOUBLES, INFINITY);
    Norm<double[]> norm = pair(spectral, signs, INFINITY);
    double[] g = {2, 0, 0, 2, 0.5, 0.5};
    double ratio = norm.lpRadius(2, 6).orElseThrow();
    assertEquals(Math.sqrt(4 * 2 + 0.25 * 2), ratio, 32 * 0x1p-53);
    assertEquals(ratio, norm.dual(g) / DOUBLES.euclideanNorm(g), 32 * 0x1p-53);
    assertEquals(2 * Math.sqrt(2), pair(spectral, signs, 2).lpRadius(2, 6).orElseThrow(), 0x1p-50);
    assertEquals(OptionalDouble.empty(), pair(spectral, new UsersNorm<>(signs), 2).lpRadius(2, 6));
  }

  @Test
  void badBlocksAreRefused() {
    Norm<double[]> l2 = Norm.euclidean(DOUBLES);
    for (double radius : new double[] {0, -1, Double.NaN, INFINITY}) {
      assertRefused("the radius of a block", () -> new Norm.Block<>(2, l2, radius));
    }
    assertRefused("the size of a block", () -> new Norm.Block<>(0, l2, 1));
    assertRefused(
        "a 2x2 matrix holds 4 entries, not 3",
        () -> new Norm.Block<>(3, Norm.spectral(DOUBLES, SQUARE), 1));
    assertRefused("the number of blocks", () -> Norm.<double[]>blocks(List.of(), 2));
    assertRefused("the exponent across blocks", () -> pair(l2, l2, 0.5));
    Norm<double[]> norm = pair(l2, l2, 2);
    String cause = "the blocks hold 6 entries, but the point has length 7";
    assertRefused(cause, () -> norm.dual(new double[7]));
    assertRefused(cause, () -> norm.primal(new double[7]));
    Settings settings = Settings.ofBeta(Schedule.constant(1), 0.5, 1);
    assertRefused(cause, () -> Nigt.of(norm, settings).start(new double[7]));
    assertRefused(cause, () -> Nigt.of(l2, settings).withClipNorm(norm).start(new double[7]));
    double[] bad = new double[6];
    Arrays.fill(bad, 5, 6, Double.NaN);
    assertRefused("entry 5 is not finite", () -> norm.clip(bad, 1));
  }
}
