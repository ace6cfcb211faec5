package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KernelConstantsTest {
  /** Twenty terms, each within a few roundoffs, of a sum below 2. */
  private static final double TOLERANCE = 100 * 0x1p-53;

  @Test
  void theSeriesSumToTheirFunctions() {
    assertEquals(
        Math.sqrt(2),
        1 + IntStream.range(1, 20).mapToDouble(k -> Series.exp2(k) * Math.pow(0.5, k)).sum(),
        TOLERANCE);
    // (1 + s)/(1 − s) is 2 at s = 1/3.
    assertEquals(
        1,
        IntStream.range(0, 20).mapToDouble(k -> Series.log2(k) * Math.pow(3, -2 * k - 1)).sum(),
        TOLERANCE);
  }

  @Test
  void vectorLoopsTakeEveryWholeStride() {
    assertEquals(35, Lanes.end(3, 50, 16));
    assertEquals(10, Lanes.endIfLong(10, 73, 16));
    assertEquals(74, Lanes.endIfLong(10, 74, 16));
  }

  @Test
  void theFastPathsCoverTheirWholeRange() {
    for (Precision precision : Precision.values()) {
      assertTrue(precision.holds(precision.minNormal()) && precision.holds(-precision.maxValue()));
      assertFalse(precision.holds(precision.minNormal() / 2));
      assertTrue(
          precision.trusts(0x1p32 * precision.minNormal())
              && precision.trusts(precision.maxValue()));
      assertFalse(precision.trusts(0x1p31 * precision.minNormal()));
    }
  }
}
