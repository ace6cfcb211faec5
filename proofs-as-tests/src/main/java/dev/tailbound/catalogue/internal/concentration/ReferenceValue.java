package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.proofs.Evidence;
import org.checkerframework.checker.nullness.qual.NonNull;

/**
 * A value of a formula, worked in 50-digit decimal arithmetic. The paper's constants are so loose
 * that a tail would seldom show a wrong one, so they are pinned instead.
 */
record ReferenceValue<H extends @NonNull Object>(H hypotheses, double delta, double value)
    implements ExactSetting<H> {
  @Override
  public void judge(double deviation, Evidence evidence) {
    evidence.equal("the bound = its reference value", deviation, value, ROUNDING * value);
  }
}
