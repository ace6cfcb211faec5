package dev.tailbound.core.online;

/**
 * The weights α_t of a conversion, for the rounds t = 1, 2, …. Each must be positive and depend on
 * t alone, and their sums A_t must be finite. Round t already asks for α_{t+1}.
 */
@FunctionalInterface
public interface Weights {
  /** Returns α_t = 1. */
  static Weights uniform() {
    return t -> 1;
  }

  /** Returns α_t = t, which the fast rates need. */
  static Weights linear() {
    return t -> (double) t;
  }

  double at(long round);
}
