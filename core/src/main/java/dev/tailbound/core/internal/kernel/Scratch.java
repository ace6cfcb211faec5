package dev.tailbound.core.internal.kernel;

/** Each thread's work arrays, where the SIMD loops lay out vectors between stages and to total. */
final class Scratch {
  /** Half of a work array: few enough entries that the whole stays in the first-level cache. */
  static final int STRIP = 1024;

  @SuppressWarnings("nullness:type.argument") // With an initial value, get() never returns null.
  private static final ThreadLocal<Scratch> OWN = ThreadLocal.withInitial(Scratch::new);

  private final float[] floats = new float[2 * STRIP];
  private final double[] doubles = new double[2 * STRIP];

  private Scratch() {}

  static float[] floats() {
    return OWN.get().floats;
  }

  static double[] doubles() {
    return OWN.get().doubles;
  }
}
