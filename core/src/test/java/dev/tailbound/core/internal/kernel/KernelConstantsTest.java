package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class KernelConstantsTest {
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
