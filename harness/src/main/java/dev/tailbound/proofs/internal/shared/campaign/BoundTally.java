package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Bound;

/** What a summary holds for a bound beside its statistic. Campaign files store these names. */
public enum BoundTally {
  /** The numbers, counted from 1, of the trials that broke it. */
  FAILED("/failed"),
  /** The numbers of those among them whose statistic was NaN. */
  NOT_A_NUMBER("/nan"),
  /** For each trial in which a premise held, how often it did. */
  PREMISE("/premise");

  private final String suffix;

  BoundTally(String suffix) {
    this.suffix = suffix;
  }

  public String of(Bound bound) {
    return bound.id() + suffix;
  }
}
