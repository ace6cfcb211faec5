/** Tail bounds, guarantees, exact tails, robust means and tail indices. */
module dev.tailbound.concentration {
  requires transitive dev.tailbound.core;
  requires hipparchus.core;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.concentration;
  exports dev.tailbound.concentration.guarantee;
  exports dev.tailbound.concentration.internal.shared to
      dev.tailbound.cli;
}
