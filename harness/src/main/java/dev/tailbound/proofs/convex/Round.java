package dev.tailbound.proofs.convex;

import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/**
 * What happened in round t of a conversion.
 *
 * @param alpha α_t
 * @param total A_t
 * @param w the learner's point
 * @param query where the gradient was wanted
 * @param slope ∇F there
 * @param g the stochastic gradient
 * @param noise ξ_t, which the oracle added
 * @param loss ℓ_t, as the learner got it
 * @param hint h_t, as the learner got it
 * @param hintNoise the noise in the gradient that h_t was to be made of
 * @param answer the iterate after this round
 */
@SuppressWarnings("ArrayRecordComponent") // Rounds are read, and never compared.
public record Round(
    int t,
    double alpha,
    double total,
    double @Primal [] w,
    double @Primal [] query,
    double @Dual [] slope,
    double @Dual [] g,
    double @Dual [] noise,
    double @Dual [] loss,
    double @Dual [] hint,
    double @Dual [] hintNoise,
    double @Primal [] answer) {

  /** Returns this round as if the oracle had given the gradient that the learner got. */
  public Round asSent() {
    double @Dual [] sent = Vectors.times(1 / alpha, loss);
    double @Dual [] change = Vectors.gradients(1, sent, -1, g);
    return new Round(
        t,
        alpha,
        total,
        w,
        query,
        slope,
        sent,
        Vectors.gradients(1, noise, 1, change),
        loss,
        hint,
        hintNoise,
        answer);
  }
}
