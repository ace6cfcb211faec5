package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import java.nio.file.Path;
import java.util.function.DoubleFunction;

/** Turns two labels into the targets ±1 of the logistic loss. */
final class Classes {
  private Classes() {}

  /** Overwrites the larger label with +1 and the other with −1, and returns the larger's name. */
  static String toSigns(double[] labels, DoubleFunction<String> name, Path file, String place) {
    double low = labels[0];
    double high = labels[0];
    for (double label : labels) {
      if (low != high && label != low && label != high) {
        String three = name.apply(low) + ", " + name.apply(high) + " and " + name.apply(label);
        throw refusal(file, place + " holds at least three: " + three);
      }
      low = Math.min(low, label);
      high = Math.max(high, label);
    }
    if (low == high) {
      throw refusal(file, place + " holds only " + name.apply(low));
    }
    for (int i = 0; i < labels.length; i++) {
      labels[i] = labels[i] == high ? 1 : -1;
    }
    return name.apply(high);
  }

  private static BadInput refusal(Path file, String found) {
    return BadInput.in(
        file,
        "--loss logistic needs two classes, but " + found + "; choose another loss or target");
  }
}
