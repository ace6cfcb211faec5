package dev.tailbound.burnin.internal;

import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import java.util.Arrays;
import java.util.Random;

/** Random stretches of a text, each with 15% of its characters masked (rounded, and at least 1). */
final class MaskedBatch {
  private final int sequences;
  private final long[] tokens;
  private final long[] places;
  private final long[] targets;

  private MaskedBatch(Corpus text, int from, int to, int sequences, int length, Random random) {
    int masks = masks(length);
    this.sequences = sequences;
    tokens = new long[sequences * length];
    places = new long[sequences * masks];
    targets = new long[sequences * masks];
    for (int row = 0; row < sequences; row++) {
      int start = from + random.nextInt(to - from - length + 1);
      for (int i = 0; i < length; i++) {
        tokens[row * length + i] = text.token(start + i);
      }
      for (int k = row * masks; k < (row + 1) * masks; k++) {
        int place;
        do {
          place = row * length + random.nextInt(length);
        } while (tokens[place] == text.mask());
        places[k] = place;
        targets[k] = tokens[place];
        tokens[place] = text.mask();
      }
    }
  }

  static MaskedBatch training(Corpus text, int sequences, int length, Random random) {
    return new MaskedBatch(text, 0, text.split(), sequences, length, random);
  }

  static MaskedBatch heldOut(Corpus text, int sequences, int length, Random random) {
    return new MaskedBatch(text, text.split(), text.size(), sequences, length, random);
  }

  static int masks(int length) {
    return (int) Math.max(1, Math.round(0.15 * length));
  }

  NDList inputs(NDManager manager) {
    return new NDList(
        manager.create(tokens, new Shape(sequences, tokens.length / sequences)),
        manager.create(places, new Shape(sequences, places.length / sequences)));
  }

  NDList labels(NDManager manager) {
    return new NDList(manager.create(targets));
  }

  NDList randomLabels(NDManager manager, Corpus text, Random random) {
    long[] labels = new long[targets.length];
    Arrays.setAll(labels, i -> random.nextInt(text.mask()));
    return new NDList(manager.create(labels));
  }
}
