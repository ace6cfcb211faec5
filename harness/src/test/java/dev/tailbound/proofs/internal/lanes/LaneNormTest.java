package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaneNormTest {
  private static Geometry geometry(String norm, String blocks, String across, String direction) {
    return Geometry.of(
        Campaign.empty()
            .with("norm", norm)
            .with("blocks", blocks)
            .with("across", across)
            .with("direction", direction));
  }

  private static double[] lane(double[] rows, int lane) {
    double[] v = new double[rows.length / WIDTH];
    Arrays.setAll(v, i -> rows[i * WIDTH + lane]);
    return v;
  }

  /**
   * A norm errs by a few roundoffs for each entry on either side. A direction magnifies that by its
   * condition number.
   */
  private static void assertAgrees(
      Geometry geometry, double condition, IntToDoubleFunction entries) {
    int n = (int) geometry.size().orElseThrow();
    double[] rows = Rows.of(n);
    Arrays.setAll(rows, entries);
    Passes passes = new Passes();
    LaneNorm inLanes = LaneNorm.of(geometry.layout(n));
    double[] measured = inLanes.measure(passes, rows);
    double[] doubled = Arrays.stream(rows).map(x -> 2 * x).toArray();
    LaneNorm.Both both = inLanes.aimAndMeasure(passes, rows, doubled);
    LaneNorm.Aim aim = both.aim();
    // The second run shows that nothing is left over from the first.
    passes.run();
    passes.run();

    Norm<double[]> shipped = geometry.norm(Space.doubles(), n);
    double roundoffs = 8 * (n + 8) * 0x1p-53;
    for (int lane = 0; lane < WIDTH; lane++) {
      double[] v = lane(rows, lane);
      double[] direction = new double[n];
      shipped.direction(v, direction);
      double norm = shipped.dual(v);
      assertEquals(norm, measured[lane], roundoffs * norm);
      assertEquals(norm, both.norm()[lane] / 2, roundoffs * norm);
      assertEquals(
          shipped.space().pair(v, direction), aim.pairing()[lane], condition * roundoffs * norm);
      for (int i = 0; i < n; i++) {
        assertEquals(
            direction[i],
            aim.heading()[i * WIDTH + lane] / aim.divisor()[lane],
            condition * roundoffs);
      }
    }
  }

  /**
   * A power magnifies by q ≤ 16, and five of Muon's iterations by at most 3.4445^5 < 500. Any other
   * direction of a matrix does by ‖v‖_F/σ_min, which the diagonal keeps below 16.
   */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          l2                | 1x7     | Infinity | exact      | 16
          l1.5              | 1x7     | Infinity | exact      | 16
          l1.25             | 1x7     | Infinity | exact      | 16
          l1.6              | 1x7     | Infinity | exact      | 16
          l1.07             | 1x7     | Infinity | exact      | 16
          l4.5              | 1x7     | Infinity | exact      | 16
          l1                | 1x7     | Infinity | exact      | 16
          linf              | 1x7     | Infinity | exact      | 16
          spectral          | 4x4     | Infinity | exact      | 16
          spectral          | 5x3     | Infinity | exact      | 16
          schatten1         | 2x3     | Infinity | exact      | 500
          schatten1.6       | 3x5     | Infinity | exact      | 16
          schatten2         | 3x2     | Infinity | exact      | 16
          spectral          | 3x5,1x4 | Infinity | muon       | 500
          spectral,l1.5     | 5x3,1x4 | 2        | convergent | 16
          l2,linf,spectral  | 1x2,1x3,2x2 | 1.5  | exact      | 16
          l2                | 1x2,1x3 | 1        | exact      | 16
          """)
  void eachLaneHasTheShippedNormAndDirection(
      String norm, String blocks, String across, String direction, double condition) {
    Geometry geometry = geometry(norm, blocks, across, direction);
    int n = (int) geometry.size().orElseThrow();
    double[] diagonal = new double[n];
    int start = 0;
    for (MatrixShape shape : geometry.shapes(n)) {
      for (int i = 0; i < shape.smallerSide(); i++) {
        diagonal[start + i * (shape.columns() + 1)] = 5 + 2 * i;
      }
      start += shape.size();
    }
    Random random = new Random(1);
    assertAgrees(
        geometry,
        condition,
        at -> Math.scalb(diagonal[at / WIDTH] + random.nextDouble(-1, 1), 4 * (at % 16) - 32));
  }

  /** Equal values at nearly a right angle are the worst case for stopping the rotations early. */
  @ParameterizedTest
  @CsvSource({"spectral, 1", "schatten1.125, 9", "schatten1, Infinity"})
  void theRotationsStopNoSoonerThanTheNormAllows(String norm, double q) {
    double[] rows = Rows.of(4);
    Arrays.setAll(rows, at -> at / WIDTH % 3 == 0 ? 1 : Math.scalb(1.0, -16 - 2 * (at % WIDTH)));
    Passes passes = new Passes();
    double[] measured =
        LaneNorm.of(geometry(norm, "2x2", "Infinity", "exact").layout(4)).measure(passes, rows);
    passes.run();
    for (int lane = 0; lane < WIDTH; lane++) {
      double larger = 1 + rows[WIDTH + lane];
      double ratio = (1 - rows[WIDTH + lane]) / larger;
      double due = larger * Math.pow(1 + Math.pow(ratio, q), 1 / q);
      // A rotation, the rows' lengths, their norm and the reference each add 6 roundoffs at most.
      assertEquals(due, measured[lane], 24 * 0x1p-53 * due);
    }
  }

  @Test
  void aNullSpaceGetsNoDirection() {
    double[] u = {1, -2, 0.3};
    double[] v = {0.7, 0.1, -1, 3};
    assertAgrees(
        geometry("spectral", "3x4", "Infinity", "exact"),
        1,
        at -> u[at / WIDTH / 4] * v[at / WIDTH % 4] * (1 + at % WIDTH));
  }

  @ParameterizedTest
  @CsvSource({
    "l1.6, 1x4, 1e-90",
    "l1.6, 1x4, 1e90",
    "spectral, 2x2, 1e-60",
    "spectral, 2x2, 1e60",
    "spectral, 2x2, NaN",
    "l2, '1x2,1x2', 1e-120"
  })
  void aLaneOutOfRangeIsNotANumber(String norm, String blocks, double size) {
    double[] rows = Rows.of(4);
    Arrays.setAll(rows, at -> (1 + at) * (at % WIDTH == 0 ? size : 1));
    Passes passes = new Passes();
    LaneNorm inLanes = LaneNorm.of(geometry(norm, blocks, "Infinity", "exact").layout(4));
    double[] measured = inLanes.measure(passes, rows);
    double[] pairing = inLanes.aim(passes, rows).pairing();
    passes.run();
    assertEquals(Double.NaN, measured[0]);
    assertEquals(Double.NaN, pairing[0]);
    assertTrue(measured[1] > 0 && pairing[1] > 0);
  }
}
