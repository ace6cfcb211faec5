/**
 * Games against an online learner, and runs of a conversion on convex functions, with their sums.
 */
package dev.tailbound.proofs.convex;
