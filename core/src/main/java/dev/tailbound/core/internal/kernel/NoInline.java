package dev.tailbound.core.internal.kernel;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * Calls a vector loop so that the JIT compiler cannot inline it.
 *
 * <p>Java 17 has a budget of some thirty vector operations for a method and all that is inlined
 * into it. Past that it boxes vectors on the heap, and runs many times slower. Two loops in one
 * caller are enough, and which loops meet depends on the run so far.
 */
final class NoInline {
  /** A loop over whole vectors. It ignores the operands that it does not need. */
  interface Loop<X, Y> {
    double over(X x, Y y, double a, double b, int from, int end);
  }

  /** Not final, since only a constant handle is inlined. */
  private static MethodHandle over = find();

  private NoInline() {}

  static <X extends @NonNull Object, Y extends @NonNull Object> double run(
      Loop<X, Y> loop, X x, Y y, double a, double b, int from, int end) {
    try {
      return (double) over.invokeExact(loop, x, y, a, b, from, end);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("a loop declares no checked exception", e);
    }
  }

  private static MethodHandle find() {
    MethodType type =
        MethodType.methodType(
            double.class,
            Object.class,
            Object.class,
            double.class,
            double.class,
            int.class,
            int.class);
    try {
      return MethodHandles.lookup().findVirtual(Loop.class, "over", type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the vector loops cannot be called", e);
    }
  }
}
