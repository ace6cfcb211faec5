package dev.tailbound.proofs.internal.shared.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The directions of Adam and LAMB, by interval arithmetic in each entry. */
final class AdamHeadings {
  /** Squares of numbers within this factor of 1 are safe in doubles. */
  private static final double SAFE = 1e140;

  private AdamHeadings() {}

  /** Encloses √(β₂·v + (1 − β₂)·g²). The root is kept, since v itself may be out of range. */
  static Enclosure root(Recipe recipe, Enclosure last, Enclosure g) {
    Allowances allowances = recipe.allowances();
    double keep = recipe.get(Knob.BETA2);
    double ofKeep = 4 * allowances.unit() * keep + allowances.wideUnit();
    double ofGain = 6 * allowances.unit() * (1 - keep) + allowances.wideUnit();
    double[] kept = roots(keep, ofKeep);
    double[] gained = roots(1 - keep, ofGain);
    double lost = Math.sqrt(3 * allowances.underflow());
    double[] mid = new double[g.mid.length];
    double[] radius = new double[mid.length];
    for (int i = 0; i < mid.length; i++) {
      double size = Math.abs(g.mid[i]);
      mid[i] = hypot(kept[1] * last.mid[i], gained[1] * size);
      double high =
          hypot(kept[2] * (last.mid[i] + last.radius[i]), gained[2] * (size + g.radius[i]));
      double low =
          hypot(
              kept[0] * Math.max(0, last.mid[i] - last.radius[i]),
              gained[0] * Math.max(0, size - g.radius[i]));
      double ofUnderflow = high == 0 ? 0 : lost * Math.min(1, lost / low);
      radius[i] = Math.max(high - mid[i], mid[i] - low) + ofUnderflow;
    }
    return new Enclosure(mid, radius);
  }

  /** Returns the roots of the least, the right and the largest weight. */
  private static double[] roots(double weight, double error) {
    return new double[] {
      Math.sqrt(Math.max(0, weight - error)), Math.sqrt(weight), Math.sqrt(weight + error)
    };
  }

  private static double hypot(double x, double y) {
    double sum = x + y;
    return sum < SAFE && sum > 1 / SAFE ? Math.sqrt(x * x + y * y) : Math.hypot(x, y);
  }

  /** Encloses m̂/(√v̂ + ε). */
  static Enclosure quotient(Recipe recipe, Enclosure m, Enclosure root, long t) {
    boolean corrected = !recipe.has(Habit.NO_BIAS_CORRECTION);
    double first = corrected ? bias(recipe.get(Knob.BETA), t) : 1;
    double second = corrected ? Math.sqrt(bias(recipe.get(Knob.BETA2), t)) : 1;
    double error =
        8 * recipe.allowances().unit()
            + (ofBias(recipe.get(Knob.BETA), t) + ofBias(recipe.get(Knob.BETA2), t))
                * recipe.allowances().wideUnit();
    double epsilon = recipe.get(Knob.ADAM_EPSILON) / (recipe.has(Habit.EARLY_EPSILON) ? second : 1);
    double ofEpsilon = Math.min(epsilon / 2, recipe.allowances().underflow());
    boolean underRoot = recipe.has(Habit.EPSILON_UNDER_ROOT);
    double[] mid = new double[m.mid.length];
    double[] radius = new double[mid.length];
    for (int i = 0; i < mid.length; i++) {
      double least = Math.max(0, root.mid[i] - root.radius[i]);
      mid[i] = m.mid[i] / first / divisor(root.mid[i] / second, epsilon, underRoot);
      // The quotient is convex in the divisor, so it strays furthest upwards.
      double most =
          (Math.abs(m.mid[i]) + m.radius[i])
              / first
              / divisor(least / second, epsilon - ofEpsilon, underRoot);
      radius[i] = most * (1 + error) - Math.abs(mid[i]);
    }
    return new Enclosure(mid, radius);
  }

  private static double divisor(double root, double epsilon, boolean underRoot) {
    return underRoot ? hypot(root, Math.sqrt(epsilon)) : root + epsilon;
  }

  private static double bias(double beta, long t) {
    return -Math.expm1(t * Math.log(beta));
  }

  /** Returns the roundoffs in 1 − β^t, from a rounded β and a rounded power. */
  private static double ofBias(double beta, long t) {
    return (t + 2) * Math.pow(beta, (double) t) / bias(beta, t);
  }

  /** Encloses LAMB's (‖w‖/‖u‖)·u in each tensor, where u is the quotient plus λ·w. */
  static Heading trusted(Recipe recipe, Enclosure quotient, double[] point, Enclosure decayable) {
    Allowances allowances = recipe.allowances();
    double decay = recipe.has(Habit.COUPLED_DECAY) ? 0 : recipe.get(Knob.DECAY);
    Enclosure update = Enclosure.sum(1, quotient, decay, decayable, allowances);
    List<Heading> parts = new ArrayList<>();
    int from = 0;
    for (int size : recipe.layout().sizes()) {
      double[] w = Arrays.copyOfRange(point, from, from + size);
      double length = Sides.length(w);
      Enclosure u = update.part(from, size);
      parts.add(
          length == 0
              ? new Heading(u)
              : LpHeadings.of(u, 2, allowances, 1, false)
                  .times(length, length * allowances.ofNorm(w, 2, length, 1)));
      from += size;
    }
    return Heading.joined(parts);
  }
}
