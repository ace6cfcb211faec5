package dev.tailbound.burnin.internal;

import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;

/** The two methods that the paper compares. */
enum TrainingMethod {
  NSGD("nsgd", "Algorithm 1"),
  LAMB("lamb", "LAMB");

  final String key;
  final String label;

  TrainingMethod(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** LAMB has the β₂, ε and weight decay of You et al. (2020). */
  Algorithm<float[]> algorithm(
      Space<float[]> space, Design design, Schedule schedule, int[] blockSizes) {
    if (this == LAMB) {
      return Lamb.of(space, schedule, blockSizes, design.beta(), 0.999, 1e-6).withWeightDecay(0.01);
    }
    return NormalizedSgd.of(
        Norm.euclidean(space), Settings.ofBeta(schedule, design.beta(), design.tau()));
  }
}
