package dev.tailbound.concentration.guarantee;

/**
 * The constants that a {@link Guarantee} is stated with. Never mix the numbers of two: a smaller
 * error level comes with a longer burn-in.
 */
public enum Constants {
  /**
   * As printed. With D = log(3T/δ), K = 10CD + 4√(CD) + 1 for Algorithm 1, and 10D + 4√(CD) + 1 for
   * Algorithm 2. The drift A is Lη/α, or ρη²/α². The descent threshold is 12E + Lη.
   */
  PAPER,
  /** The K of {@link #SHARP}, with the drift and the threshold of {@link #PAPER}. */
  SHARP_TAIL,
  /**
   * With x = log(2T/δ), K = (1 + α^(1/p))x/3 + √(2C·min(C, 4)·x/(2 − α)) + (p − 1)^(p − 1)/p^p. The
   * drift A is βLη/α, or βρη²/(2α²). The descent threshold is 4E + Lη. With two norms or Nesterov
   * momentum, K is the more general one of docs/muon.md.
   */
  SHARP,

  /**
   * As {@link #SHARP}, but the average gradient is bounded with {@link Guarantee#averageK}, which
   * does not grow with log T. The other bounds then pay log 2 more in x.
   */
  LOG_FREE
}
