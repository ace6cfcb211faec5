package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.reference.Vectors;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/** The rule w′ = (1 − η·λ)·w − η·d, for a d within a {@link Heading}. */
final class Move {
  private final Recipe recipe;
  private final Allowances allowances;
  private final BitSet undecayed = new BitSet();

  /** The λ that acts on the point itself, and not by way of the direction. */
  private final double decay;

  Move(Recipe recipe) {
    this.recipe = recipe;
    this.allowances = recipe.allowances();
    boolean inDirection = recipe.has(Habit.COUPLED_DECAY) || recipe.method() == NamedMethod.LAMB;
    this.decay = inDirection ? 0 : recipe.get(Knob.DECAY);
    List<Integer> sizes = recipe.layout().sizes();
    int from = 0;
    for (int k = 0; k < sizes.size(); from += sizes.get(k++)) {
      undecayed.set(from, from + sizes.get(k), recipe.undecayed().contains(k));
    }
  }

  /** Returns the point with zeros where there is no decay. */
  Enclosure decayable(double[] point) {
    double[] masked = point.clone();
    undecayed.stream().forEach(i -> masked[i] = 0);
    return Enclosure.logged(masked, allowances);
  }

  /** A step whose rate is not known is given the one that fits it best. */
  void check(Heading heading, double[] from, LoggedStep step, StepFinding finding) {
    double[] to = step.iterate;
    Enclosure d = heading.entries();
    boolean free = Double.isNaN(step.rate) || recipe.has(Habit.FREE_RATE);
    Fitted rate =
        free ? fitted(heading, from, to) : new Fitted(step.rate * recipe.get(Knob.RATE), 0);
    double eta = rate.value;
    double lost = recipe.has(Habit.UNSCALED_DECAY) ? decay : eta * decay;
    double stride = recipe.has(Habit.LATE_DECAY) ? eta * (1 - lost) : eta;
    double u = allowances.unit();
    double ofStride = 4 * u * Math.abs(stride) + rate.error;
    double underflow = (2 + Math.abs(stride)) * allowances.underflow();

    int n = from.length;
    double[] mid = new double[n];
    double[] radius = new double[n];
    double[] taken = new double[n];
    double[] rounding = new double[n];
    for (int i = 0; i < n; i++) {
      boolean decays = lost != 0 && !undecayed.get(i);
      double base = decays ? from[i] - lost * from[i] : from[i];
      // A decay rounds its factor, and then the product.
      double ofDecay = decays ? u * (2 + 3 * Math.abs(lost)) + rate.error * decay : 0;
      taken[i] = base - to[i];
      rounding[i] =
          u * Math.abs(to[i])
              + ofDecay * Math.abs(from[i])
              + ofStride * Math.abs(d.mid[i])
              + allowances.ofText(from[i])
              + allowances.ofText(to[i])
              + underflow;
      mid[i] = base - stride * d.mid[i];
      radius[i] = rounding[i] + (stride == 0 ? 0 : (Math.abs(stride) + ofStride) * d.radius[i]);
      finding.sharpen(radius[i] / Math.abs(stride * d.mid[i]));
    }
    for (Heading.Limit limit : stride == 0 ? List.<Heading.Limit>of() : heading.limits()) {
      int end = limit.from() + limit.length();
      double length = stride * limit.scale();
      double[] seen = Vectors.over(Arrays.copyOfRange(taken, limit.from(), end), length);
      double allowance =
          limit.slack() * Math.abs(length) * (1 + 4 * u)
              + limit
                  .yardstick()
                  .primal(Sides.any(Arrays.copyOfRange(rounding, limit.from(), end)));
      finding.limit(
          "step", limit.what(), limit.miss().applyAsDouble(seen) * Math.abs(length), allowance);
      finding.sharpen(allowance / Math.abs(length * limit.size()));
    }
    if (!step.hasFiniteState()) {
      finding.breaks("step", "the state holds NaN or an infinity", Set.of());
    }
    finding.compare(
        "step", "the step is off η·d(m)", new Enclosure(mid, radius), to, recipe.layout().sizes());
    finding.weigh(mid, to, from, u);
  }

  private record Fitted(double value, double error) {}

  /** Least squares, with a bound on what rounding does to the estimate. */
  private Fitted fitted(Heading heading, double[] from, double[] to) {
    Enclosure d = heading.entries();
    double[] along = new double[from.length];
    Arrays.setAll(along, i -> d.mid[i] + (undecayed.get(i) ? 0 : decay * from[i]));
    double length = Sides.length(along);
    if (length == 0) {
      return new Fitted(0, 0);
    }
    double value = 0;
    double ofPoints = 0;
    double ofDirection = 0;
    for (int i = 0; i < along.length; i++) {
      double weight = along[i] / length / length;
      value += weight * (from[i] - to[i]);
      ofPoints += Math.abs(weight) * 12 * allowances.unit() * (Math.abs(from[i]) + Math.abs(to[i]));
      ofDirection += Double.isFinite(d.radius[i]) ? Math.abs(weight) * d.radius[i] : 0;
    }
    return new Fitted(Math.max(0, value), ofPoints + ofDirection * Math.abs(value));
  }
}
