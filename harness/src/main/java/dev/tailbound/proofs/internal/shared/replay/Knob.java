package dev.tailbound.proofs.internal.shared.replay;

/** A number in a {@link Recipe}, which a fit may turn. */
public enum Knob {
  /** The factor on every step's η. */
  RATE("eta", "η", 1),
  BETA("beta", "β", 0),
  BETA2("beta2", "β₂", 0),
  TAU("tau", "τ", Double.POSITIVE_INFINITY),
  DECAY("weightDecay", "λ", 0),
  ADAM_EPSILON("adamEpsilon", "ε", 0),
  INTERPOLATION("interpolation", "B", 0),
  /** Added to the norm in the clip. */
  CLIP_EPSILON("clipEpsilon", "ε", 0),
  /** Added to the norm that divides the momentum. */
  NORM_EPSILON("normEpsilon", "ε", 0),
  /** The least value of that norm. */
  NORM_FLOOR("normFloor", "ε", 0),
  /** By how many steps the rate that is used trails the one that is logged. */
  RATE_LAG("rateLag", "lag", 0),
  /** The step before which the state is lost. */
  RESET_STEP("resetStep", "t", 0);

  private final String field;
  private final String symbol;
  private final double neutral;

  Knob(String field, String symbol, double neutral) {
    this.field = field;
    this.symbol = symbol;
    this.neutral = neutral;
  }

  /** Returns its name in JSON. */
  public String field() {
    return field;
  }

  public String symbol() {
    return symbol;
  }

  /** Returns the value at which it does nothing. */
  public double neutral() {
    return neutral;
  }
}
