package dev.tailbound.proofs.internal.validate;

import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Experiment;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Runner;
import dev.tailbound.proofs.internal.campaign.Statement;
import dev.tailbound.proofs.internal.campaign.Summary;
import java.util.ArrayList;
import java.util.List;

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
      for (Statement statement : experiment.statements()) {
        judgements.add(new Judgement(statement, summary));
      }
      return judgements;
    }
  }

  public Outcome run(String label, Campaign campaign, long trials) {
    Experiment experiment = Experiments.of(campaign, problem);
    Summary summary =
        runner.run(campaign, experiment, trials, done -> listener.update(label, done, trials));
    return new Outcome(campaign, experiment, summary);
  }
}
