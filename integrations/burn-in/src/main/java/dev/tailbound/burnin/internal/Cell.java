package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.Numbers;

/** One run of the grid. */
record Cell(Size size, TrainingMethod method, double rate, Opening opening, long seed) {
  /** Returns the name of its files, such as 2x64x4_nsgd_0.3_burn-in-8_seed1. */
  String name() {
    return size
        + "_"
        + method.key
        + "_"
        + Numbers.format(rate, 15)
        + "_"
        + opening.key()
        + "_seed"
        + seed;
  }
}
