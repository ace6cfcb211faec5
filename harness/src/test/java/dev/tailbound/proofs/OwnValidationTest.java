package dev.tailbound.proofs;

import static dev.tailbound.proofs.Messages.assertFails;
import static dev.tailbound.proofs.Messages.assertMentions;
import static dev.tailbound.proofs.Messages.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's optimiser, problem, statistic and bound, on runs whose exact law is known. */
class OwnValidationTest {
  /** On F = w²/2, a step of 1 ends at minus the noise: −3 with probability ¼, and otherwise 1. */
  private static final Problem BOWL =
      Problem.additive(Objective.quadratic(1), new double[] {8}, Noise.twoPoint(3, 0.25));

  private static final Validation JUMPS = Validation.of(BOWL, w -> new PlainDescent(1, w), 3);
  private static final Problem QUIET =
      Problem.additive(Objective.quadratic(1), new double[] {8}, Noise.none());

  @TempDir Path folder;

  private static Validation.Finding only(Validation validation, Bound bound) {
    return validation.bound(bound).run().get(bound.id());
  }

  private static Bound finalGradient(double value, double delta) {
    return Bound.withProbability("mine", Statistic.FINAL_GRADIENT, value, delta);
  }

  private static Bound meanGradient(double value) {
    return Bound.inExpectation("mean", Statistic.FINAL_GRADIENT, value);
  }

  @Test
  void eachStatisticHasItsValueOnAKnownPath() {
    Map<Statistic, Double> expected =
        Map.of(
            Statistic.AVERAGE_GRADIENT,
            14 / 3.0,
            Statistic.SMALLEST_GRADIENT,
            2.0,
            Statistic.FINAL_GRADIENT,
            1.0,
            Statistic.FINAL_GAP,
            0.5,
            Statistic.largest(
                "move", (step, norms) -> step.before().iterate()[0] - step.after().iterate()[0]),
            4.0,
            Statistic.smallest("sample", (step, norms) -> step.gradient()[0]),
            2.0,
            Statistic.average("square", (step, norms) -> norms.gradient() * norms.gradient()),
            28.0,
            Statistic.last("time", (step, norms) -> (double) step.t()),
            3.0);
    Validation halving = Validation.of(QUIET, w -> new PlainDescent(0.5, w), 3).trials(2);
    expected.forEach(
        (statistic, value) ->
            assertEquals(
                value,
                only(halving, Bound.always("b", statistic, 99)).quantile(1),
                statistic.name()));
  }

  @ParameterizedTest
  @CsvSource({"2, 0.35, HOLDS", "2, 0.25, INCONCLUSIVE", "2, 0.15, REFUTED", "8, 0.35, VACUOUS"})
  void aBoundWithProbabilityIsWeighedAgainstTheTrueRate(
      double value, double delta, Verdict verdict) {
    assertEquals(verdict, only(JUMPS.trials(4000), finalGradient(value, delta)).verdict());
  }

  @ParameterizedTest
  @CsvSource({"1.7, HOLDS", "1.5, INCONCLUSIVE", "1.3, REFUTED"})
  void aBoundInExpectationIsWeighedAgainstTheTrueMean(double value, Verdict verdict) {
    Validation.Finding found = only(JUMPS.trials(4000), meanGradient(value).within(0, 4));
    assertEquals(verdict, found.verdict());
    assertTrue(found.meanLowerLimit() < 1.5 && 1.5 < found.meanUpperLimit(), found.toString());
  }

  @Test
  void aMeanCannotHoldWithoutATrueCeiling() {
    assertFails(JUMPS.bound(meanGradient(5))::assertHolds, "inconclusive", "Bound.within");
    assertFails(JUMPS.bound(meanGradient(1.9).within(0, 2))::assertHolds, "left its stated range");
    assertEquals(Verdict.REFUTED, only(JUMPS, meanGradient(1)).verdict());
  }

  @Test
  void theConfidenceSetsTheTrialsAndTheLimit() {
    Validation.Finding found =
        JUMPS.bound(finalGradient(4, 0.05)).confidence(0.95).assertHolds().get("mine");
    assertEquals(59, found.trials());
    assertEquals(1 - Math.pow(0.05, 1 / 59.0), found.failureRateUpperLimit(), 1e-8);
    assertRefused(() -> JUMPS.confidence(95), "the confidence");
  }

  @Test
  void rowsComeInOrderAndEachReplaysAlone() throws IOException {
    Validation validation = JUMPS.bound(finalGradient(2, 0.1)).trials(60).threads(3);
    List<TrialResult> rows = new ArrayList<>();
    Validation.Finding found = validation.eachTrial(rows::add).run().get("mine");
    assertEquals(
        LongStream.rangeClosed(1, 60).boxed().toList(),
        rows.stream().map(TrialResult::number).toList());
    List<TrialResult> broken = rows.stream().filter(row -> !row.broken().isEmpty()).toList();
    assertEquals(found.failures(), broken.size());

    List<TrialResult> alone = new ArrayList<>();
    validation.trial(found.firstFailure().orElseThrow()).eachTrial(alone::add).run();
    assertEquals(broken.subList(0, 1), alone);

    Path file = folder.resolve("campaign.json");
    validation.trials(25).run(file);
    List<TrialResult> resumed = new ArrayList<>();
    assertEquals(
        found.toString(), validation.eachTrial(resumed::add).run(file).get("mine").toString());
    assertEquals(rows, resumed);
  }

  @Test
  void aCampaignResumesOnlyTheSameOptimiserAndBound() throws IOException {
    Path file = folder.resolve("campaign.json");
    AtomicLong starts = new AtomicLong();
    Validation counted =
        Validation.of(
                BOWL,
                w -> {
                  starts.incrementAndGet();
                  return new PlainDescent(1, w);
                },
                3)
            .trials(100);
    counted.bound(finalGradient(2, 0.1)).run(file);
    long first = starts.getAndSet(0);
    counted.bound(finalGradient(2, 0.1)).run(file);
    assertEquals(100, first - starts.get());
    for (Validation other :
        List.of(
            counted.bound(finalGradient(4, 0.1)),
            Validation.of(BOWL, w -> new PlainDescent(0.9, w), 3)
                .trials(100)
                .bound(finalGradient(2, 0.1)))) {
      assertEquals(other.run().toString(), other.run(file).toString());
    }
  }

  /** Does something wrong on the rare gradient. */
  private static Validation misbehaving(Consumer<double[]> fault) {
    return Validation.of(
            BOWL,
            w ->
                new PlainDescent(1, w) {
                  @Override
                  public void step(double[] g) {
                    super.step(g);
                    if (iterate()[0] == -3) {
                      fault.accept(iterate());
                    }
                  }
                },
            3)
        .bound(finalGradient(4, 0.9))
        .trials(200)
        .threads(1);
  }

  @Test
  void anOptimiserThatThrowsIsReportedWithItsTrialAndStep() {
    for (Consumer<double[]> fault :
        List.<Consumer<double[]>>of(w -> w[1] = 0, w -> assertEquals(0, w[0]))) {
      Validation validation = misbehaving(fault);
      String message = assertThrows(IllegalStateException.class, validation::run).getMessage();
      assertMentions(message, "threw", "at step ", ".seed(1L).trial(");
      long number = Long.parseLong(message.replaceAll("(?s)trial (\\d+) .*", "$1"));
      assertEquals(
          message,
          assertThrows(IllegalStateException.class, validation.trial(number)::run).getMessage());
    }
  }

  @Test
  void aNaNIsNotOneOfTheFailuresThatDeltaAllows() {
    Validation validation = misbehaving(w -> w[0] = Double.NaN);
    assertFails(validation::assertHolds, "inconclusive", "not a number", ".trial(");
    long first = validation.run().get("mine").firstFailure().orElseThrow();
    assertEquals(1, validation.trial(first).run().get("mine").failures());
  }

  @Test
  void misuseIsRefusedWithItsCause() {
    assertRefused(JUMPS::run, "add a bound");
    assertRefused(() -> JUMPS.bound(meanGradient(1)).bound(meanGradient(2)), "two bounds");
    assertRefused(() -> meanGradient(Double.NaN), "a number");
    assertRefused(() -> Validation.planner(BOWL, Method.NSGD, 2, 0.1), "finite G");
    Bound needsMomentum =
        Bound.always("m", Statistic.largest("m", (step, norms) -> norms.momentum()), 1);
    assertMentions(
        assertThrows(IllegalStateException.class, JUMPS.bound(needsMomentum)::run),
        "Step.WithMomentum");
  }

  @Test
  void aClaimAboutRunsNeedsItsMutantRefuted() {
    Function<Double, SharedRuns> against =
        value ->
            SharedRuns.of("jumps", kernel -> JUMPS.bound(finalGradient(value, 0.05)).trials(1000));
    ClaimInfo info = ClaimInfo.holds("runs", "");
    ClaimResult held =
        Claim.ofRuns(info, against.apply(3.0)).mutant("2.9", against.apply(2.9)).assertHolds();
    assertEquals(Set.of(CheckedBy.MONTE_CARLO), held.info().checkedBy());
    assertEquals(OptionalDouble.of(1), held.tightness());
    assertFails(
        Claim.ofRuns(info, against.apply(4.0)).mutant("3.5", against.apply(3.5))::assertHolds,
        "not caught");

    Claim wrong = Claim.ofRuns(info, against.apply(2.9));
    CheckOptions options = CheckOptions.of(Kernel.scalar(), 1);
    ClaimResult replayed =
        wrong.check(options.replaying((int) wrong.check(options).counterexample().number()));
    assertEquals(Verdict.REFUTED, replayed.verdict());
    assertEquals(1, replayed.cases());
  }

  @Test
  void aSweepFindsAKnownRate() throws IOException {
    // The gradients 8, 4, 2, … add up to 16, so their average is 16/T.
    Bound bound = Bound.withProbability("average", Statistic.AVERAGE_GRADIENT, 1, 0.5);
    LongFunction<Validation> halving =
        steps -> Validation.of(QUIET, w -> new PlainDescent(0.5, w), steps).bound(bound);
    RateFit fit = Sweep.run(halving, 1024, 64, 256).fit("average");
    assertEquals(1, fit.rate(), 1e-12);
    assertEquals(16, fit.scale(), 1e-10);
    assertEquals(
        fit, Sweep.run(folder.resolve("sweep.json"), halving, 64, 256, 1024).fit("average"));
    assertRefused(() -> Sweep.run(halving, 64, 64), "two different horizons");
  }

  @Test
  void aComparisonTunesAUsersMethodAsItDoesOurs() {
    Problem problem =
        Problem.additive(Objective.quadratic(1, 4), new double[] {1, 1}, Noise.studentT(1.5));
    Comparison comparison =
        Comparison.of(problem, 50)
            .trials(40)
            .with(
                "copy",
                (eta, beta, tau, w) ->
                    NormalizedSgd.of(
                            problem.objective().norm(),
                            Settings.ofBeta(Schedule.constant(eta), beta, tau))
                        .start(w))
            .with("still", (eta, beta, tau, w) -> new PlainDescent(0, w));
    Map<String, Comparison.Outcome> outcomes = comparison.run();
    assertEquals(2.5, outcomes.get("still").finalGap(1));
    double ours = outcomes.get("nsgd").finalGap(1);
    assertTrue(ours < 2.5);
    // The copy is given β = 1 − α, and takes α back from it.
    assertEquals(ours, outcomes.get("copy").finalGap(1), 1e-9);
    assertRefused(
        () -> comparison.with("nsgd", (eta, beta, tau, w) -> new PlainDescent(0, w)),
        "two methods");
  }
}
