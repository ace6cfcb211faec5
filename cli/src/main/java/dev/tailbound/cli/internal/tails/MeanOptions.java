package dev.tailbound.cli.internal.tails;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.concentration.ClippedMean;
import dev.tailbound.concentration.internal.shared.SampleStatistics;
import dev.tailbound.concentration.internal.shared.TailDiagnosis;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import java.util.OptionalDouble;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** What the user knows about the moments. Whatever is not given is estimated from the data. */
final class MeanOptions {
  @Option(
      names = "--delta",
      paramLabel = "D",
      description = "The chance that the radius fails (default: 0.05).")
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

  MeanEstimate estimate(double[] sample, TailDiagnosis diagnosis, Kernel kernel) {
    OptionalDouble p = moment == null ? diagnosis.moment() : OptionalDouble.of(moment);
    MeanEstimate.Guarantee guarantee = null;
    double level;
    if (p.isPresent()) {
      double estimated = SampleStatistics.momentBound(sample, p.getAsDouble());
      Double known = momentBound;
      double g = known == null ? estimated : known;
      guarantee = new MeanEstimate.Guarantee(p.getAsDouble(), g, known == null, estimated);
      double best =
          ClippedMean.bestClipLevel(Smoothness.HILBERT, p.getAsDouble(), g, sample.length, delta);
      level = Math.min(best, Double.MAX_VALUE);
    } else {
      level = SampleStatistics.threshold(sample, diagnosis.k());
    }
    level = tau == null ? level : tau;

    Space<double[]> space = Space.doubles(kernel);
    ClippedMean<double[]> mean = ClippedMean.of(Norm.euclidean(space), 1, level);
    for (double value : sample) {
      mean.add(space.of(value));
    }
    double radius =
        guarantee == null
            ? Double.POSITIVE_INFINITY
            : mean.radius(guarantee.moment(), guarantee.momentBound(), delta);
    return new MeanEstimate(mean.mean()[0], level, mean.clippedCount(), delta, radius, guarantee);
  }
}
