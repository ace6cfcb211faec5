package dev.tailbound.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.internal.kernel.LoopSet;
import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.core.internal.kernel.ScalarLoopSet;
import org.junit.jupiter.api.Test;

/**
 * Callers redo a sum that looks wrong by a slower loop, so through them a broken fast path costs
 * only time. These tests read its own result, on whole numbers, where it is exact.
 */
class SweepsTest {
  @Test
  void eachKernelReturnsItsSums() {
    for (LoopSet set : new LoopSet[] {new ScalarLoopSet(), SimdSupport.load(true).orElseThrow()}) {
      assertSums(set.floats(), 1, Loops.BLOCK + 67);
      assertSums(set.doubles(), 1, Loops.BLOCK + 67);
    }
  }

  @Test
  void soDoesASweepOverChunks() {
    assertSums(new ScalarLoopSet().doubles(), 1, 4 * Loops.CHUNK + 1);
    assertSums(new ScalarLoopSet().doubles(), 3, 4 * Loops.CHUNK + 1);
  }

  private static <V> void assertSums(Loops<V> loops, int threads, int n) {
    Sweeps<V> sweeps = new Sweeps<>(loops, threads);
    V twos = sweeps.zeros(n);
    V threes = sweeps.zeros(n);
    for (int i = 0; i < n; i++) {
      sweeps.set(twos, i, 2);
      sweeps.set(threes, i, -3);
    }
    assertEquals(4.0 * n, sweeps.sumSquares(twos));
    assertEquals(-6.0 * n, sweeps.dot(twos, threes));
    assertEquals(27.0 * n, sweeps.signedPowers(threes, 1, 2, null));
    assertEquals(25.0 * n, sweeps.mix(twos, 0.5, threes, 2));
    assertEquals(-1, sweeps.firstNonFinite(twos));
  }
}
