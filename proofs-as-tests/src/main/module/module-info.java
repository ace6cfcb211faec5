/** The two sources as claims. */
module dev.tailbound.catalogue {
  requires transitive dev.tailbound.harness;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.catalogue;
  exports dev.tailbound.catalogue.internal.shared to
      dev.tailbound.cli;
}
