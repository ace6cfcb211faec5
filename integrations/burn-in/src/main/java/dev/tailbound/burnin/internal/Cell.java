package dev.tailbound.burnin.internal;

import dev.tailbound.cli.internal.shared.Numbers;

/** One run of a grid. */
record Cell(
    Size size, TrainingMethod method, double rate, Opening opening, long seed, Batches batches) {
  Cell(Size size, TrainingMethod method, double rate, Opening opening, long seed) {
    this(size, method, rate, opening, seed, Batches.CLEAN);
  }

  Cell with(Opening otherOpening, long otherSeed) {
    return new Cell(size, method, rate, otherOpening, otherSeed, batches);
  }

  /** Returns the name of its files, such as 2x64x4_nsgd_0.3_burn-in-8_seed1. */
  String name() {
    String name =
        String.join(
            "_",
            size.toString(),
            method.key,
            Numbers.format(rate, 15),
            opening.key(),
            "seed" + seed);
    return batches == Batches.CLEAN ? name : name + "_" + batches.key;
  }
}
