package dev.tailbound.concentration.guarantee;

import dev.tailbound.concentration.internal.SharpConstants;

/** The K of each form: the noise in the momentum, in units of G·(χα)^(1 − 1/p). */
record NoiseConstants(Plan plan) {
  double paper() {
    double c = given().smoothnessConstant();
    double d = Math.log(3 * plan.steps()) - Math.log(plan.planner().delta());
    return 10 * (plan.planner().method() == Method.NSGD ? c : 1) * d + 4 * Math.sqrt(c * d) + 1;
  }

  /** Bounds the noise at every step, except with probability δ. */
  double atEveryStep(double delta) {
    double alpha = plan.alpha();
    double zeta = plan.gradientShare();
    double x = Math.log(2 * plan.steps()) - Math.log(delta);
    // The newest gradient's weight B, and the sum Q of all squared weights, each over that at ζ =
    // 0.
    double newest = 1 + zeta * plan.beta() / alpha;
    double older = (1 - zeta) * plan.beta();
    double squares = zeta == 0 ? 1 : newest * newest * alpha * (2 - alpha) + older * older;
    double variance = Math.sqrt(2 * centred() * x * squares / (2 - alpha));
    return newest * range() * x / 3 + variance + bias();
  }

  /** Bounds its average over the T steps, except with probability δ, for ζ = 0. */
  double onAverage(double delta) {
    double c = given().smoothnessConstant();
    double beta = plan.beta();
    double r = range();
    double largest = atEveryStep(delta / 2) - bias();
    double a2 = (Math.log(2) - Math.log(delta)) / (2 * plan.alpha() * plan.steps());
    double a0 = centred() + 2 * a2 * (2 * beta * r * largest + c * r * r) / 3;
    double a1 = 2 * c * centred() * r * r;
    double a3 = 2 - plan.alpha();
    double a4 = 8 * beta * beta;
    double root = Math.sqrt(a2 * (a0 * a3 * a4 + a2 * a4 * a4 + a1 * a3 * a3));
    return bias() + Math.sqrt(a0 * a3 + 2 * a2 * a4 + 2 * root) / a3;
  }

  /** Returns R, which bounds one centred term. */
  private double range() {
    double chi = given().chi();
    return (1 + Math.pow(chi * plan.alpha(), 1 / given().moment())) / Math.sqrt(chi);
  }

  /** Returns C·κ. */
  private double centred() {
    double c = given().smoothnessConstant();
    return c * Math.min(c, 4);
  }

  private double bias() {
    return SharpConstants.clipBias(given().moment());
  }

  private Assumptions given() {
    return plan.planner().assumptions();
  }
}
