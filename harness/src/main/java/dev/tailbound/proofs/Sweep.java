package dev.tailbound.proofs;

import dev.tailbound.proofs.Validation.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.LongFunction;

/**
 * A validation at several horizons, and the rate at which a statistic falls. Immutable.
 *
 * <p>If the step size is tied to the horizon, that alone can set the rate. Sweep a problem without
 * noise too, before you credit the rate to a theorem.
 */
public final class Sweep {
  private final NavigableMap<Long, Map<String, Finding>> findings = new TreeMap<>();

  private Sweep() {}

  /** Runs the validation that the function gives for each of two or more horizons. */
  public static Sweep run(LongFunction<Validation> atHorizon, long... horizons) {
    Sweep sweep = new Sweep();
    for (Validation validation : validations(atHorizon, horizons)) {
      sweep.findings.put(validation.steps(), validation.run());
    }
    return sweep;
  }

  /**
   * Does the same, with all horizons in one campaign file, as {@link Validation#run(Path)} does.
   */
  public static Sweep run(Path campaignFile, LongFunction<Validation> atHorizon, long... horizons)
      throws IOException {
    Sweep sweep = new Sweep();
    for (Validation validation : validations(atHorizon, horizons)) {
      sweep.findings.put(validation.steps(), validation.run(campaignFile));
    }
    return sweep;
  }

  private static Collection<Validation> validations(
      LongFunction<Validation> atHorizon, long[] horizons) {
    Map<Long, Validation> byLength = new TreeMap<>();
    for (long horizon : horizons) {
      Validation validation = atHorizon.apply(horizon);
      byLength.put(validation.steps(), validation);
    }
    if (byLength.size() < 2) {
      throw new IllegalArgumentException("a sweep needs at least two different horizons");
    }
    return byLength.values();
  }

  /** Returns what was found of one bound, by increasing horizon. */
  public Map<Long, Finding> findings(String boundId) {
    Map<Long, Finding> found = new TreeMap<>();
    for (Map.Entry<Long, Map<String, Finding>> horizon : findings.entrySet()) {
      found.put(horizon.getKey(), Validation.named(horizon.getValue(), boundId));
    }
    return found;
  }

  /** Fits the figure that the bound is about: the (1 − δ)-quantile, or the mean. */
  public RateFit fit(String boundId) {
    return RateFit.of(
        findings.keySet().stream().mapToDouble(Long::doubleValue).toArray(),
        findings(boundId).values().stream()
            .mapToDouble(each -> each.judgement.estimate())
            .toArray());
  }
}
