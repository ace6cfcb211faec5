package dev.tailbound.proofs;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.common.Seeds;
import java.util.OptionalInt;

/**
 * How to check claims. Start from {@link #of}.
 *
 * @param cases the number of cases, in place of each claim's own
 * @param onlyCase the one case to replay, counted from 1; mutants are then left out
 * @param thorough whether to add the long runs
 */
public record CheckOptions(
    Kernel kernel, long seed, OptionalInt cases, OptionalInt onlyCase, boolean thorough) {
  private static final String CASE = "tailbound.case";
  private static final String THOROUGH = "tailbound.thorough";
  private static final String VERDICTS_ONLY = "tailbound.internal.verdictsOnly";

  public CheckOptions {
    Require.atLeast("the number of cases", cases.orElse(1), 1);
    Require.atLeast("the number of the case", onlyCase.orElse(1), 1);
  }

  public static CheckOptions of(Kernel kernel, long seed) {
    return new CheckOptions(kernel, seed, OptionalInt.empty(), OptionalInt.empty(), false);
  }

  /**
   * Returns the options for one claim from {@code -Dtailbound.seed=N}, which is 1 if unset, {@code
   * -Dtailbound.thorough}, and {@code -Dtailbound.case=ID:N}, which other claims ignore.
   */
  public static CheckOptions fromSystemProperties(String id) {
    CheckOptions options = of(Kernel.auto(), Seeds.fromSystemProperty());
    String thorough = System.getProperty(THOROUGH, "false");
    options = thorough.equals("false") ? options : options.inFull();
    String wanted = System.getProperty(CASE, "");
    if (!wanted.matches("|.+:\\d{1,9}")) {
      throw new IllegalArgumentException("-D" + CASE + " must be ID:N, but is " + wanted);
    }
    int colon = wanted.lastIndexOf(':');
    return colon >= 0 && wanted.substring(0, colon).equals(id)
        ? options.replaying(Integer.parseInt(wanted.substring(colon + 1)))
        : options;
  }

  public CheckOptions replaying(int number) {
    return new CheckOptions(kernel, seed, cases, OptionalInt.of(number), thorough);
  }

  /** Adds the long runs. */
  public CheckOptions inFull() {
    return new CheckOptions(kernel, seed, cases, onlyCase, true);
  }

  boolean skips(ClaimInfo info) {
    return info.slow() && !thorough;
  }

  /**
   * Whether to leave out shrinking, mutants and Monte Carlo runs. Mutation testing asks for that,
   * since it checks the claims once for each fault in the library.
   */
  static boolean verdictsOnly() {
    return Boolean.getBoolean(VERDICTS_ONLY);
  }

  /** Returns the JVM flags under which {@link Claim#assertHolds} runs one case alone. */
  String replayFlags(String id, long number) {
    String flag = "-D" + CASE + "=" + id + ":" + number;
    return "-D"
        + Seeds.PROPERTY
        + "="
        + seed
        + " "
        + (flag.matches("[\\w.:=-]+") ? flag : "'" + flag.replace("'", "'\\''") + "'")
        + (thorough ? " -D" + THOROUGH : "");
  }
}
