package dev.tailbound.proofs;

import java.util.Locale;

/** What a verdict rests on. */
public enum CheckedBy {
  /** The optimiser, norm or estimator that users get was run. */
  SHIPPED_CODE,
  /** Probabilities and means were summed over every outcome. */
  EXACT_LAW,
  /** A failure rate or a mean was sampled, with a confidence limit. */
  MONTE_CARLO,
  /** Formulas were evaluated and compared. This alone runs no optimiser. */
  FORMULA;

  /** Returns the name as tables and JSON spell it, such as "shipped-code". */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
