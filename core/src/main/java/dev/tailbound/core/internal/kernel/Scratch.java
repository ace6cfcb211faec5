package dev.tailbound.core.internal.kernel;

import org.checkerframework.checker.index.qual.NonNegative;

/**
 * Each thread's work arrays: for vectors between stages and to total, and for a product's panel.
 */
final class Scratch {
  /** Half of a work array: few enough entries that the whole stays in the first-level cache. */
  static final int STRIP = 1024;

  @SuppressWarnings("nullness:type.argument") // With an initial value, get() never returns null.
  private static final ThreadLocal<Scratch> OWN =
      new ThreadLocal<>() {
        // A lambda would cost a new JVM more time than a short run takes.
        @Override
        protected Scratch initialValue() {
          return new Scratch();
        }
      };

  private final float[] floats = new float[2 * STRIP];
  private final double[] doubles = new double[2 * STRIP];
  private float[] floatPanel = {};
  private double[] doublePanel = {};

  private boolean upwards;

  private Scratch() {}

  /** Changes at each call, so that a thread starts a panel on the rows that it has just read. */
  static boolean turnsUpwards() {
    Scratch own = OWN.get();
    own.upwards = !own.upwards;
    return own.upwards;
  }

  static float[] floats() {
    return OWN.get().floats;
  }

  static double[] doubles() {
    return OWN.get().doubles;
  }

  static float[] floatPanel(@NonNegative int length) {
    Scratch own = OWN.get();
    own.floatPanel = own.floatPanel.length < length ? new float[length] : own.floatPanel;
    return own.floatPanel;
  }

  static double[] doublePanel(@NonNegative int length) {
    Scratch own = OWN.get();
    own.doublePanel = own.doublePanel.length < length ? new double[length] : own.doublePanel;
    return own.doublePanel;
  }
}
