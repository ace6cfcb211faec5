/** What anyone checks work with: claims, laws, problems and validation. */
module dev.tailbound.harness {
  requires transitive dev.tailbound.concentration;
  requires transitive net.jqwik.api;
  requires com.fasterxml.jackson.core;
  requires hipparchus.core;
  requires org.apache.commons.rng.api;
  requires org.apache.commons.rng.sampling;
  requires org.apache.commons.rng.simple;
  requires org.apache.commons.statistics.distribution;
  // NoJqwikDatabase serves the class path only: to provide it here would force JUnit on everyone.
  requires static org.junit.platform.engine;
  requires static org.junit.platform.launcher;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.proofs;
  exports dev.tailbound.proofs.convex;
  exports dev.tailbound.proofs.reference;
  exports dev.tailbound.proofs.internal.shared to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.audit to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.campaign to
      dev.tailbound.cli,
      dev.tailbound.spark;
  exports dev.tailbound.proofs.internal.shared.conform to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.experiment to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.method to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.replay to
      dev.tailbound.cli;
  exports dev.tailbound.proofs.internal.shared.study to
      dev.tailbound.cli,
      dev.tailbound.spark;
}
