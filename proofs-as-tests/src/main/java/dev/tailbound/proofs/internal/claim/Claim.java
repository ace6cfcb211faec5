package dev.tailbound.proofs.internal.claim;

/**
 * A mathematical statement with a check that can fail. Most are a {@link PropertyClaim} or a {@link
 * Refutation}. Constructing one does no work, and checks of different claims may run at once.
 */
public interface Claim {
  ClaimInfo info();

  /** Checks the claim and its mutants. The result depends on the options alone. */
  ClaimResult check(CheckOptions options);
}
