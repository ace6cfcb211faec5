/**
 * Plain arithmetic and one plain optimiser to judge other code by, and the ways to get it wrong.
 */
package dev.tailbound.proofs.reference;
