package dev.tailbound.proofs.internal.claim;

import dev.tailbound.core.Kernel;
import java.util.OptionalInt;

/**
 * How to check claims.
 *
 * @param cases the number of cases, in place of each claim's own
 * @param onlyCase the one case to replay, counted from 1; mutants are then left out
 * @param thorough whether to add the long runs
 */
public record CheckOptions(
    Kernel kernel, long seed, OptionalInt cases, OptionalInt onlyCase, boolean thorough) {

  public static CheckOptions of(Kernel kernel, long seed) {
    return new CheckOptions(kernel, seed, OptionalInt.empty(), OptionalInt.empty(), false);
  }

  /** Returns the command that runs one case alone. */
  public String replayCommand(String id, int number) {
    return "./tailbound check "
        + id
        + " --seed "
        + seed
        + " --case "
        + number
        + " --kernel "
        + kernel.name()
        + (thorough ? " --thorough" : "");
  }
}
