/** Norms, optimisers, online learners and schedules. */
module dev.tailbound.core {
  // SimdSupport asks it about the JIT compiler, and reads jdk.incubator.vector if that is there.
  requires static jdk.management;
  requires static dev.tailbound.qualifiers;
  requires static org.checkerframework.checker.qual;

  exports dev.tailbound.core;
  exports dev.tailbound.core.online;
  exports dev.tailbound.core.internal.common to
      dev.tailbound.concentration,
      dev.tailbound.harness,
      dev.tailbound.models,
      dev.tailbound.cli,
      dev.tailbound.commons,
      dev.tailbound.hipparchus,
      dev.tailbound.tribuo,
      dev.tailbound.djl,
      dev.tailbound.spark,
      dev.tailbound.burnin;
}
