package dev.tailbound.core.internal;

import com.sun.management.HotSpotDiagnosticMXBean;
import dev.tailbound.core.internal.kernel.LoopSet;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Finds out whether this JVM has the Vector API, and whether it would run it fast. */
public final class SimdSupport {
  public static final String MISSING =
      "the Vector API is off; start Java with --add-modules=jdk.incubator.vector";

  private SimdSupport() {}

  /** Takes whether to use vectors at once, and not only when they have become fast. */
  public static Optional<LoopSet> load(boolean atOnce) {
    Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
    if (vectors.isEmpty()) {
      return Optional.empty();
    }
    // In our descriptor, even a static requirement would make javac warn every user.
    SimdSupport.class.getModule().addReads(vectors.get());
    try {
      return Optional.of(
          Class.forName("dev.tailbound.core.internal.kernel.SimdLoopSet")
              .asSubclass(LoopSet.class)
              .getConstructor(boolean.class)
              .newInstance(atOnce));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the SIMD kernel is missing from the core jar", e);
    }
  }

  /** Why the SIMD loops would be slower than plain ones here, if they would. */
  public static Optional<String> obstacle(LoopSet simd) {
    if (ModuleLayer.boot().findModule("jdk.management").isEmpty()) {
      return Optional.of("without the module jdk.management the JIT compiler cannot be identified");
    }
    if (!HotSpot.optimises()) {
      return Optional.of("the optimising compiler C2 is off, and vectors are slow without it");
    }
    if (HotSpot.lacksIntrinsics()) {
      return Optional.of(
          "the compiler in use has no vector intrinsics, and vectors are slow without them");
    }
    // Before AVX2, x86 lacks vector forms of the integer operations that powers need.
    int needed = "aarch64".equals(System.getProperty("os.arch")) ? 128 : 256;
    if (simd.vectorBits() < needed) {
      return Optional.of("this JVM offers only " + simd.vectorBits() + "-bit vectors");
    }
    if (!HotSpot.fuses()) {
      return Optional.of("fused multiply-add is off, and vector powers are slow without it");
    }
    return Optional.empty();
  }

  /** Apart, so that it loads only once jdk.management is known to be there. */
  private static final class HotSpot {
    static boolean optimises() {
      return is("UseCompiler", "true")
          && !is("CompilationMode", "quick-only")
          && !System.getProperty("java.vm.info", "").contains("emulated-client")
          && (is("TieredCompilation", "false") || is("TieredStopAtLevel", "4"));
    }

    /** These options are hidden unless they are unlocked, and then they have their defaults. */
    static boolean lacksIntrinsics() {
      return is("EnableVectorSupport", "false") || is("UseJVMCICompiler", "true");
    }

    static boolean fuses() {
      return is("UseFMA", "true");
    }

    private static boolean is(String option, String value) {
      try {
        HotSpotDiagnosticMXBean vm =
            ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        return vm != null && vm.getVMOption(option).getValue().equals(value);
      } catch (IllegalArgumentException notHotSpot) {
        return false;
      }
    }
  }
}
