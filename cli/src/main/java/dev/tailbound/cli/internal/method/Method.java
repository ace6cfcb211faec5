package dev.tailbound.cli.internal.method;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.fit.FitDefaults;
import dev.tailbound.proofs.internal.fit.Tuning;
import java.util.Set;
import java.util.function.Function;

/**
 * One value of --method.
 *
 * @param uses the options that it takes; all others are refused
 * @param plainDefaults its defaults where there is no data to take them from
 * @param dataDefaults its defaults for a linear model
 */
public record Method(
    String name,
    Set<Setting> uses,
    Tuning plainDefaults,
    Function<FitDefaults, Tuning> dataDefaults,
    Factory factory) {

  /** Builds the algorithm. Each setting that it asks for is shown to the user. */
  public interface Factory {
    <V> Algorithm<V> create(Space<V> space, MethodSettings settings);
  }
}
