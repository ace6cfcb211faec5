package dev.tailbound.cli.internal.tails;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.concentration.ClippedMean;
import dev.tailbound.concentration.internal.shared.SampleStatistics;
import dev.tailbound.concentration.internal.shared.TailDiagnosis;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** What the user knows about the moments. Whatever is not given is estimated from the data. */
@OptionGroup("Mean")
final class MeanOptions {
  /** A median further from 0 than this, times the threshold over √k, hides the tail. */
  private static final double HIDING_OFFSET = 50;

  @Option(
      names = "--delta",
      paramLabel = "D",
      description = "The chance that the radius fails, given --G (default: 0.05).")
  private double delta = 0.05;

  @Option(
      names = "--moment",
      paramLabel = "P",
      description = "A finite moment, in (1, 2] (default: halfway from 1 to the tail index).")
  private @Nullable Double moment;

  @Option(
      names = "--G",
      paramLabel = "G",
      description = "A known bound with E|X|^P <= G^P; needs --moment (default: estimated).")
  private @Nullable Double momentBound;

  @Option(
      names = "--tau",
      paramLabel = "T",
      description = "The clip level (default: the one with the smallest radius).")
  private @Nullable Double tau;

  void validate() {
    Require.probability("--delta", delta);
    if (moment != null) {
      Require.exponent("--moment", moment);
    }
    if (tau != null) {
      Require.positive("--tau", tau);
    }
    if (momentBound != null) {
      Require.positive("--G", momentBound);
      if (moment == null) {
        throw new BadInput("--G bounds one moment; say which with --moment");
      }
    }
  }

  /**
   * Estimates the mean, around the middle of the data unless an option is measured from elsewhere.
   *
   * @param tail of both sides, measured from the given centre or 0
   */
  MeanEstimate estimate(
      double[] values, @Nullable Double centre, TailDiagnosis tail, Kernel kernel) {
    double low = Arrays.stream(values).min().orElseThrow();
    double high = Arrays.stream(values).max().orElseThrow();
    if (centre != null || momentBound != null || tau != null || Double.isInfinite(high - low)) {
      return around(centre == null ? 0 : centre, values, tail, false, kernel);
    }
    double median = SampleStatistics.median(values);
    Optional<TailDiagnosis> hidden = hiddenTail(values, median, tail);
    // The median is safe from outliers, but G is smaller around the mean.
    MeanEstimate first = around(median, values, hidden.orElse(tail), hidden.isPresent(), kernel);
    return around(first.value(), values, first.tail(), first.fromMedian(), kernel);
  }

  /** An offset raises Hill's estimate. Taking off the median lowers it, so that needs a reason. */
  private static Optional<TailDiagnosis> hiddenTail(
      double[] values, double median, TailDiagnosis seen) {
    return TailDiagnosis.of(SampleStatistics.from(median, values))
        .filter(tail -> !seen.meanMayNotExist() && tail.index() < seen.index())
        .filter(
            tail ->
                Math.abs(median)
                    > Math.max(2, HIDING_OFFSET / Math.sqrt(tail.k())) * tail.threshold());
  }

  private MeanEstimate around(
      double centre, double[] values, TailDiagnosis tail, boolean fromMedian, Kernel kernel) {
    double[] sample = SampleStatistics.from(centre, values);
    MeanEstimate.Guarantee guarantee = guarantee(sample, tail);
    double level = tau != null ? tau : level(sample, guarantee, tail);
    if (level == 0) {
      return new MeanEstimate(
          centre, centre, 0, 0, Double.NaN, Double.POSITIVE_INFINITY, null, tail, fromMedian);
    }
    Space<double[]> space = Space.doubles(kernel);
    ClippedMean<double[]> mean = ClippedMean.around(Norm.euclidean(space), space.of(centre), level);
    for (double value : values) {
      mean.add(space.of(value));
    }
    double radius =
        guarantee == null
            ? Double.POSITIVE_INFINITY
            : mean.radius(guarantee.moment(), guarantee.momentBound(), delta)
                + (guarantee.estimated() ? tail.unseenMean(values.length) : 0);
    return new MeanEstimate(
        mean.mean()[0],
        centre,
        level,
        mean.clippedCount(),
        momentBound == null ? Double.NaN : delta,
        radius,
        guarantee,
        tail,
        fromMedian);
  }

  private MeanEstimate.@Nullable Guarantee guarantee(double[] sample, TailDiagnosis tail) {
    OptionalDouble p = moment == null ? tail.moment() : OptionalDouble.of(moment);
    if (p.isEmpty()) {
      return null;
    }
    double own = SampleStatistics.momentBound(sample, p.getAsDouble());
    Double known = momentBound;
    return new MeanEstimate.Guarantee(
        p.getAsDouble(), known == null ? own : known, known == null, own);
  }

  /** Returns 0 only if every value is the centre. */
  private double level(
      double[] sample, MeanEstimate.@Nullable Guarantee guarantee, TailDiagnosis tail) {
    if (guarantee == null || guarantee.momentBound() == 0) {
      double threshold = SampleStatistics.threshold(sample, tail.k());
      return threshold > 0 ? threshold : SampleStatistics.threshold(sample, 0);
    }
    double best =
        ClippedMean.bestClipLevel(
            Smoothness.HILBERT, guarantee.moment(), guarantee.momentBound(), sample.length, delta);
    return Math.min(best, Double.MAX_VALUE);
  }
}
