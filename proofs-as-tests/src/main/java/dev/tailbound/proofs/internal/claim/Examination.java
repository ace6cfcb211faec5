package dev.tailbound.proofs.internal.claim;

import dev.tailbound.core.Kernel;

/** Turns an input into both sides of a statement. */
@FunctionalInterface
public interface Examination<I> {
  void examine(I input, Kernel kernel, Evidence evidence);
}
