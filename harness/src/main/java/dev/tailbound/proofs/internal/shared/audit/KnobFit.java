package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * Fits settings to steps by least squares, and rounds them to the fewest digits that fit as well.
 */
final class KnobFit {
  private static final int MOST_ITERATIONS = 25;
  private static final int MOST_HALVINGS = 6;
  private static final double DIFFERENCE = 1e-6;
  private static final long FINE_ENTRIES = 20_000;

  private final List<Excerpt> evidence;
  private final UnaryOperator<Recipe> base;
  private final List<Knob> knobs;
  private Map<Knob, Double> values = new EnumMap<>(Knob.class);
  private Misfit misfit;

  KnobFit(List<Excerpt> evidence, UnaryOperator<Recipe> base, List<Knob> knobs) {
    this.evidence = evidence;
    this.base = base;
    this.knobs = knobs;
    this.misfit = new Misfit(evidence, base);
  }

  /** Returns the change of recipe that fits best. */
  UnaryOperator<Recipe> best() {
    Recipe first = base.apply(evidence.get(0).recipe());
    for (Knob knob : knobs) {
      values = with(knob, first.get(knob));
    }
    misfit = evidence.size() > 1 ? new Misfit(evidence, change(values)) : misfit;
    boolean fine = evidence.stream().mapToLong(Excerpt::entries).sum() <= FINE_ENTRIES;
    for (int round = 0; round < Math.min(3, knobs.size()); round++) {
      double before = misfit.sum;
      if (knobs.size() > 1) {
        descend();
      }
      for (Knob knob : knobs) {
        KnobScale.grid(knob, evidence, fine).forEach(value -> tryValues(with(knob, value)));
      }
      descend();
      if (misfit.sum > before / 2) {
        break;
      }
    }
    for (Knob knob : knobs) {
      simplify(knob, first.get(knob));
    }
    return change(values);
  }

  Misfit misfit() {
    return misfit;
  }

  private UnaryOperator<Recipe> change(Map<Knob, Double> chosen) {
    return recipe -> {
      Recipe changed = base.apply(recipe);
      for (Map.Entry<Knob, Double> entry : chosen.entrySet()) {
        changed = changed.with(entry.getKey(), entry.getValue());
      }
      return changed;
    };
  }

  private double value(Knob knob) {
    return values.getOrDefault(knob, knob.neutral());
  }

  private Map<Knob, Double> with(Knob knob, double value) {
    Map<Knob, Double> other = new EnumMap<>(values);
    other.put(knob, value);
    return other;
  }

  private boolean tryValues(Map<Knob, Double> chosen) {
    Misfit found = new Misfit(evidence, change(chosen));
    if (!(found.sum < misfit.sum)) {
      return false;
    }
    values = chosen;
    misfit = found;
    return true;
  }

  /** Gauss-Newton, with slopes from differences. */
  private void descend() {
    for (int iteration = 0; iteration < MOST_ITERATIONS && misfit.sum > 0; iteration++) {
      double[] residuals = misfit.residuals;
      List<Knob> movable = new ArrayList<>();
      List<double[]> slopes = new ArrayList<>();
      for (Knob knob : knobs) {
        if (KnobScale.movable(knob, value(knob))) {
          double nearby = KnobScale.moved(knob, value(knob), DIFFERENCE);
          double[] slope = new Misfit(evidence, change(with(knob, nearby))).residuals;
          if (slope.length == residuals.length && !Arrays.equals(slope, residuals)) {
            Arrays.setAll(slope, i -> (residuals[i] - slope[i]) / DIFFERENCE);
            movable.add(knob);
            slopes.add(slope);
          }
        }
      }
      double before = misfit.sum;
      if (movable.isEmpty() || !advance(movable, slopes) || misfit.sum > 0.99 * before) {
        return;
      }
    }
  }

  private boolean advance(List<Knob> movable, List<double[]> slopes) {
    double[] move =
        new SingularValueDecomposition(
                new Array2DRowRealMatrix(slopes.toArray(new double[0][]), false).transpose())
            .getSolver()
            .solve(new ArrayRealVector(misfit.residuals, false))
            .toArray();
    for (int halvings = 0; halvings <= MOST_HALVINGS; halvings++) {
      Map<Knob, Double> next = new EnumMap<>(values);
      for (int k = 0; k < move.length; k++) {
        Knob knob = movable.get(k);
        next.put(knob, KnobScale.moved(knob, value(knob), Math.scalb(move[k], -halvings)));
      }
      if (tryValues(next)) {
        return true;
      }
    }
    return false;
  }

  /** Takes the simplest value that explains as many steps, with hardly more misfit. */
  private void simplify(Knob knob, double stated) {
    double fitted = value(knob);
    int explained = explained(values);
    double[] simpler =
        DoubleStream.concat(
                DoubleStream.of(stated),
                DoubleStream.concat(
                    knob == Knob.DECAY || knob == Knob.BETA
                        ? DoubleStream.of(0)
                        : DoubleStream.empty(),
                    IntStream.rangeClosed(1, 15)
                        .mapToDouble(digits -> Digits.rounded(fitted, digits))))
            .filter(value -> value < 1 || (knob != Knob.BETA && knob != Knob.BETA2))
            .distinct()
            .toArray();
    for (double value : simpler) {
      Map<Knob, Double> chosen = with(knob, value);
      Misfit found = new Misfit(evidence, change(chosen));
      if (found.asGoodAs(misfit) && explained(chosen) >= explained) {
        values = chosen;
        misfit = found;
        return;
      }
    }
  }

  private int explained(Map<Knob, Double> chosen) {
    return evidence.stream().mapToInt(excerpt -> excerpt.explained(change(chosen))).sum();
  }
}
