package dev.tailbound.proofs.internal;

import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Claim;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every claim. The test suite, the check command and the table in the docs all read this list. */
public final class Catalogue {
  private Catalogue() {}

  public static List<Claim> claims() {
    List<Claim> claims = new ArrayList<>();
    // Geometry, calculus, and single paths of Algorithms 1 and 2.

    // Concentration.

    // Theorems 2 to 7.

    // Online learning and its conversions.

    return claims;
  }

  public static Optional<Claim> find(String id) {
    return claims().stream().filter(claim -> claim.info().id().equals(id)).findFirst();
  }

  /** Checks the claim, unless it is slow and the options are not thorough. */
  public static ClaimResult check(Claim claim, CheckOptions options) {
    return claim.info().slow() && !options.thorough()
        ? ClaimResult.notRun(claim.info())
        : claim.check(options);
  }
}
