package dev.tailbound.proofs;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * A validation that claims are made about. Its trials are run once for each set of options, however
 * many claims read them. The options give the seed, and may add trials but not take any away.
 * Thread-safe.
 */
public final class SharedRuns {
  private final String name;
  private final Function<Kernel, Validation> validation;
  private final Map<CheckOptions, Map<String, Validation.Finding>> known = new HashMap<>();

  private SharedRuns(String name, Function<Kernel, Validation> validation) {
    this.name = name;
    this.validation = validation;
  }

  /** Takes a name that tells these runs from others, in reports and in their seed. */
  public static SharedRuns of(String name, Function<Kernel, Validation> validation) {
    return new SharedRuns(name, validation);
  }

  synchronized Map<String, Validation.Finding> findings(CheckOptions options) {
    return known.computeIfAbsent(options, this::run);
  }

  private Map<String, Validation.Finding> run(CheckOptions options) {
    Validation runs =
        validation.apply(options.kernel()).seed(Seeds.derive(options.seed(), name.hashCode()));
    if (options.onlyCase().isPresent()) {
      return runs.trial(options.onlyCase().getAsInt()).run();
    }
    return runs.atLeast(options.cases().orElse(1)).run();
  }

  @Override
  public String toString() {
    return name;
  }
}
