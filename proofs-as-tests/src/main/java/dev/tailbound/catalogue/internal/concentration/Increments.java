package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Smoothness;

/**
 * The constants that the martingale bounds need.
 *
 * @param variance Σσ_t²
 * @param powerSum Σσ_t^r
 */
record Increments(Smoothness smoothness, double range, double variance, double powerSum) {
  Increments withoutRange() {
    return new Increments(smoothness, Double.MIN_NORMAL, variance, powerSum);
  }

  Increments withoutVariance() {
    return new Increments(smoothness, range, 0, 0);
  }
}
