package dev.tailbound.bench;

import com.sun.management.ThreadMXBean;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Primal;
import java.lang.management.ManagementFactory;
import java.util.List;

/** What starting a run allocates, which is all that it ever holds. */
final class Footprints {
  private static final int DIMENSION = 1 << 20;

  private Footprints() {}

  static String table() {
    StringBuilder text =
        new StringBuilder(
            "\n### Memory\n\n| Run | Bytes a parameter | Other bytes |\n|---|---|---|\n");
    for (Work work :
        List.of(
            Work.of("nsgd", "float", DIMENSION),
            Work.of("nigt", "float", DIMENSION),
            new Work("nsgd", "float", DIMENSION, 2.7, 1),
            Work.of("anytime", "float", DIMENSION),
            Work.of("adamw", "float", DIMENSION),
            Work.of("lion", "float", DIMENSION),
            Work.of("muon-1024", "float", DIMENSION),
            Work.of("sparse-nsgd", "float", DIMENSION))) {
      // The first start also loads classes.
      long bytes = Math.min(allocatedByStart(work), allocatedByStart(work));
      text.append(
          "| " + work.title() + " | " + bytes / DIMENSION + " | " + bytes % DIMENSION + " |\n");
    }
    return text.toString();
  }

  private static long allocatedByStart(Work work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Algorithm<float[]> algorithm = DenseSteps.algorithm(Space.floats(), work, Work.ETA);
    float @Primal [] origin = algorithm.space().zeros(DIMENSION);
    long before = threads.getCurrentThreadAllocatedBytes();
    if (work.isSparse() && algorithm instanceof NormalizedSgd<float[]> normalised) {
      normalised.startSparse(origin);
    } else {
      algorithm.start(origin);
    }
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
