package dev.tailbound.commons;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tailbound.proofs.Laws;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.testing.JavaExamples;
import dev.tailbound.testing.release.LibraryClasses;
import dev.tailbound.testing.release.PublicApi;
import dev.tailbound.testing.release.Releases;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.CauchyDistribution;
import org.apache.commons.math3.distribution.LaplaceDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.ParetoDistribution;
import org.apache.commons.statistics.distribution.TriangularDistribution;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommonsNoiseTest {
  private static final double LIGHT = Double.POSITIVE_INFINITY;

  private static void assertMoment(double due, Noise noise, double p) {
    assertEquals(due, noise.absoluteMoment(p), 1e-8 * due);
  }

  @ParameterizedTest
  @CsvSource({"1.9, 1.5", "1.5, 1.499", "1.1, 1", "3, 2", "3, 0.5", "30, 2", "30, 29"})
  void studentsMomentsAreTheClosedForm(double index, double p) {
    assertMoment(
        Noise.studentT(index).absoluteMoment(p),
        CommonsNoise.of(new TDistribution(index), index),
        p);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-20, 1, 1e20})
  void momentsAreRightAtEveryScale(double s) {
    Noise normal = CommonsNoise.of(NormalDistribution.of(3 * s, s), LIGHT);
    assertMoment(s * Math.sqrt(2 / Math.PI), normal, 1);
    assertMoment(3 * Math.pow(s, 4), normal, 4);
    assertMoment(2 * s * s, CommonsNoise.of(new LaplaceDistribution(-s, s), LIGHT), 2);
  }

  @Test
  void skewedBoundedAndSingularLawsHaveTheirVariance() {
    for (ContinuousDistribution law :
        List.<ContinuousDistribution>of(
            GammaDistribution.of(0.1, 2),
            LogNormalDistribution.of(0, 2),
            TriangularDistribution.of(0, 1, 7))) {
      assertMoment(law.getVariance(), CommonsNoise.of(law, LIGHT), 2);
    }
    ParetoDistribution pareto = ParetoDistribution.of(2, 2.01);
    assertMoment(pareto.getVariance(), CommonsNoise.of(pareto, 2.01), 2);
    BetaDistribution beta = new BetaDistribution(0.3, 0.5);
    assertMoment(beta.getNumericalVariance(), CommonsNoise.of(beta, LIGHT), 2);
  }

  @Test
  void whatIsInfiniteIsRefusedEvenUnderAWrongIndex() {
    assertThrows(
        IllegalArgumentException.class, () -> CommonsNoise.of(new CauchyDistribution(), 2));
    assertThrows(
        IllegalArgumentException.class, () -> CommonsNoise.of(new TDistribution(3), Double.NaN));
    for (double index : new double[] {1.5, LIGHT}) {
      Noise noise = CommonsNoise.of(ParetoDistribution.of(1, 1.5), index);
      assertThrows(IllegalArgumentException.class, () -> noise.absoluteMoment(1.5));
      assertThrows(IllegalArgumentException.class, () -> noise.absoluteMoment(2));
    }
  }

  @Test
  void drawsAreCentredAndDependOnOurGeneratorAlone() {
    for (Noise noise :
        List.of(
            CommonsNoise.of(ParetoDistribution.of(1, 3), 3),
            CommonsNoise.of(new LaplaceDistribution(5, 1), LIGHT))) {
      DoubleSupplier first = noise.sampler(new Random(1));
      DoubleSupplier second = noise.sampler(new Random(1));
      for (int i = 0; i < 100; i++) {
        assertEquals(first.getAsDouble(), second.getAsDouble());
      }
      Laws.checkProblem(Problem.additive(Objective.quadratic(1, 2), new double[] {1, 1}, noise));
    }
  }

  @Test
  void everyReleasedSignatureIsKept() throws Exception {
    new PublicApi(LibraryClasses.under("dev.tailbound.commons"), Set.of())
        .assertKeeps(Releases.ofThisModule());
  }

  @TestFactory
  List<DynamicTest> theManualsExamplesRun(@TempDir Path folder) throws Exception {
    return JavaExamples.tests("java commons", folder);
  }
}
