/** Linear models on data, for the command. */
module dev.tailbound.models {
  requires dev.tailbound.harness;
  requires hipparchus.core;
  requires org.apache.commons.rng.api;
  requires org.apache.commons.rng.simple;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.models.internal.shared to
      dev.tailbound.cli,
      dev.tailbound.spark;
}
