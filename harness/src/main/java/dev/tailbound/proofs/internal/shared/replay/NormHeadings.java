package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The direction of a normalised method, in any {@link TensorLayout}. */
final class NormHeadings {
  /** Rounding an exponent moves a power by |ln result| roundoffs, and a float's is below 88. */
  private static final int POWER_ROUNDOFFS = 100;

  private final Recipe recipe;
  private final TensorLayout layout;
  private final Allowances allowances;
  private final SampledHeadings sampled;

  NormHeadings(Recipe recipe, boolean samples) {
    this.recipe = recipe;
    this.layout = recipe.layout();
    this.allowances = recipe.allowances();
    this.sampled = new SampledHeadings(allowances, samples);
  }

  Heading of(Enclosure m, Reference reference, long t) {
    if (recipe.mistakes("step")) {
      double error = errorOf(layout.norm(), m.mid, layout.norm().dual(Sides.any(m.mid)));
      return sampled.ofFunction(m, v -> reference.direction(Sides.any(v), t), error);
    }
    if (layout.parts().isEmpty()) {
      return shortened(byDefinition(m, layout.norm()), m, layout.norm());
    }
    List<Enclosure> ranges = new ArrayList<>();
    int from = 0;
    for (NormLayout.Block part : layout.parts()) {
      ranges.add(m.part(from, part.shape().size()));
      from += part.shape().size();
    }
    Enclosure shares = shares(ranges);
    List<Heading> parts = new ArrayList<>();
    for (int k = 0; k < ranges.size(); k++) {
      NormLayout.Block part = layout.parts().get(k);
      parts.add(
          ofPart(ranges.get(k), part)
              .times(part.radius() * shares.mid[k], part.radius() * shares.radius[k]));
    }
    return Heading.joined(parts);
  }

  private Heading ofPart(Enclosure m, NormLayout.Block part) {
    Quintic quintic = layout.quintic();
    if (part.spectral() && quintic != null) {
      return sampled.ofIteration(m, part.shape(), quintic, this::divisor);
    }
    Norm<double[]> norm = normOf(part);
    Heading unit =
        part.matrix()
            ? sampled.ofDecomposition(m, part.shape(), norm)
            : LpHeadings.of(
                m,
                part.exponent(),
                allowances,
                layout.parts().size() == 1 ? layout.tensors().size() : 1,
                recipe.has(Habit.FREE_AT_ZERO));
    return shortened(unit, m, norm);
  }

  private static Norm<double[]> normOf(NormLayout.Block part) {
    return part.matrix()
        ? Norm.<double[]>schatten(Space.doubles(), part.shape(), part.exponent())
        : new PlainNorm(part.exponent());
  }

  /** Returns how much of its radius each part moves: the direction of the parts' dual norms. */
  private Enclosure shares(List<Enclosure> ranges) {
    double[] mid = new double[ranges.size()];
    double[] radius = new double[mid.length];
    if (mid.length == 1 || Double.isInfinite(layout.across())) {
      Arrays.fill(mid, 1);
      return new Enclosure(mid, radius);
    }
    for (int k = 0; k < mid.length; k++) {
      NormLayout.Block part = layout.parts().get(k);
      Norm<double[]> norm = normOf(part);
      double size = norm.dual(Sides.any(ranges.get(k).mid));
      mid[k] = part.radius() * size;
      radius[k] = part.radius() * doubt(ranges.get(k), norm, size);
    }
    return LpHeadings.of(new Enclosure(mid, radius), layout.across(), allowances, 1, false)
        .entries();
  }

  /** Bounds the error of a computed dual norm. No norm here exceeds l_1. */
  private double doubt(Enclosure m, Norm<double[]> norm, double size) {
    double carried =
        norm instanceof PlainNorm || layout.parts().isEmpty()
            ? norm.dual(Sides.any(m.radius))
            : Arrays.stream(m.radius).sum();
    return carried + errorOf(norm, m.mid, size) * size;
  }

  private double divisor(double norm) {
    double epsilon = recipe.get(Knob.NORM_EPSILON);
    return Math.max(
        recipe.has(Habit.EPSILON_UNDER_ROOT)
            ? Math.hypot(norm, Math.sqrt(epsilon))
            : norm + epsilon,
        recipe.get(Knob.NORM_FLOOR));
  }

  /** An epsilon in the divisor shortens the step. */
  private Heading shortened(Heading unit, Enclosure m, Norm<double[]> norm) {
    if (divisor(0) == 0) {
      return unit;
    }
    double size = norm.dual(Sides.any(m.mid));
    // Beside an epsilon, a sum of squares that underflows does no harm.
    double doubt =
        doubt(m, norm, size)
            + Math.sqrt(m.mid.length * allowances.format().accumulator().underflow());
    double factor = size / divisor(size);
    double lowest = size / divisor(size + doubt);
    double highest = (size + doubt(m, norm, size)) / divisor(Math.max(0, size - doubt));
    return unit.times(
        factor, Math.max(highest - factor, factor - lowest) + 3 * allowances.unit() * factor);
  }

  /** Judges a norm of which only the code is known, by what defines its direction. */
  private Heading byDefinition(Enclosure m, Norm<double[]> norm) {
    double @Dual [] value = Sides.any(m.mid);
    double size = norm.dual(value);
    double doubt = size > 0 ? norm.dual(Sides.any(m.radius)) / size + 3 * allowances.unit() : 1;
    double[] mid = Vectors.direction(norm, value);
    double error = errorOf(norm, value, size);
    double constant = twoSmoothness(norm);
    Heading heading;
    if (doubt >= 1) {
      heading = Heading.near(mid, norm, Double.POSITIVE_INFINITY);
    } else if (Double.isFinite(constant)) {
      // ‖m‖_*·d(m) is C-Lipschitz, and dividing by the norm adds 1.
      heading = Heading.near(mid, norm, error + (constant + 1) * doubt);
    } else {
      // Here d(m) may jump, or not be unique.
      double @Dual [] unit = Vectors.over(value, size);
      double due = Vectors.pair(unit, Sides.any(mid));
      heading =
          Heading.within(
              mid,
              norm,
              error + 2 * doubt,
              seen -> Math.abs(Vectors.pair(unit, Sides.any(seen)) - due));
    }
    return heading.ofLength(norm, doubt >= 1 ? 1 : norm.primal(Sides.any(mid)), error, doubt >= 1);
  }

  private static double twoSmoothness(Norm<double[]> norm) {
    Optional<Smoothness> smoothness = norm.dualSmoothness();
    return smoothness.isPresent() && smoothness.get().exponent() == 2
        ? smoothness.get().constant()
        : Double.POSITIVE_INFINITY;
  }

  /** Bounds the relative error of computing the dual norm of v, whose value is given. */
  double errorOf(Norm<double[]> norm, double[] v, double value) {
    int tensors = layout.tensors().size();
    if (norm instanceof PlainNorm lp) {
      return allowances.ofNorm(v, PlainNorm.conjugate(lp.primalExponent()), value, tensors);
    }
    double constant = twoSmoothness(norm);
    double powers =
        constant == 1 ? 0 : (4 + POWER_ROUNDOFFS) * (Double.isFinite(constant) ? constant : 1);
    // Each singular value errs by a multiple of the largest.
    double singular = layout.hasMatrixNorm() ? 8.0 * v.length : 0;
    return allowances.ofNorm(v, 2, Sides.length(v), tensors)
        + (powers + singular) * allowances.wideUnit();
  }

  /** Returns the vector with each tensor divided by its l_2 norm. */
  Enclosure normalised(Enclosure m) {
    List<Heading> parts = new ArrayList<>();
    int from = 0;
    for (int size : layout.sizes()) {
      Enclosure part = m.part(from, size);
      parts.add(shortened(LpHeadings.of(part, 2, allowances, 1, false), part, Sides.EUCLIDEAN));
      from += size;
    }
    return Heading.joined(parts).entries();
  }
}
