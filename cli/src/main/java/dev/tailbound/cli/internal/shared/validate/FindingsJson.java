package dev.tailbound.cli.internal.shared.validate;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.internal.shared.campaign.Distribution;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.study.HorizonSweep;
import dev.tailbound.proofs.internal.shared.study.RivalComparison;
import dev.tailbound.proofs.internal.shared.study.Study;
import java.io.Serializable;
import java.util.Map;

/** What {@code validate --json} prints. */
final class FindingsJson {
  private FindingsJson() {}

  static ObjectNode fill(ObjectNode document, Findings findings) {
    Study.Outcome main = findings.main();
    Experiment experiment = main.experiment();
    document.put("trials", main.summary().trials()).put("trialsResumed", findings.trialsResumed());
    document.put("steps", experiment.steps()).put("stepsPerSecond", findings.stepsPerSecond());
    document.put("guaranteed", experiment.bounds().get(0).guaranteed());
    ObjectNode campaign = document.putObject("campaign");
    for (Map.Entry<String, Serializable> field : main.campaign().fields().entrySet()) {
      if (field.getValue() instanceof Long count) {
        campaign.put(field.getKey(), count.longValue());
      } else if (field.getValue() instanceof Double real) {
        campaign.put(field.getKey(), real.doubleValue());
      } else {
        campaign.put(field.getKey(), field.getValue().toString());
      }
    }
    ObjectNode settings = document.putObject("settings");
    for (Map.Entry<String, Double> setting : experiment.settings().entrySet()) {
      settings.put(setting.getKey(), setting.getValue().doubleValue());
    }
    ArrayNode claims = document.putArray("claims");
    for (Judgement judgement : main.judgements()) {
      claim(claims.addObject(), judgement, findings);
    }
    HorizonSweep sweep = findings.sweep();
    if (sweep != null) {
      sweep(document.putObject("sweep"), sweep);
    }
    RivalComparison comparison = findings.comparison();
    if (comparison != null) {
      comparison(document.putObject("comparison"), comparison, findings.delta());
    }
    ArrayNode notes = document.putArray("notes");
    for (String note : findings.notes()) {
      notes.add(note);
    }
    return document;
  }

  private static void claim(ObjectNode node, Judgement judgement, Findings findings) {
    Bound bound = judgement.bound();
    node.put("id", bound.id()).put("quantity", bound.statistic().name());
    node.put("bound", bound.value()).put("quantile", judgement.quantile());
    node.put("ratio", judgement.ratio()).put("largest", judgement.values().max());
    node.put("informative", bound.informative());
    node.put("informativeFrom", findings.main().experiment().informativeFrom(bound));
    node.put("premiseTrials", judgement.premiseTrials());
    node.put("failures", judgement.rate().failures());
    node.put("failureRate", (double) judgement.rate().failures() / judgement.rate().trials());
    node.put("failureRateUpperLimit", judgement.rate().upperLimit());
    node.put("verdict", judgement.verdict().toString());
    if (judgement.rate().failures() > 0) {
      node.put("replay", findings.replay(judgement));
    }
  }

  private static void sweep(ObjectNode node, HorizonSweep sweep) {
    node.put("rate", sweep.fit().rate()).put("standardError", sweep.fit().standardError());
    node.put("statedRate", sweep.statedRate());
    ArrayNode steps = node.putArray("steps");
    for (double horizon : sweep.steps()) {
      steps.add((long) horizon);
    }
    node.set("quantiles", Json.array(sweep.quantiles()));
    ArrayNode bounds = node.putArray("bounds");
    for (Bound bound : sweep.bounds()) {
      ObjectNode entry = bounds.addObject().put("id", bound.id());
      entry.put("rate", sweep.fit(bound).rate());
      entry.set("values", Json.array(sweep.values(bound)));
    }
  }

  private static void comparison(ObjectNode node, RivalComparison comparison, double delta) {
    node.put("steps", comparison.steps()).put("candidates", RivalComparison.CANDIDATES);
    node.put("pilotTrials", RivalComparison.PILOT_TRIALS);
    ArrayNode methods = node.putArray("methods");
    for (RivalComparison.Entry entry : comparison.entries()) {
      ObjectNode method = methods.addObject().put("method", entry.method());
      method.put("tuned", entry.tuned()).put("eta", entry.setting("eta"));
      method.put("alpha", entry.setting("alpha")).put("tau", entry.setting("tau"));
      distribution(method.putObject("finalGap"), entry.gaps(), delta);
      distribution(method.putObject("finalGradient"), entry.gradients(), delta);
    }
  }

  private static void distribution(ObjectNode node, Distribution values, double delta) {
    node.put("smallest", values.min()).put("median", values.quantile(0.5));
    node.put("quantile", values.quantile(1 - delta)).put("largest", values.max());
    ArrayNode percentiles = node.putArray("percentiles");
    for (int percent = 1; percent < 100; percent++) {
      percentiles.add(values.quantile(percent / 100.0));
    }
  }
}
