package dev.tailbound.proofs.internal.shared.replay;

/** A choice in a {@link Recipe} that is either made or not. */
public enum Habit {
  NESTEROV,
  /** m = β·m + g. */
  TORCH_MOMENTUM,
  /** λ·w joins the gradient, after the clip. */
  COUPLED_DECAY,
  /** The decay multiplies the point that the step has reached. */
  LATE_DECAY,
  /** The decay's factor is 1 − λ. */
  UNSCALED_DECAY,
  /** Where the momentum is zero, any direction will do, as in the paper. */
  FREE_AT_ZERO,
  /** Each step has whatever η fits it best. */
  FREE_RATE,
  /** The epsilon is added to a sum of squares. */
  EPSILON_UNDER_ROOT,
  /** Adam's epsilon joins √v before the bias correction. */
  EARLY_EPSILON,
  NO_BIAS_CORRECTION,
  /** Each block of the stored momentum is left with l_2 norm 1. */
  NORMALISED_IN_PLACE,
  RESET_KEEPS_COUNT,
  RESET_KEEPS_MOMENTS
}
