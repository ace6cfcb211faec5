package dev.tailbound.proofs.internal.shared.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.RateFit;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExperimentsTest {
  private static final Campaign DEFAULT = BuiltInProblems.defaults(Kernel.simd());

  @Test
  void theDefaultCampaignIsInformative() {
    Bound main = Experiments.of(DEFAULT).bounds().get(0);
    assertEquals("theorem-2:sharp", main.id());
    assertTrue(main.informative());
  }

  @Test
  void aBoundIsInformativeFromTheStatedHorizon() {
    Experiment experiment = Experiments.of(DEFAULT);
    long from = (long) experiment.informativeFrom(experiment.bounds().get(0));
    assertTrue(Experiments.of(DEFAULT.with("steps", from)).bounds().get(0).informative());
    assertFalse(Experiments.of(DEFAULT.with("steps", from - 1)).bounds().get(0).informative());
  }

  @ParameterizedTest
  @CsvSource({
    "log-square, pareto",
    "cosine, student",
    "rational, stable",
    "gaussian-well, two-point",
    "log-cosh, multiplicative",
    "cosine, none"
  })
  void anotherMachineRebuildsACampaignFromItsJson(String problem, String noise) throws Exception {
    Campaign campaign =
        DEFAULT.with("steps", 200).with("problem", problem).with("noise", noise).with("b", 1 / 3.0);
    Campaign sent = Campaign.fromJson(campaign.toJson());
    assertEquals(campaign, sent);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(Summary.of(Experiments.of(sent), 1, 2, 5));
    }
    Summary returned =
        (Summary) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    Experiment here = Experiments.of(campaign);
    assertEquals(Summary.of(here, 1, 0, 5), returned.merge(Summary.of(here, 1, 0, 2)));
  }

  @Test
  void aWholeNumberMayBeSpeltEitherWay() {
    assertEquals(Campaign.fromJson("{\"steps\": 1000}"), Campaign.fromJson("{\"steps\": 1e3}"));
  }

  @Test
  void aBurnInThatOutlastsTheRunIsNoPass() {
    Experiment experiment =
        Experiments.of(DEFAULT.with("steps", 10).with("alpha", 1e-9).with("eta", 1e-12));
    Judgement momentum =
        new Judgement(experiment.bounds().get(2), Summary.of(experiment, 1, 0, 400));
    assertFalse(momentum.bound().applies());
    assertEquals(Verdict.VACUOUS, momentum.verdict());
  }

  @Test
  void aFitRecoversAPowerLawAndItsError() {
    RateFit exact = RateFit.of(new double[] {1, 16, 256}, new double[] {3, 1.5, 0.75});
    assertEquals(0.25, exact.rate(), 1e-15);
    assertEquals(1, exact.at(81), 1e-15);

    RateFit bent = RateFit.of(new double[] {1, Math.E, Math.exp(2)}, new double[] {1, Math.E, 1});
    assertEquals(Math.sqrt(1 / 3.0), bent.standardError(), 1e-15);
  }
}
