package dev.tailbound.proofs.internal.shared.method;

/** What a method's η means, which decides its defaults and the range that a comparison tunes. */
public enum MethodFamily {
  /** The length of a step. */
  NORMALISED,
  /** A factor on the gradient. */
  GRADIENT,
  /** About the move of each coordinate. */
  PER_COORDINATE,
  /** The length of a step, over that of the point. */
  RELATIVE,
  /** A conversion, whose learner sets the steps. */
  CONVERSION
}
