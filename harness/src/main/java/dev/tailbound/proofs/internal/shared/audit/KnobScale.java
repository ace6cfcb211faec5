package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** How a fit moves along a knob: from which values it starts, and in which coordinate. */
final class KnobScale {
  private static final double LARGEST_BETA = 1 - 1e-9;

  private KnobScale() {}

  private static boolean logarithmic(Knob knob) {
    return switch (knob) {
      case TAU, ADAM_EPSILON, CLIP_EPSILON, NORM_EPSILON, NORM_FLOOR -> true;
      default -> false;
    };
  }

  /** Whether a fit can leave this value by small moves. */
  static boolean movable(Knob knob, double value) {
    return !logarithmic(knob) || (value > 0 && Double.isFinite(value));
  }

  /** Returns the value moved by so much of its natural unit, and kept in range. */
  static double moved(Knob knob, double value, double by) {
    if (logarithmic(knob)) {
      return Math.max(1e-300, Math.min(1e300, value * Math.exp(Math.max(-5, Math.min(5, by)))));
    }
    return switch (knob) {
      case BETA, BETA2 -> Math.max(0, Math.min(LARGEST_BETA, value + by * (1 - value)));
      case INTERPOLATION -> Math.max(0, Math.min(1, value + (value > 0.5 ? -by : by)));
      case RATE -> Math.max(0, value + by * (value > 0 ? value : 1));
      default -> Math.max(0, value + by);
    };
  }

  /** Returns where to start. A fine grid serves signs, whose misfit has no slope. */
  static DoubleStream grid(Knob knob, List<Excerpt> evidence, boolean fine) {
    return switch (knob) {
      case BETA, BETA2, INTERPOLATION ->
          DoubleStream.concat(
              DoubleStream.of(0, 0.25, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99, 0.999),
              IntStream.range(fine ? 75 : 99, 99).mapToDouble(i -> i / 100.0));
      case TAU -> clipLevels(evidence, fine);
      case RATE -> DoubleStream.of(1e-3, 1);
      case DECAY -> DoubleStream.of(0);
      default ->
          IntStream.rangeClosed(1, 16)
              .filter(i -> fine || i % 2 == 0)
              .mapToDouble(i -> Math.pow(10, -i));
    };
  }

  /** The misfit has a slope only where some gradient is clipped. */
  private static DoubleStream clipLevels(List<Excerpt> evidence, boolean fine) {
    DoubleStream.Builder all = DoubleStream.builder();
    for (Excerpt excerpt : evidence) {
      for (LoggedStep step : excerpt.steps()) {
        if (step.hasFiniteGradient()) {
          all.add(excerpt.recipe().layout().clipNorm().dual(step.gradient));
        }
      }
    }
    double[] norms = all.build().filter(norm -> norm > 0).sorted().toArray();
    int stride = 1 + norms.length / (fine ? 12 : 4);
    return DoubleStream.concat(
        DoubleStream.of(Double.POSITIVE_INFINITY),
        IntStream.range(0, norms.length)
            .filter(i -> i % stride == 0 || i == norms.length - 1)
            .mapToDouble(i -> 0.99 * norms[i]));
  }
}
