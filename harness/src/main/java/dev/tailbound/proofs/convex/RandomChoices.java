package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Fresh;
import java.util.random.RandomGenerator;

/** The random choices of one case, which are the same on every JVM. */
final class RandomChoices {
  private final RandomGenerator random;

  RandomChoices(long seed, int stream) {
    this.random = Seeds.generator(Seeds.derive(seed, stream));
  }

  /** Returns a number in (0, 1). */
  double fraction() {
    return ((random.nextLong() >>> 12) + 0.5) * 0x1p-52;
  }

  /** Returns a unit vector. */
  double @Fresh [] direction(int dimension) {
    double[] entries = new double[dimension];
    for (int i = 0; i < dimension; i++) {
      entries[i] = fraction() - 0.5;
    }
    return Vectors.unit(entries, entries);
  }
}
