package dev.tailbound.core;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Both precisions on both kernels, and the lengths at which their loops change course. */
final class Spaces {
  static final String ALL = "dev.tailbound.core.Spaces#all";
  static final String FLOATS = "dev.tailbound.core.Spaces#floats";
  static final String DOUBLES = "dev.tailbound.core.Spaces#doubles";

  private Spaces() {}

  static List<Space<?>> all() {
    return List.of(floats().get(0), floats().get(1), doubles().get(0), doubles().get(1));
  }

  static List<Space<float[]>> floats() {
    return List.of(Space.floats(Kernel.scalar()), Space.floats(Kernel.simd()));
  }

  static List<Space<double[]>> doubles() {
    return List.of(Space.doubles(Kernel.scalar()), Space.doubles(Kernel.simd()));
  }

  /** Every length up to two of the widest strides, and each stride's edges around a block. */
  static int[] lengths() {
    IntStream aroundBlock =
        IntStream.of(0, 4, 8, 16, 32, 64).flatMap(k -> IntStream.of(4095 + k, 4096 + k, 4097 + k));
    return IntStream.concat(IntStream.rangeClosed(1, 130), aroundBlock).distinct().toArray();
  }

  static boolean isFloat(Space<?> space) {
    return space.precision().equals("float");
  }

  static double maxValue(Space<?> space) {
    return isFloat(space) ? Float.MAX_VALUE : Double.MAX_VALUE;
  }

  static double minValue(Space<?> space) {
    return isFloat(space) ? Float.MIN_VALUE : Double.MIN_VALUE;
  }

  static <V> V gaussian(Space<V> space, int length, double scale, Random random) {
    V v = space.zeros(length);
    for (int i = 0; i < length; i++) {
      space.set(v, i, scale * random.nextGaussian());
    }
    return v;
  }
}
