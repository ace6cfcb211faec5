package dev.tailbound.models.internal.shared;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** An endless stream of row numbers: pass after pass over all rows, each in a new random order. */
public final class Batches {
  private final UniformRandomProvider random;
  private final int[] order;
  private int position;

  public Batches(int rows, long seed) {
    random = RandomSource.XO_RO_SHI_RO_128_PP.create(seed);
    order = new int[rows];
    for (int i = 0; i < rows; i++) {
      order[i] = i;
    }
  }

  /** Fills the array with the next rows. */
  public void next(int[] batch) {
    for (int k = 0; k < batch.length; k++) {
      int chosen = position + random.nextInt(order.length - position);
      batch[k] = order[chosen];
      order[chosen] = order[position];
      order[position] = batch[k];
      position = position + 1 == order.length ? 0 : position + 1;
    }
  }
}
