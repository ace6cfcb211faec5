package dev.tailbound.core;

import dev.tailbound.core.internal.SimdSupport;
import dev.tailbound.core.internal.kernel.LoopSet;
import dev.tailbound.core.internal.kernel.ScalarLoopSet;
import java.util.Optional;

/**
 * The instruction set that a {@link Space} computes with.
 *
 * <p>Kernels add in different orders, so their results differ in the last bits. One kernel at one
 * vector width always gives the same bits on one JVM.
 */
public final class Kernel {
  private final LoopSet loops;
  private final String reason;
  private final int threads;

  private Kernel(LoopSet loops, String reason) {
    this(loops, reason, 1);
  }

  private Kernel(LoopSet loops, String reason, int threads) {
    this.threads = threads;
    this.loops = loops;
    this.reason = reason;
  }

  /**
   * Returns the SIMD kernel where this JVM runs it fast, and otherwise the scalar one. Until the
   * JIT compiler has made vectors fast, which a daemon thread sees to, the SIMD kernel runs plain
   * loops that give the same bits. So a short run does not pay for them.
   */
  public static Kernel auto() {
    return Chosen.KERNEL;
  }

  /** Returns plain loops, which need no JVM flag. */
  public static Kernel scalar() {
    return new Kernel(new ScalarLoopSet(), "requested");
  }

  /**
   * Returns the SIMD kernel with vectors from the first step, even where that is slower.
   *
   * @throws IllegalStateException if Java was started without the Vector API
   */
  public static Kernel simd() {
    LoopSet simd =
        SimdSupport.load(true).orElseThrow(() -> new IllegalStateException(SimdSupport.MISSING));
    return new Kernel(simd, "requested; " + simd.vectorBits() + "-bit vectors");
  }

  /**
   * Returns this kernel on so many threads, counting the caller's. Results have the same bits for
   * every count.
   *
   * <p>Each {@link Space} starts daemon threads of its own once it meets a vector of more than
   * 196,608 entries, and they end after ten idle seconds. While they serve one caller, others
   * compute alone.
   *
   * @param threads from 1 to 1,024
   */
  public Kernel withThreads(int threads) {
    if (threads < 1 || threads > 1024) {
      throw new IllegalArgumentException("threads must be from 1 to 1024, but is " + threads);
    }
    return new Kernel(loops, reason, threads);
  }

  /** Returns the most threads that one operation uses: 1, unless {@link #withThreads} says more. */
  public int threads() {
    return threads;
  }

  /** Returns "simd" or "scalar". */
  public String name() {
    return loops.vectorBits() > 0 ? "simd" : "scalar";
  }

  /** Returns the width of the SIMD vectors, on which the last bits of a sum depend; 0 if scalar. */
  public int vectorBits() {
    return loops.vectorBits();
  }

  /** Returns why this kernel is in use, in words for a person. */
  public String reason() {
    return reason;
  }

  LoopSet loops() {
    return loops;
  }

  @Override
  public String toString() {
    return name() + " (" + reason + ")" + (threads > 1 ? " on " + threads + " threads" : "");
  }

  private static final class Chosen {
    static final Kernel KERNEL = choose();

    private static Kernel choose() {
      Optional<LoopSet> loaded = SimdSupport.load(false);
      if (loaded.isEmpty()) {
        return new Kernel(new ScalarLoopSet(), SimdSupport.MISSING);
      }
      LoopSet simd = loaded.get();
      Optional<String> obstacle = SimdSupport.obstacle(simd);
      return obstacle.isPresent()
          ? new Kernel(new ScalarLoopSet(), obstacle.get())
          : new Kernel(simd, "the Vector API is on, with " + simd.vectorBits() + "-bit vectors");
    }
  }
}
