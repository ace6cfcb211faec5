package dev.tailbound.proofs.internal.online;

import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The sums that regret bounds are stated in, over the rounds so far. */
final class Tally {
  private long rounds;
  private double lossSquares;
  private double errorSquares;
  private double largestLoss;
  private double largestError;

  /** Counts the loss ℓ_t, whose hint was h_t. */
  void add(double @Dual [] loss, double @Dual [] hint) {
    double norm = Euclid.norm(loss);
    double error = Euclid.distance(loss, hint);
    rounds++;
    lossSquares += norm * norm;
    errorSquares += error * error;
    largestLoss = Math.max(largestLoss, norm);
    largestError = Math.max(largestError, error);
  }

  /** Returns them with the lengths that belong to one comparator. */
  LearnerLaws.Prefix against(Ground<?> ground, double @Primal [] u) {
    return new Sums(
        rounds,
        ground.diameter,
        Euclid.distance(u, ground.start),
        lossSquares,
        errorSquares,
        largestLoss,
        largestError);
  }

  private record Sums(
      long rounds,
      double diameter,
      double distance,
      double lossSquares,
      double errorSquares,
      double largestLoss,
      double largestError)
      implements LearnerLaws.Prefix {}
}
