package dev.tailbound.proofs.internal.shared.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Judgement;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.study.BuiltInProblems;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class GapBoundTest {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /**
   * D = 2, L = 5, G_1 = 0.5, δ = 0.01, T = 1000, G = 3 and σ = 1.5, with every sum taken in full.
   */
  @ParameterizedTest
  @CsvSource({
    "ANYTIME, 1.5, Infinity, 28.54084",
    "ANYTIME, 2, Infinity, 3.6319649",
    "ANYTIME, 1.5, 2.0, 0.74165295",
    "OPTIMISTIC, 1.5, Infinity, 30.983708",
    "OPTIMISTIC, 2, Infinity, 4.1929469",
    "OPTIMISTIC, 1.5, 2.0, 0.85633582",
    "LOOK_AHEAD, 1.5, Infinity, 40.906708",
    "LOOK_AHEAD, 2, Infinity, 5.7419602",
    "LOOK_AHEAD, 1.5, 2.0, 1.0630502",
    "ACCELERATED, 1.5, Infinity, 104.56828",
    "ACCELERATED, 2, Infinity, 12.819953",
    "ACCELERATED, 1.5, 2.0, 1.4077584",
    "CLIPPED_ANYTIME, 1.5, Infinity, 9.785985",
    "CLIPPED_ANYTIME, 2, Infinity, 5.4749528"
  })
  void agreesWithTheFormulasSummedTermByTerm(
      NamedMethod method, double moment, double largest, double expected) {
    GradientLaw law = new GradientLaw(moment, 3, 1.5, 2 * largest, largest);
    double ratio = new GapBound(method, law, 2, 5, 0.5, 0.01).after(1000) / expected;
    // The closed forms exceed the sums by a share of order 1/T², and the figures have 8 digits.
    assertTrue(ratio > 1 - 1e-7 && ratio < 1 + 2e-6, "ratio " + ratio);
  }

  static Stream<NamedMethod> conversions() {
    return Arrays.stream(NamedMethod.values())
        .filter(method -> method.family() == MethodFamily.CONVERSION);
  }

  private static Campaign logCosh() {
    return BuiltInProblems.defaults(Kernel.scalar())
        .with("problem", "log-cosh")
        .with("dimension", 4);
  }

  @Test
  void knowsWhichNoiseIsBounded() {
    Campaign twoPoint = logCosh().with("noise", "two-point").with("noiseScale", 0.5);
    GradientLaw law = GradientLaw.of(BuiltInProblems.of(twoPoint), 2);
    assertEquals(50, law.largestNoise());
    assertEquals(52, law.largestGradient());
    assertEquals(0.5 / Math.sqrt(1 - 1e-4), law.noiseMoment(), 1e-15);
    assertEquals(INFINITY, GradientLaw.of(BuiltInProblems.of(logCosh()), 1.5).largestNoise());
    GradientLaw product =
        GradientLaw.of(BuiltInProblems.of(logCosh().with("noise", "multiplicative")), 1.5);
    assertEquals(2 * product.gradientMoment(), product.noiseMoment());
  }

  @ParameterizedTest
  @MethodSource("conversions")
  void shortCampaignsStayBelowItAndMakeProgress(NamedMethod method) {
    Campaign campaign = logCosh().with("method", method.toString()).with("steps", 2000);
    Experiment experiment = Experiments.of(campaign);
    Summary summary = Summary.of(experiment, 1, 0, 10);
    Judgement judgement = new Judgement(experiment.bounds().get(0), summary);
    assertEquals(0, judgement.rate().failures());
    assertEquals(4 * Math.log(Math.cosh(2)), experiment.settings().get("startingGap"), 1e-14);
    assertTrue(
        judgement.quantile() > 0 && judgement.quantile() < 0.5, "gap " + judgement.quantile());
    assertEquals(judgement.values().max(), summary.get(experiment.curves().get(0).at(2000)).max());
    assertEquals(1 - 1 / 1.8, experiment.rate(), 1e-15);
  }
}
