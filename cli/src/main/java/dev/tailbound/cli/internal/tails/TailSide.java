package dev.tailbound.cli.internal.tails;

import java.util.Arrays;
import java.util.Locale;

/** Which values count towards the tail, by their side of the centre. */
enum TailSide {
  UPPER("above"),
  LOWER("below"),
  BOTH("other than");

  private final String relation;

  TailSide(String relation) {
    this.relation = relation;
  }

  double[] select(double[] sample) {
    return Arrays.stream(sample).filter(v -> this == BOTH || (this == UPPER) == (v > 0)).toArray();
  }

  /** Returns the words that come before the centre, as in "above 0". */
  String relation() {
    return relation;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
