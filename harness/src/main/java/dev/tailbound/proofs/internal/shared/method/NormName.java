package dev.tailbound.proofs.internal.shared.method;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One entry of --norm.
 *
 * @param matrix whether the exponent applies to singular values
 */
public record NormName(boolean matrix, double exponent) {
  private static final Pattern FORM =
      Pattern.compile("(l|schatten)[_-]?(inf|infinity|∞|[0-9]+(?:\\.[0-9]*)?(?:e[0-9]+)?)");

  public static NormName parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT);
    Matcher parts = FORM.matcher(word.equals("spectral") ? "schatteninf" : word);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "--norm '" + text + "' is unknown; write l2, l1.5, linf, spectral or schatten1.5");
    }
    String number = String.valueOf(parts.group(2));
    double exponent =
        Character.isDigit(number.charAt(0)) ? Double.parseDouble(number) : Double.POSITIVE_INFINITY;
    Require.that(exponent >= 1, "the exponent in --norm", exponent, "from 1 to inf");
    return new NormName(word.startsWith("s"), exponent);
  }

  boolean spectral() {
    return matrix && Double.isInfinite(exponent);
  }

  <V> Norm<V> on(Space<V> space, MatrixShape shape) {
    return matrix ? Norm.<V>schatten(space, shape, exponent) : Norm.<V>lp(space, exponent);
  }

  @Override
  public String toString() {
    String number =
        Double.isInfinite(exponent)
            ? "inf"
            : BigDecimal.valueOf(exponent).stripTrailingZeros().toPlainString();
    return spectral() ? "spectral" : (matrix ? "schatten" : "l") + number;
  }
}
