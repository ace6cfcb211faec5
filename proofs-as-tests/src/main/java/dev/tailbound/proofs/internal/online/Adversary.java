package dev.tailbound.proofs.internal.online;

import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;

/** A way to choose each loss, of norm at most 1, after seeing the learner's point. */
enum Adversary {
  CONSTANT,
  /** The same direction with the sizes 1, 1/3, 1/9, …. */
  FADING,
  /** The same direction, doubling in size up to the last round. */
  GROWING,
  ALTERNATING,
  /** One direction for a third of the rounds, and then the opposite one. */
  TURNING,
  RANDOM,
  /** Mostly zero or tiny, and now and then of full size. */
  SPIKY,
  /** Along the learner's displacement from its start, which punishes every move. */
  PUNISHING,
  /** Along the learner's last move. */
  CONTRARY,
  /** Orthogonal to the sum so far, and never in the learner's favour: the minimax strategy. */
  ORTHOGONAL;

  /**
   * What an adversary sees in round t.
   *
   * @param favourite a unit vector that stays the same
   */
  @SuppressWarnings("ArrayRecordComponent") // A view is read, and never compared.
  record View(
      int round,
      int rounds,
      double[] favourite,
      double[] displacement,
      double[] lastMove,
      double @Dual [] sum) {}

  double @Dual [] loss(View view, Dice dice) {
    int t = view.round;
    double[] favourite = view.favourite;
    return switch (this) {
      case CONSTANT -> Euclid.times(1, favourite);
      case FADING -> Euclid.times(Math.pow(3, 1 - Math.min(t, 20)), favourite);
      case GROWING -> Euclid.times(Math.scalb(1.0, Math.max(-30, t - view.rounds)), favourite);
      case ALTERNATING -> Euclid.times(t % 2 == 0 ? -1 : 1, favourite);
      case TURNING -> Euclid.times(3 * t <= view.rounds ? 1 : -1, favourite);
      case RANDOM -> Euclid.times(dice.fraction(), dice.direction(favourite.length));
      case SPIKY -> Euclid.times(spike(dice.fraction()), dice.direction(favourite.length));
      case PUNISHING -> Euclid.unit(view.displacement, favourite);
      case CONTRARY -> Euclid.unit(view.lastMove, favourite);
      case ORTHOGONAL -> orthogonal(view, dice.direction(favourite.length));
    };
  }

  private static double spike(double fraction) {
    return fraction < 0.5 ? 0 : fraction < 0.9 ? 1e-4 : 1;
  }

  private static double @Dual [] orthogonal(View view, double @Dual [] random) {
    double @Fresh [] along = Euclid.unit(view.sum, view.sum);
    double @Dual [] across =
        Euclid.unit(Plain.gradients(1, random, -Plain.pair(random, along), along), random);
    return Euclid.times(
        Plain.pair(across, Euclid.times(1, view.displacement)) < 0 ? -1 : 1, across);
  }
}
