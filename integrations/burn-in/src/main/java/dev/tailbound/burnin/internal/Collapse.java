package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.Numbers;

/** The final loss from which a model has learnt next to nothing from a character's context. */
record Collapse(double loss) {
  /** The held-out sample moves the loss by about 0.015, and a run that trains gains far more. */
  private static final double MARGIN = 0.1;

  static Collapse on(Corpus text) {
    return new Collapse(text.heldOutEntropy() - MARGIN);
  }

  boolean includes(double finalLoss) {
    return finalLoss >= loss;
  }

  String explanation() {
    return "A run has collapsed if its loss is at least "
        + Numbers.fixed(loss, 2)
        + ", within "
        + Numbers.format(MARGIN)
        + " of what the characters' frequencies give.";
  }
}
