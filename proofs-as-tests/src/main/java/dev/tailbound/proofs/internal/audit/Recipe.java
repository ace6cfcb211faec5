package dev.tailbound.proofs.internal.audit;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.proofs.internal.pathwise.Update;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;

/** Algorithm 1 or 2, part by part, so that a {@link Mistakes mistake} can replace one part. */
class Recipe {
  final Update update;
  final Norm<double[]> norm;
  final double alpha;
  final double beta;
  final double tau;

  /** The rule that this recipe breaks, and how. Both are empty for the right one. */
  final String rule;

  final String description;

  Recipe(Update update, String rule, String description) {
    this.update = update;
    this.norm = update.norm();
    this.alpha = update.settings().alpha();
    this.beta = update.settings().beta();
    this.tau = update.settings().tau();
    this.rule = rule;
    this.description = description;
  }

  double @Dual [] clip(double @Dual [] g) {
    return Plain.clip(norm, g, tau);
  }

  double @Dual [] mix(double @Dual [] m, double @Dual [] clipped, long t) {
    return Plain.gradients(beta, m, alpha, clipped);
  }

  /** Returns the logged momentum over the one that the recursion goes on with. */
  double loggedFactor(long t) {
    return 1;
  }

  /** Returns (w_t − w_{t+1})/η_t. */
  double @Primal [] direction(double @Dual [] m, long t) {
    return Plain.direction(norm, m);
  }

  double lead() {
    return update.lead();
  }

  /** Whether both are the same kind of mistake, which a description names before any detail. */
  final boolean resembles(Recipe other) {
    return kind().equals(other.kind());
  }

  private String kind() {
    return description.replaceFirst("[:(].*", "");
  }

  /** Returns Adam's 1 − β^t. */
  final double bias(long t) {
    return -Math.expm1(t * Math.log1p(-alpha));
  }
}
