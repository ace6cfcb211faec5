package dev.tailbound.proofs.internal.online;

/** A way to get a learner, a conversion or a statement wrong. */
enum Fault {
  NONE("nothing"),
  NO_HINT("the hint is ignored"),
  NEGATED_HINT("the hint has the wrong sign"),
  WRONG_HINT("the hint is the previous loss, α_t·g_t"),
  ASCENT("the learner climbs"),
  LATE_LOSS("the learner sees each loss a round late"),
  NO_PROJECTION("the learner does not project"),
  LATE_PROJECTION("the learner projects only what it plays, and is sent the loss unchanged"),
  BLIND_STEP("the step is D/(G√(2t)), whatever the losses' sizes"),
  LONG_STEP("the step is ten times too long"),
  GRADIENT_AT_LEARNER("the gradient is taken at w_t"),
  GRADIENT_AT_ANSWER("the gradient is taken at the last answer"),
  HINT_AT_ANSWER("the hint's gradient is taken at x_t"),
  UNWEIGHTED("the conversion ignores its weights"),
  LAST_POINT("the answer is w_T, not the average"),
  NOISE_WITH_AVERAGE("the noise is paired with x_t"),
  NO_NOISE_TERM("the noise term is left out"),
  BIASED("the gradients are biased"),
  NO_GRADIENT_STEP("y_t = x_t, with no gradient step"),
  UNCLIPPED("the gradients are not clipped"),
  FIXED_CLIP("the clip level stays at G");

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  @Override
  public String toString() {
    return description;
  }
}
