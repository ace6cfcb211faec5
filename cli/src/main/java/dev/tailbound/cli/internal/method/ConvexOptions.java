package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.OptionGroup;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options that only the conversions take, as the user gave them. */
@OptionGroup("Convex methods")
final class ConvexOptions {
  @Option(
      names = "--learner",
      paramLabel = "NAME",
      description =
          "A conversion's learner: adagrad (default), fixed (default with --eta), decaying or coin-betting.")
  @Nullable String learner;

  @Option(
      names = "--weights",
      paramLabel = "NAME",
      description = "A conversion's weights: uniform or linear.")
  @Nullable String weights;

  @Option(
      names = "--loss-bound",
      paramLabel = "X",
      description = "For coin-betting: the largest norm of a weighted gradient.")
  @Nullable Double lossBound;

  @Option(
      names = "--wealth",
      paramLabel = "X",
      description = "For coin-betting: the first wealth (default: 1).")
  @Nullable Double wealth;

  @Option(
      names = "--interpolation",
      paramLabel = "B",
      description = "Where schedule-free takes gradients: 0 is averaged, 1 anytime (default: 0.9).")
  @Nullable Double interpolation;

  @Option(
      names = "--z0",
      paramLabel = "X",
      description = "The start of accelerated's sum of squares.")
  @Nullable Double firstSum;

  @Option(
      names = "--G",
      paramLabel = "X",
      description = "For clipped-anytime: the bound on the gradients' moment.")
  @Nullable Double momentBound;

  @Option(
      names = "--moment",
      paramLabel = "P",
      description = "That moment, in (1, 2] (default: 2).")
  @Nullable Double moment;

  @Option(
      names = "--delta",
      paramLabel = "X",
      description = "For clipped-anytime: the chance of failure (default: 0.05).")
  @Nullable Double delta;
}
