package dev.tailbound.catalogue.internal.shared;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.Kernel;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlopesTest {
  /**
   * The expected slopes come from implementations that share no code with this one. Two of those
   * differ by up to 0.02.
   */
  @ParameterizedTest
  @CsvSource({
    "GRADIENT_DESCENT, INTERIOR, -1.00", "GRADIENT_DESCENT, BOUNDARY, -1.00",
    "AVERAGED, INTERIOR, -0.98", "AVERAGED, BOUNDARY, -0.88",
    "ANYTIME, INTERIOR, -1.28", "ANYTIME, BOUNDARY, -0.89",
    "WEIGHTED, INTERIOR, -1.98", "WEIGHTED, BOUNDARY, -0.58",
    "PRESET, INTERIOR, -1.49", "PRESET, BOUNDARY, -1.61",
    "OPTIMISTIC, INTERIOR, -1.98", "OPTIMISTIC, BOUNDARY, -1.99",
    "LOOK_AHEAD, INTERIOR, -1.98", "LOOK_AHEAD, BOUNDARY, -1.99",
    "ACCELERATED, INTERIOR, -1.97"
  })
  void theGapFallsAtItsRate(Slopes.Variant method, Slopes.Place place, double slope) {
    assertEquals(slope, Slopes.slope(Slopes.gaps(method, place, Kernel.scalar())), 0.05);
  }
}
