package dev.tailbound.core.internal;

/** The polynomial c₁·y + c₃·y³ + c₅·y⁵, applied so many times. */
public record OddQuintic(double c1, double c3, double c5, int times) {
  public double at(double start) {
    double y = start;
    for (int i = 0; i < times; i++) {
      y *= c1 + y * y * (c3 + y * y * c5);
    }
    return y;
  }
}
