package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.lanes.LaneReadings.Reading;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LazyErrorTest {
  private static final NormLayout NORM =
      new NormLayout(
          List.of(
              new NormLayout.Block(MatrixShape.row(1), false, 2, 0.5),
              new NormLayout.Block(MatrixShape.row(2), false, 1.5, 8)),
          Double.POSITIVE_INFINITY,
          Optional.empty());

  private final double[] u = Rows.of(3);
  private final double[] error = Rows.of(1);
  private final LaneReadings readings = new LaneReadings();
  private final LazyError lazy = new LazyError(error, NORM, u, Rows.of(3));

  private void step() {
    lazy.measureIfNear(readings);
    readings.take(error, error, error, error, 1);
  }

  @Test
  void theLargestIsExactThoughMostStepsAreNotMeasured() {
    Passes always = new Passes();
    double[] exact = LaneNorm.of(NORM).measure(always, u);
    double[] largest = Rows.of(1);
    Random random = new Random(1);
    int steps = 1000;
    int skipped = 0;
    for (int t = 0; t < steps; t++) {
      Arrays.setAll(u, at -> 0.98 * u[at] + random.nextDouble(-1, 1));
      step();
      always.run();
      for (int lane = 0; lane < WIDTH; lane++) {
        largest[lane] = Math.max(largest[lane], exact[lane]);
        assertEquals(largest[lane], readings.read(Reading.LARGEST_ERROR, lane));
        skipped += error[lane] == exact[lane] ? 0 : 1;
      }
    }
    assertTrue(skipped > steps * WIDTH / 2);
    lazy.measure();
    assertArrayEquals(exact, error);
  }

  @Test
  void aNeighbourCannotPutALaneOutOfRange() {
    Arrays.fill(u, 100);
    step();
    Arrays.fill(u, 1);
    step();
    // The first lane's first block becomes too small to measure, and the second lane sets a record.
    u[0] = 0;
    u[1] = 1e6;
    step();
    assertTrue(error[0] > 0 && error[1] > 5e5);
  }
}
