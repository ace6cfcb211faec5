package dev.tailbound.core.internal;

import static dev.tailbound.core.internal.kernel.Loops.BLOCK;
import static dev.tailbound.core.internal.kernel.Loops.CHUNK;

import dev.tailbound.core.internal.kernel.Loops;
import dev.tailbound.qual.AnySide;

/**
 * Each of the {@link Loops} as a value, so that it can be handed to other threads without
 * allocating. All take the same operands, and ignore those that they do not need.
 */
enum Pass {
  SUM_SQUARES {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      return loops.sumSquares(x, from, to);
    }
  },
  DOT {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      return loops.dot(x, y, from, to);
    }
  },
  MIX {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      return loops.mix(y, a, x, b, from, to);
    }
  },
  SUM_POWERS {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      return loops.signedPowers(x, a, b, null, from, to);
    }
  },
  SIGNED_POWERS {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      return loops.signedPowers(x, a, b, y, from, to);
    }
  },
  ADD_SCALED {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      loops.addScaled(y, a, x, from, to);
      return 0;
    }
  },
  SCALE {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      loops.scale(y, a, x, from, to);
      return 0;
    }
  },
  ADD_SCALED_TWICE {
    @Override
    <V> double over(
        Loops<V> loops,
        @AnySide V x,
        @AnySide V y,
        @AnySide V z,
        double a,
        double b,
        int from,
        int to) {
      loops.addScaledTwice(y, a, z, b, x, from, to);
      return 0;
    }
  };

  abstract <V> double over(
      Loops<V> loops,
      @AnySide V x,
      @AnySide V y,
      @AnySide V z,
      double a,
      double b,
      int from,
      int to);

  static int chunks(int length) {
    return (length - 1) / CHUNK + 1;
  }

  static int end(int chunk, int length) {
    return chunk * CHUNK + Math.min(CHUNK, length - chunk * CHUNK);
  }

  /** Returns one chunk's share of the sum. Whoever runs the chunks adds their shares in order. */
  final <V> double overChunk(
      Loops<V> loops, @AnySide V x, @AnySide V y, @AnySide V z, double a, double b, int chunk) {
    int start = chunk * CHUNK;
    int end = end(chunk, loops.length(x));
    int span =
        switch (this) {
          case SUM_SQUARES, MIX -> loops.longestSum();
          case DOT, SUM_POWERS, SIGNED_POWERS -> BLOCK;
          // Its second loop then finds the operands of the first in the cache.
          case ADD_SCALED_TWICE -> BLOCK;
          case ADD_SCALED, SCALE -> CHUNK;
        };
    double sum = 0;
    for (int from = start, to; from < end; from = to) {
      to = from + Math.min(span, end - from);
      sum += over(loops, x, y, z, a, b, from, to);
    }
    return sum;
  }
}
