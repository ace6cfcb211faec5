package dev.tailbound.proofs.internal.shared.campaign;

import java.util.OptionalLong;

/** Where a {@link Runner}'s thread has a batch of trials run. Implementations are thread-safe. */
@FunctionalInterface
public interface Workers {
  static Workers thisThread() {
    return (campaign, experiment, from, to, withRows) ->
        Summary.of(experiment, campaign.count("seed"), from, to, withRows);
  }

  /** Returns what {@link Summary#of} would for these trials. */
  Summary run(Campaign campaign, Experiment experiment, long from, long to, boolean withRows);

  /** Returns how many trials to take at once, if that is not the number that suits one core. */
  default OptionalLong batch(Experiment experiment) {
    return OptionalLong.empty();
  }
}
