package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** The sums that regret bounds are stated in, over the rounds so far. */
final class RegretSums {
  private long rounds;
  private double lossSquares;
  private double errorSquares;
  private double largestLoss;
  private double largestError;

  /** Counts the loss ℓ_t, whose hint was h_t. */
  void add(double @Dual [] loss, double @Dual [] hint) {
    double norm = Vectors.norm(loss);
    double error = Vectors.distance(loss, hint);
    rounds++;
    lossSquares += norm * norm;
    errorSquares += error * error;
    largestLoss = Math.max(largestLoss, norm);
    largestError = Math.max(largestError, error);
  }

  /** Returns them with the lengths that belong to one comparator. */
  LearnerLaws.Prefix against(StartedDomain<?> region, double @Primal [] u) {
    return new Sums(
        rounds,
        region.diameter(),
        Vectors.distance(u, region.start()),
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
