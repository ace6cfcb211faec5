package dev.tailbound.proofs.internal.shared.method;

/** The groups of options that a method may use. */
public enum Setting {
  ETA,
  /** --warm-up, --burn-in, --decay and --decay-after. */
  SCHEDULE,
  /** --beta or --alpha. */
  MOMENTUM,
  TAU,
  /** A --primal other than 2. */
  PRIMAL,
  BLOCKS,
  RADIUS,
  /** --learner, --weights, --loss-bound and --wealth. */
  LEARNER,
  /** --z0. */
  FIRST_SUM,
  /** --G, --moment and --delta. */
  MOMENT_BOUND,
  /** --beta2 and --adam-epsilon. */
  SECOND_MOMENT
}
