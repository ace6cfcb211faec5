package dev.tailbound.core.internal.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The Index Checker takes each loop's guards on trust, so they are tested here. */
class LoopBoundsTest {
  private static final int END = 5;

  @Test
  void everyLoopRefusesEachShortArrayBeforeItStarts() {
    assertGuarded(new ScalarLoopSet().floats());
    assertGuarded(new ScalarLoopSet().doubles());
  }

  private static <V> void assertGuarded(Loops<V> loops) {
    refuses(loops, 1, v -> loops.sumSquares(v.get(0), 0, END));
    refuses(loops, 1, v -> loops.maxAbs(v.get(0), 0, END));
    refuses(loops, 1, v -> loops.signedPowers(v.get(0), 1, 2, null, 0, END));
    refuses(loops, 2, v -> loops.dot(v.get(0), v.get(1), 0, END));
    refuses(loops, 2, v -> loops.mix(v.get(0), 1, v.get(1), 1, 0, END));
    refuses(
        loops,
        4,
        v ->
            loops.adamStep(
                new AdamStep<>(loops, 1, 1, v.get(0), v.get(1)).of(v.get(2), 1, v.get(3), 0, 1, 1),
                0,
                END));
    refuses(loops, 2, v -> loops.addScaled(v.get(0), 1, v.get(1), 0, END));
    refuses(loops, 2, v -> loops.scale(v.get(0), 1, v.get(1), 0, END));
    refuses(loops, 3, v -> loops.addScaledTwice(v.get(0), 1, v.get(1), 1, v.get(2), 0, END));
    refuses(loops, 3, v -> loops.convex().clamp(v.get(0), v.get(1), v.get(2), 0, END));
    refuses(loops, 3, v -> loops.convex().leapfrog(v.get(0), v.get(1), 0.5, 0.5, v.get(2), 0, END));
    refuses(
        loops, 4, v -> loops.convex().average(v.get(0), v.get(1), v.get(2), 0.5, v.get(3), 0, END));
    refuses(loops, 3, v -> loops.convex().leapfrog(v.get(0), v.get(1), 0.5, 0, v.get(2), 0, END));
    refuses(
        loops,
        4,
        v -> loops.convex().startLeapfrog(v.get(0), v.get(1), v.get(2), 0.5, v.get(3), 0, END));
    refuses(loops, 2, v -> loops.blend(v.get(0), 1, v.get(1), 1, 0, END));
    refuses(loops, 2, v -> loops.blendSquares(v.get(0), 1, v.get(1), 1, 0, END));
    refuses(loops, 3, v -> loops.convex().settle(v.get(0), v.get(1), v.get(2), 0, END));
    refuses(loops, 1, v -> loops.get(v.get(0), END - 1));
    refuses(loops, 1, v -> loops.set(v.get(0), END - 1, 0));
  }

  /** A loop that ran into the end of an array would fail with the JVM's own, different message. */
  private static <V> void refuses(Loops<V> loops, int arrays, Consumer<List<V>> loop) {
    for (int i = 0; i < arrays; i++) {
      int shortOne = i;
      List<V> vectors =
          IntStream.range(0, arrays)
              .mapToObj(k -> loops.zeros(k == shortOne ? END - 1 : END))
              .toList();
      assertEquals(
          new ArrayIndexOutOfBoundsException(END - 1).getMessage(),
          assertThrows(ArrayIndexOutOfBoundsException.class, () -> loop.accept(vectors))
              .getMessage());
    }
  }
}
