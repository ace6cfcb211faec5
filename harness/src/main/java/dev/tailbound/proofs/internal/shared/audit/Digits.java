package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Fitted numbers, in no more digits than they need. */
final class Digits {
  private Digits() {}

  static double rounded(double value, int digits) {
    return Double.isFinite(value)
        ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
        : value;
  }

  static String brief(double value, int digits) {
    if (!Double.isFinite(value)) {
      return "∞";
    }
    BigDecimal number = BigDecimal.valueOf(rounded(value, digits)).stripTrailingZeros();
    int exponent = number.scale() - number.precision() + 1;
    boolean plain = number.scale() < 0 && value < 1e6;
    if (value > 0 && value < 1e-4) {
      return number.scaleByPowerOfTen(exponent).toPlainString() + "e-" + exponent;
    }
    return plain ? number.toPlainString() : number.toString().replace('E', 'e');
  }

  /** Writes "β = 0.890" or "τ = 2.5". */
  static String setting(Recipe recipe, Knob knob) {
    double value = recipe.get(knob);
    boolean padded =
        (knob == Knob.BETA || knob == Knob.BETA2) && value == rounded(value, 2) && value >= 0.1;
    return knob == Knob.RATE
        ? brief(value, 9) + " times η"
        : knob.symbol()
            + " = "
            + (padded ? String.format(Locale.ROOT, "%.3f", value) : brief(value, 9));
  }
}
