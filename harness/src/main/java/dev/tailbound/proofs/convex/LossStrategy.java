package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;

/** A way to choose each loss, of norm at most 1, after seeing the learner's point. */
public enum LossStrategy {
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

  double @Dual [] loss(View view, RandomChoices random) {
    int t = view.round;
    double[] favourite = view.favourite;
    return switch (this) {
      case CONSTANT -> Vectors.times(1, favourite);
      case FADING -> Vectors.times(Math.pow(3, 1 - Math.min(t, 20)), favourite);
      case GROWING -> Vectors.times(Math.scalb(1.0, Math.max(-30, t - view.rounds)), favourite);
      case ALTERNATING -> Vectors.times(t % 2 == 0 ? -1 : 1, favourite);
      case TURNING -> Vectors.times(3 * t <= view.rounds ? 1 : -1, favourite);
      case RANDOM -> Vectors.times(random.fraction(), random.direction(favourite.length));
      case SPIKY -> Vectors.times(spike(random.fraction()), random.direction(favourite.length));
      case PUNISHING -> Vectors.unit(view.displacement, favourite);
      case CONTRARY -> Vectors.unit(view.lastMove, favourite);
      case ORTHOGONAL -> orthogonal(view, random.direction(favourite.length));
    };
  }

  private static double spike(double fraction) {
    return fraction < 0.5 ? 0 : fraction < 0.9 ? 1e-4 : 1;
  }

  private static double @Dual [] orthogonal(View view, double @Dual [] anywhere) {
    double @Fresh [] along = Vectors.unit(view.sum, view.sum);
    double @Dual [] across =
        Vectors.unit(
            Vectors.gradients(1, anywhere, -Vectors.pair(anywhere, along), along), anywhere);
    return Vectors.times(
        Vectors.pair(across, Vectors.times(1, view.displacement)) < 0 ? -1 : 1, across);
  }
}
