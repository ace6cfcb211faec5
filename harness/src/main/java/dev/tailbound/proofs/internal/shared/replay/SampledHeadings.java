package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.proofs.reference.Vectors;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Directions for which worst-case bounds are useless: Muon's five steps can magnify an error 485
 * times, and seldom do. So the computation is repeated with random errors of the size of rounding,
 * and a multiple of the widest miss is allowed.
 */
final class SampledHeadings {
  /** The widest of 24 misses is about twice a typical one, so this allows six typical misses. */
  private static final int MARGIN = 3;

  private static final int MOST_SAMPLES = 24;

  /** The misses of a large matrix add up from many errors, and hardly vary. */
  private static final int FEWEST_SAMPLES = 2;

  private static final int ENTRIES_SAMPLED = 1 << 14;

  private final Allowances allowances;
  private final boolean samples;

  /** Without samples, nothing is allowed for, and only the middle of a heading is of use. */
  SampledHeadings(Allowances allowances, boolean samples) {
    this.allowances = allowances;
    this.samples = samples;
  }

  Heading ofIteration(
      Enclosure m, MatrixShape shape, Quintic quintic, DoubleUnaryOperator divisor) {
    FloatFormat format = allowances.directionFormat();
    double ofNorm = Allowances.of(format, format).ofNorm(m.mid, 2, Sides.length(m.mid), 0);
    // That bound is for the worst order of summing; a typical error is its geometric mean with u.
    double ofDivisor =
        format == format.accumulator() ? Math.sqrt(ofNorm * format.unit()) : format.unit();
    return around(
        m,
        (v, jitter) -> {
          double by = jitter.scalar(divisor.applyAsDouble(Sides.length(v)), ofDivisor);
          return by == 0 ? v : quintic.apply(Vectors.over(v, by), shape, jitter);
        },
        format,
        0);
  }

  /** A decomposition is exact for a matrix that is off by some roundoffs of its norm. */
  Heading ofDecomposition(Enclosure m, MatrixShape shape, Norm<double[]> norm) {
    FloatFormat format = allowances.directionFormat();
    double wide = format.accumulator().unit();
    double backward = 8 * wide * Sides.length(m.mid);
    return around(
        m,
        (v, jitter) -> Vectors.direction(norm, Sides.any(jitter.stored(v, backward))),
        format,
        2 * format.unit() + (shape.rows() + shape.columns() + 32) * 4 * wide);
  }

  /** Takes the relative error of the function itself. */
  Heading ofFunction(Enclosure m, UnaryOperator<double[]> direction, double error) {
    return around(m, (v, jitter) -> direction.apply(v), allowances.format(), 2 * error);
  }

  private Heading around(
      Enclosure m,
      BiFunction<double[], Jitter, double[]> direction,
      FloatFormat format,
      double relative) {
    double[] mid = direction.apply(m.mid, Jitter.none());
    int count = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, ENTRIES_SAMPLED / mid.length));
    Jitter jitter = Jitter.of(format);
    double widest = 0;
    for (int k = 0; samples && k < count; k++) {
      double[] other = direction.apply(jitter.within(m), jitter);
      double miss = Sides.length(Vectors.points(1, Sides.any(other), -1, Sides.any(mid)));
      widest = Double.isNaN(miss) ? Double.POSITIVE_INFINITY : Math.max(widest, miss);
    }
    return Heading.near(mid, Sides.EUCLIDEAN, MARGIN * widest + relative * Sides.length(mid));
  }
}
