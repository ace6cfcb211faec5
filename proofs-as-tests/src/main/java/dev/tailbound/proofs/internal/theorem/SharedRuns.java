package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.internal.campaign.Campaign;
import dev.tailbound.proofs.internal.campaign.Judgement;
import dev.tailbound.proofs.internal.campaign.Ledger;
import dev.tailbound.proofs.internal.campaign.Runner;
import dev.tailbound.proofs.internal.campaign.Summary;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Seeds;
import dev.tailbound.proofs.internal.validate.Part;
import dev.tailbound.proofs.internal.validate.TheoremExperiment;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Trials that several claims read, so that each is run once. A trial depends only on the options,
 * the instance and its number, so it does not matter which claim asks first. Thread-safe.
 */
public final class SharedRuns {
  private record Key(CheckOptions options, Method method, String instance, Variant variant) {}

  private final Map<Key, Once> runs = new ConcurrentHashMap<>();

  /** Returns what the instance's trials, or the one that is being replayed, say of one bound. */
  Judgement judge(
      Instance instance, Variant variant, Part part, Constants constants, CheckOptions options) {
    TheoremExperiment experiment = variant.on(instance);
    Key key = new Key(options, instance.plan().planner().method(), instance.name(), variant);
    Summary summary =
        runs.computeIfAbsent(key, unused -> new Once()).get(experiment, instance, options);
    return new Judgement(experiment.statement(part, constants), summary);
  }

  private static final class Once {
    private @Nullable Summary summary;

    synchronized Summary get(
        TheoremExperiment experiment, Instance instance, CheckOptions options) {
      if (summary == null) {
        summary = run(experiment, instance, options);
      }
      return summary;
    }
  }

  private static Summary run(
      TheoremExperiment experiment, Instance instance, CheckOptions options) {
    long seed = Seeds.derive(options.seed(), instance.name().hashCode());
    if (options.onlyCase().isPresent()) {
      int number = options.onlyCase().getAsInt();
      return Summary.of(experiment, seed, number - 1L, number);
    }
    return new Runner(Runner.allCores(), Ledger.inMemory())
        .run(Campaign.empty().with("seed", seed), experiment, instance.trials(), done -> {});
  }
}
