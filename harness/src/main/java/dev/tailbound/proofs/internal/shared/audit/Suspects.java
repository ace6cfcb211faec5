package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** The mistakes to try on a step that deviates, some with parameters read off that step. */
final class Suspects {
  private Suspects() {}

  /**
   * Returns them with the more common first.
   *
   * @param layouts ways in which the parameters may be split into layers
   * @param stretch the length of the deviating step over η, or NaN
   * @param momentumNorm at that step
   */
  static List<Mistake> of(
      Reference right, List<List<Integer>> layouts, double stretch, double momentumNorm) {
    List<Mistake> suspects = new ArrayList<>(Mistake.usual());
    List<Double> primalExponents = new ArrayList<>(List.of(2.0, 1.0, Double.POSITIVE_INFINITY));
    if (right.norm() instanceof PlainNorm lp) {
      primalExponents.add(PlainNorm.conjugate(lp.primalExponent()));
    }
    for (double a : primalExponents) {
      suspects.addAll(Mistake.wrongNorm(a));
    }
    for (List<Integer> layout : layouts) {
      suspects.addAll(Mistake.perLayer(layout));
    }
    for (int decade = 1; decade <= 16; decade++) {
      suspects.addAll(Mistake.epsilon(Math.pow(10, -decade)));
    }
    for (int digits : new int[] {1, 3, 17}) {
      if (stretch > 0 && Double.isFinite(stretch)) {
        suspects.add(Mistake.stepSize(rounded(stretch, digits)));
      }
      if (stretch > 0
          && stretch < 1
          && momentumNorm > 0
          && Double.isFinite(momentumNorm / stretch)) {
        suspects.addAll(Mistake.epsilon(rounded(momentumNorm * (1 / stretch - 1), digits)));
      }
    }
    return suspects;
  }

  /** Whether both are the same kind of mistake, which a description names before any detail. */
  static boolean resemble(Mistake one, Mistake other) {
    return kind(one).equals(kind(other));
  }

  private static String kind(Mistake mistake) {
    return mistake.description().replaceFirst("[:(].*", "");
  }

  private static double rounded(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }
}
