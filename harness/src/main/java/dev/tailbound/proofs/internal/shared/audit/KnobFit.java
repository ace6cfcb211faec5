package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Allowances;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.reference.Vectors;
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

  /** Keeps a run that has blown up from turning the misfit into NaN. */
  private static final double LARGEST_RESIDUAL = 1e30;

  private final List<Excerpt> evidence;
  private final UnaryOperator<Recipe> base;
  private final List<Knob> knobs;
  private Map<Knob, Double> values = new EnumMap<>(Knob.class);
  private double[] residuals = {};
  private double misfit = Double.POSITIVE_INFINITY;

  KnobFit(List<Excerpt> evidence, UnaryOperator<Recipe> base, List<Knob> knobs) {
    this.evidence = evidence;
    this.base = base;
    this.knobs = knobs;
  }

  /** Returns the change of recipe that fits best. */
  UnaryOperator<Recipe> best() {
    Recipe first = base.apply(evidence.get(0).recipe());
    Map<Knob, Double> stated = new EnumMap<>(Knob.class);
    for (Knob knob : knobs) {
      stated.put(knob, first.get(knob));
    }
    values = stated;
    tryValues(stated);
    boolean fine = evidence.stream().mapToLong(Excerpt::entries).sum() <= FINE_ENTRIES;
    for (int round = 0; round < Math.min(3, knobs.size()); round++) {
      double before = misfit;
      if (knobs.size() > 1) {
        descend();
      }
      for (Knob knob : knobs) {
        KnobScale.grid(knob, evidence, fine).forEach(value -> tryValues(with(knob, value)));
      }
      descend();
      if (misfit > before / 2) {
        break;
      }
    }
    for (Knob knob : knobs) {
      simplify(knob, first.get(knob));
    }
    return change(values);
  }

  double misfit() {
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

  private double[] residualsAt(Map<Knob, Double> chosen) {
    return evidence.stream()
        .flatMapToDouble(excerpt -> excerpt.residuals(change(chosen)))
        .map(residual -> Math.abs(residual) < LARGEST_RESIDUAL ? residual : LARGEST_RESIDUAL)
        .toArray();
  }

  private boolean tryValues(Map<Knob, Double> chosen) {
    return adoptBelow(misfit, chosen);
  }

  private boolean adoptBelow(double limit, Map<Knob, Double> chosen) {
    double[] found = residualsAt(chosen);
    double sum = Vectors.square(Vectors.norm(found));
    if (!(sum < limit)) {
      return false;
    }
    values = chosen;
    residuals = found;
    misfit = sum;
    return true;
  }

  /** Gauss-Newton, with slopes from differences. */
  private void descend() {
    for (int iteration = 0; iteration < MOST_ITERATIONS && misfit > 0; iteration++) {
      List<Knob> movable = new ArrayList<>();
      List<double[]> slopes = new ArrayList<>();
      for (Knob knob : knobs) {
        if (KnobScale.movable(knob, value(knob))) {
          double[] slope = residualsAt(with(knob, KnobScale.moved(knob, value(knob), DIFFERENCE)));
          if (slope.length == residuals.length && !Arrays.equals(slope, residuals)) {
            Arrays.setAll(slope, i -> (residuals[i] - slope[i]) / DIFFERENCE);
            movable.add(knob);
            slopes.add(slope);
          }
        }
      }
      double before = misfit;
      if (movable.isEmpty() || !advance(movable, slopes) || misfit > 0.99 * before) {
        return;
      }
    }
  }

  private boolean advance(List<Knob> movable, List<double[]> slopes) {
    double[] move =
        new SingularValueDecomposition(
                new Array2DRowRealMatrix(slopes.toArray(new double[0][]), false).transpose())
            .getSolver()
            .solve(new ArrayRealVector(residuals, false))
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
    Allowances allowances = evidence.get(0).recipe().allowances();
    // Rounded scalars bias every entry alike, so no sample size makes their error vanish.
    double ofScalars = 1e3 * allowances.format().accumulator().unit() + allowances.format().unit();
    double limit = 2 * misfit + residuals.length * Vectors.square(ofScalars);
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
      boolean close = Vectors.square(Vectors.norm(residualsAt(chosen))) < limit;
      if (close && explained(chosen) >= explained && adoptBelow(limit, chosen)) {
        return;
      }
    }
  }

  private int explained(Map<Knob, Double> chosen) {
    return evidence.stream().mapToInt(excerpt -> excerpt.explained(change(chosen))).sum();
  }
}
