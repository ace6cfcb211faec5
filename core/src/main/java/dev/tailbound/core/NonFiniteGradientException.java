package dev.tailbound.core;

/** A gradient held NaN or an infinity. The run is as it was, so the caller may skip it. */
public final class NonFiniteGradientException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final long step;
  private final int index;

  public NonFiniteGradientException(long step, int index, double entry) {
    super("the gradient of step " + step + " holds " + entry + " at index " + index);
    this.step = step;
    this.index = index;
  }

  /** Returns the step that was refused, counted from 1. */
  public long step() {
    return step;
  }

  /** Returns the first offending index, counted from 0. */
  public int index() {
    return index;
  }
}
