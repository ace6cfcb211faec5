/** Test problems with known constants, and the checks that run optimisers against their proofs. */
package dev.tailbound.proofs;
