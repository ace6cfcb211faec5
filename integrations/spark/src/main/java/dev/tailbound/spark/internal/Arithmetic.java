package dev.tailbound.spark.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import java.io.Serializable;

/**
 * The kernel as one JVM has it. Another vector width adds in another order, and so changes bits.
 */
record Arithmetic(String kernel) implements Serializable {
  static Arithmetic here(Campaign campaign) {
    if (campaign.word("kernel").equals("scalar")) {
      return new Arithmetic("the scalar kernel");
    }
    try {
      return new Arithmetic(Kernel.simd().reason().replace("requested; ", ""));
    } catch (IllegalStateException e) {
      throw new BadInput(
          "an executor lacks the Vector API; add --conf"
              + " spark.executor.extraJavaOptions=--add-modules=jdk.incubator.vector,"
              + " or use --kernel scalar");
    }
  }

  /** Refuses an executor whose results could differ from those of the driver, whose this is. */
  void requireOfExecutor(Campaign campaign) {
    Arithmetic executor = here(campaign);
    if (!executor.equals(this)) {
      throw new BadInput(
          "an executor has "
              + executor.kernel
              + " and the driver has "
              + kernel
              + ", which round differently; use --kernel scalar");
    }
  }
}
