package dev.tailbound.spark.internal;

import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import java.io.IOException;
import java.io.Serializable;

/** Rebuilds an experiment on an executor. Each executor has one copy, which its tasks share. */
@FunctionalInterface
interface ExperimentSource extends Serializable {
  Experiment of(Campaign campaign) throws IOException;
}
