package dev.tailbound.burnin.internal;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.BlockGroups;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Muon;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.djl.ParameterLayout;

/** The methods that the experiments compare. */
enum TrainingMethod {
  MUON("muon", "Muon"),
  CLIPPED_MUON("clipped-muon", "Muon, clipped"),
  NSGD("nsgd", "Algorithm 1"),
  LAMB("lamb", "LAMB"),
  ADAMW("adamw", "AdamW"),
  CLIPPED_ADAMW("clipped-adamw", "AdamW, clipped");

  /** The rate of the AdamW that works beside Muon, as a share of Muon's. */
  private static final double SIDE_RATE = 0.25;

  final String key;
  final String label;

  TrainingMethod(String key, String label) {
    this.key = key;
    this.label = label;
  }

  /** LAMB has the settings of You et al. (2020), and Muon and AdamW have PyTorch's. */
  Algorithm<float[]> algorithm(
      Space<float[]> space, Design design, Schedule schedule, ParameterLayout layout) {
    return switch (this) {
      case MUON -> muon(space, schedule, layout);
      case CLIPPED_MUON -> muon(space, schedule, layout).withClip(design.tau());
      case NSGD ->
          NormalizedSgd.of(
              Norm.euclidean(space), Settings.ofBeta(schedule, design.beta(), design.tau()));
      case LAMB ->
          Lamb.of(space, schedule, layout.sizes(), design.beta(), 0.999, 1e-6)
              .withWeightDecay(0.01);
      case ADAMW -> adamW(space, schedule);
      case CLIPPED_ADAMW -> adamW(space, schedule).withClip(design.tau());
    };
  }

  /** As is customary, Muon takes the encoder's matrices alone. */
  private static BlockGroups<float[]> muon(
      Space<float[]> space, Schedule schedule, ParameterLayout layout) {
    return layout.split(
        MaskedModel::isEncoderMatrix,
        matrices -> Muon.of(space, matrices.shapes(), schedule),
        rest -> adamW(space, t -> SIDE_RATE * schedule.rate(t)));
  }

  private static Adam<float[]> adamW(Space<float[]> space, Schedule schedule) {
    return Adam.of(space, schedule).withWeightDecay(0.01);
  }
}
