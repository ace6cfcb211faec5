package dev.tailbound.spark.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;

/** Another vector width adds in another order, and so changes bits. */
final class Arithmetic {
  private Arithmetic() {}

  /** Refuses an executor whose results could differ from those of the campaign's driver. */
  static void requireOfExecutor(Campaign campaign) {
    if (!campaign.has(Campaign.VECTOR_BITS)) {
      return;
    }
    int bits;
    try {
      bits = Kernel.simd().vectorBits();
    } catch (IllegalStateException e) {
      throw new BadInput(
          "an executor lacks the Vector API; add --conf"
              + " spark.executor.extraJavaOptions=--add-modules=jdk.incubator.vector,"
              + " or use --kernel scalar");
    }
    if (bits != campaign.count(Campaign.VECTOR_BITS)) {
      throw new BadInput(
          "an executor has "
              + bits
              + "-bit vectors and the driver has "
              + campaign.count(Campaign.VECTOR_BITS)
              + "-bit vectors, which round differently; use --kernel scalar");
    }
  }
}
