/**
 * What anyone checks work with: claims, laws, test problems and validation. Start with {@link
 * dev.tailbound.proofs.Claim} and {@link dev.tailbound.proofs.Validation}.
 */
package dev.tailbound.proofs;
