package dev.tailbound.proofs.internal.pathwise;

/** Ways to get Algorithms 1 and 2 wrong. */
public enum Fault {
  NONE("no fault"),
  NO_CLIP("no clip"),
  CLIP_AT_START("clip by the gradient at w_1"),
  COORDINATE_CLIP("coordinate-wise clip"),
  SWAPPED_WEIGHTS("α and β swapped"),
  DROPPED_ALPHA("factor α dropped"),
  EUCLIDEAN_DIRECTION("Euclidean direction"),
  NO_NORMALISATION("no normalisation"),
  ASCENT("ascent"),
  NO_EXTRAPOLATION("no extrapolation"),
  REVERSED_EXTRAPOLATION("reversed extrapolation");

  private final String description;

  Fault(String description) {
    this.description = description;
  }

  @Override
  public String toString() {
    return description;
  }
}
