package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.TrialResult;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Several campaigns on one problem, as a sweep or a comparison needs. */
public record Study(Problem problem, Runner runner, Listener listener) {
  /** Is told how far the current campaign has got. */
  @FunctionalInterface
  public interface Listener {
    void update(String label, long done, long total);
  }

  /** A campaign that has been run. */
  public record Outcome(Campaign campaign, Experiment experiment, Summary summary) {
    public List<Judgement> judgements() {
      List<Judgement> judgements = new ArrayList<>();
      for (Bound bound : experiment.bounds()) {
        judgements.add(new Judgement(bound, summary));
      }
      return judgements;
    }
  }

  public Outcome run(String label, Campaign campaign, long trials) {
    return run(label, campaign, Experiments.of(campaign, problem), trials, null);
  }

  public Outcome run(
      String label,
      Campaign campaign,
      Experiment experiment,
      long trials,
      @Nullable Consumer<TrialResult> rows) {
    Summary summary =
        runner.run(
            campaign, experiment, trials, done -> listener.update(label, done, trials), rows);
    return new Outcome(campaign, experiment, summary);
  }
}
