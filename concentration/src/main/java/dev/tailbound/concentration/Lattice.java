package dev.tailbound.concentration;

import dev.tailbound.core.internal.common.Require;
import java.util.List;
import org.hipparchus.util.ArithmeticUtils;

/**
 * Numbers the sums that some laws can reach. After t steps, state i is t·lowest + i·stride, so a
 * two-point law has t + 1 states however far apart its points are.
 */
final class Lattice {
  private static final double MOST_STATES = 1e7;
  private static final double MOST_UPDATES = 1e10;

  /** With at most 1e7 steps, sums of such values are exact as doubles. */
  private static final double LARGEST_VALUE = 9e8;

  private final long lowest;
  private final long stride;
  private final int span;
  private final int atoms;

  /** For each law and each of its values, how far the state moves. */
  private final int[][] moves;

  Lattice(List<FiniteLaw> laws) {
    Require.atLeast("the number of laws", laws.size(), 1);
    long first = laws.get(0).values()[0];
    long min = first;
    long max = first;
    long divisor = 0;
    int count = 0;
    for (FiniteLaw law : laws) {
      for (long value : law.values()) {
        double size = Math.abs((double) value);
        Require.that(size <= LARGEST_VALUE, "the size of a step", size, "at most 9e8");
        min = Math.min(min, value);
        max = Math.max(max, value);
        divisor = ArithmeticUtils.gcd(divisor, value - first);
        count++;
      }
    }
    lowest = min;
    stride = Math.max(1, divisor);
    span = (int) ((max - min) / stride);
    atoms = count;
    moves = new int[laws.size()][];
    for (int law = 0; law < moves.length; law++) {
      long[] values = laws.get(law).values();
      moves[law] = new int[values.length];
      for (int atom = 0; atom < values.length; atom++) {
        moves[law][atom] = (int) ((values[atom] - lowest) / stride);
      }
    }
  }

  void requireFeasible(int steps) {
    double states = (double) Require.atLeast("the number of steps", steps, 0) * Math.max(1, span);
    Require.that(states <= MOST_STATES, "the number of states", states, "at most 1e7");
    double updates = states * steps * atoms / 2;
    Require.that(updates <= MOST_UPDATES, "the number of updates", updates, "at most 1e10");
  }

  int states(int step) {
    return step * span + 1;
  }

  long sum(int step, int state) {
    return step * lowest + state * stride;
  }

  int[] moves(int law) {
    return moves[law];
  }
}
