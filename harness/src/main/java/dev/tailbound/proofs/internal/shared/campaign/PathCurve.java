package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.proofs.Statistic;
import java.util.Map;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A statistic that every trial records at the same few steps.
 *
 * @param bounds what bounds it at a step, by the id of the claim
 * @param events steps worth marking on a plot, such as the end of a burn-in, by label
 */
public record PathCurve(
    String name,
    String quantity,
    Statistic statistic,
    Map<String, LongToDoubleFunction> bounds,
    Map<String, Double> events) {

  /** Returns up to {@code count} steps, evenly spaced on a log scale, of which the last is T. */
  public static long[] marks(long steps, int count) {
    return IntStream.range(0, count)
        .mapToLong(
            i ->
                i == count - 1
                    ? steps
                    : Math.round(StrictMath.pow((double) steps, i / (count - 1.0))))
        .distinct()
        .toArray();
  }

  /** Returns the marks that the campaign asks for. */
  public static long[] marks(Campaign campaign) {
    return marks(campaign.count("steps"), Math.toIntExact(campaign.count("marks")));
  }

  /** Names the series that holds its values at one step. */
  public String at(long step) {
    return name + "@" + step;
  }
}
