package dev.tailbound.proofs.internal.shared.experiment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.internal.shared.campaign.BoundTally;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore;
import dev.tailbound.proofs.internal.shared.campaign.Distribution;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.PathCurve;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.shared.study.BuiltInProblems;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LaneRunTest {
  /** The same experiment, run one trial at a time by the shipped optimiser. */
  private record Shipped(Experiment fast, Consumer<Trial> alone) implements Experiment {
    Shipped(Experiment fast) {
      this(fast, fast::run);
    }

    @Override
    public long steps() {
      return fast.steps();
    }

    @Override
    public List<Bound> bounds() {
      return fast.bounds();
    }

    @Override
    public void run(Trial trial) {
      alone.accept(trial);
    }
  }

  /** A trial that is handed to the shipped optimiser would agree with it whatever the lanes did. */
  private static boolean ranInLanes(Experiment experiment) {
    TheoremExperiment theorems = (TheoremExperiment) experiment;
    List<Trial> handedOver = new ArrayList<>();
    Summary.of(
        new Shipped(experiment, trial -> handedOver.addAll(theorems.runInLanes(List.of(trial)))),
        1,
        0,
        1);
    return handedOver.isEmpty();
  }

  private static Campaign campaign(String method, long steps) {
    return BuiltInProblems.defaults(Kernel.simd()).with("method", method).with("steps", steps);
  }

  private static void assertAgrees(Campaign campaign, long trials) {
    Experiment experiment = Experiments.of(campaign);
    assertTrue(experiment.lanes() > 1);
    Summary fast = Summary.of(experiment, 1, 0, trials);
    Summary shipped = Summary.of(new Shipped(experiment), 1, 0, trials);
    assertTrue(ranInLanes(experiment));
    List<String> names = new ArrayList<>();
    for (Bound bound : experiment.bounds()) {
      names.add(bound.id());
      Arrays.stream(BoundTally.values()).forEach(series -> names.add(series.of(bound)));
    }
    for (PathCurve curve : experiment.curves()) {
      Arrays.stream(PathCurve.marks(campaign)).forEach(t -> names.add(curve.at(t)));
    }
    // The paths are of unit size, and stop short of the minimum, where roundings would grow.
    double tolerance = 64 * 0x1p-53 * experiment.steps() * experiment.settings().get("tau");
    for (String name : names) {
      assertEquals(shipped.get(name).count(), fast.get(name).count(), name);
      assertEquals(shipped.get(name).min(), fast.get(name).min(), tolerance, name);
      assertEquals(shipped.get(name).max(), fast.get(name).max(), tolerance, name);
    }
  }

  @Property(tries = 30)
  void agreesWithTheShippedOptimiser(
      @ForAll boolean transport,
      @ForAll @IntRange(min = 1, max = 12) int dimension,
      @ForAll @IntRange(min = 1, max = 700) int steps,
      @ForAll @IntRange(min = 0, max = 6) int halvings,
      @ForAll @IntRange(min = 1, max = 18) int trials) {
    Campaign campaign =
        campaign(transport ? "nigt" : "nsgd", steps)
            .with("dimension", dimension)
            .with("alpha", Math.scalb(1.0, -halvings))
            .with("eta", 0.5 / (steps + 64));
    assertAgrees(campaign, trials);
  }

  /** Takes fields as in "method=lion;dimension=4". */
  private static Campaign with(Campaign campaign, String fields) {
    for (String field : fields.split(";", -1)) {
      String[] parts = field.split("=", 2);
      campaign =
          parts[1].matches("[0-9.]+") && !parts[0].equals("across")
              ? campaign.with(parts[0], Double.parseDouble(parts[1]))
              : campaign.with(parts[0], parts[1]);
    }
    return campaign;
  }

  private static Campaign brief(String fields) {
    return with(
        campaign("nsgd", 300).with("marks", 3).with("alpha", 0.125).with("eta", 1e-3), fields);
  }

  @ParameterizedTest
  @ValueSource(strings = {"log-square", "cosine", "rational", "gaussian-well", "log-cosh"})
  void agreesOnEveryProblemAndNoise(String problem) {
    for (String noise :
        List.of("pareto", "student", "stable", "two-point", "multiplicative", "none")) {
      for (String method : List.of("nsgd", "nigt")) {
        assertAgrees(
            brief("dimension=3;problem=" + problem + ";noise=" + noise + ";method=" + method), 2);
      }
    }
  }

  static List<String> geometries() {
    return List.of(
        "primal=1.5",
        "primal=1.6;method=nigt;noise=multiplicative",
        "primal=3;clipNorm=l2",
        "norm=l1;clipNorm=l2",
        "norm=linf;clipNorm=l2;method=nigt",
        "method=lion;gradientShare=0.1",
        "nesterov=1;weightDecay=0.05",
        "warmUp=40;burnIn=20;decay=1",
        "method=muon;blocks=4x4;dimension=16",
        "method=muon;blocks=4x2,1x2;dimension=10;direction=convergent",
        "method=scion;blocks=2x4,1x2;norm=spectral,linf;dimension=10;direction=exact",
        "norm=schatten1.5,l2;blocks=4x2,1x2;radii=1,2;across=2");
  }

  @ParameterizedTest
  @MethodSource("geometries")
  void agreesInEveryNormAndMethod(String fields) {
    assertAgrees(brief(fields), 3);
  }

  @ParameterizedTest
  @MethodSource("geometries")
  void noLaneSeesAnother(String fields) {
    Experiment experiment = Experiments.of(brief(fields + ";steps=40"));
    Summary parts = Summary.of(experiment, 1, 0, 1).merge(Summary.of(experiment, 1, 1, 5));
    assertEquals(Summary.of(experiment, 1, 0, 5), parts);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kernel=scalar", "dimension=257", "primal=1.01", "primal=9;clipNorm=l2"})
  void leavesTheRestToTheShippedOptimiser(String fields) {
    Experiment experiment = Experiments.of(brief(fields));
    assertEquals(1, experiment.lanes());
    assertEquals(brief(fields), experiment.key(brief(fields)));
  }

  /** The figure is what version 0.1.0 gives. No platform's library enters it. */
  @Test
  void theReleasedLanesKeepTheirKeyAndTheirBits() {
    Campaign campaign = brief("noise=two-point;moment=2;steps=3000");
    Experiment experiment = Experiments.of(campaign);
    assertEquals(campaign, experiment.key(campaign));
    assertEquals(2.3022159893144742, Summary.of(experiment, 1, 0, 3).get("theorem-2").max());
  }

  @Test
  void trialsThatRanAloneAreNotMixedWithOnesInLanes() {
    Campaign campaign = brief("problem=cosine");
    Experiment experiment = Experiments.of(campaign);
    Runner runner = new Runner(1, CampaignStore.inMemory());
    runner.run(campaign, new Shipped(experiment), 2, done -> {});
    assertEquals(Summary.of(experiment, 1, 0, 3), runner.run(campaign, experiment, 3, done -> {}));
    assertEquals(0, runner.trialsResumed());
    runner.run(campaign, experiment, 4, done -> {});
    assertEquals(3, runner.trialsResumed());
  }

  @Test
  void trialsOfVersionOneAreResumedWithANote() {
    Campaign campaign = brief("problem=cosine");
    Experiment experiment = Experiments.of(campaign);
    CampaignStore store = CampaignStore.inMemory();
    Runner runner = new Runner(1, store);
    runner.run(campaign.without(Campaign.VECTOR_BITS), new Shipped(experiment), 2, done -> {});
    assertEquals(
        Summary.of(new Shipped(experiment), 1, 0, 2),
        runner.run(campaign, experiment, 2, done -> {}));
    assertEquals(2, runner.trialsResumed());
    assertEquals(1, store.notes().size());
  }

  /** Version 0.2.0 wrote the file, with laneArithmetic 1 for the first and none for the second. */
  @ParameterizedTest
  @ValueSource(strings = {"problem=cosine", "noise=student"})
  void trialsOfTheFormerArithmeticAreResumedWithANote(String fields, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("campaign.json");
    try (InputStream in = Runner.class.getResourceAsStream("lane-arithmetic-1.json")) {
      Files.copy(in, file);
    }
    Campaign campaign =
        with(campaign("nsgd", 4), "dimension=2;" + fields).with(Campaign.VECTOR_BITS, 256);
    Experiment experiment = Experiments.of(campaign);
    assertEquals(2, experiment.key(campaign).count(Campaign.LANES));
    for (int stored = 2; stored <= 3; stored++) {
      try (CampaignStore store = CampaignStore.open(file)) {
        Runner runner = new Runner(1, store);
        assertEquals(stored + 1, runner.run(campaign, experiment, stored + 1, done -> {}).trials());
        assertEquals(stored, runner.trialsResumed());
        assertEquals(stored == 2, store.notes().toString().contains("last digits"));
      }
    }
    // The other campaign is still there, and this one only once.
    assertEquals(2, Files.readString(file).split("\"finished\"", -1).length - 1);
  }

  /** The momentum rises through the threshold after burn-in, at another step in each trial. */
  private static Campaign descending(String method) {
    return campaign(method, 8000)
        .with("dimension", 9)
        .with("moment", 2.0)
        .with("tailIndex", 3.0)
        .with("alpha", 7e-4)
        .with("eta", 1e-5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nsgd", "nigt"})
  void agreesWhereDescentIsDue(String method) {
    Experiment experiment = Experiments.of(descending(method));
    Distribution due =
        Summary.of(experiment, 1, 0, 3).get(BoundTally.PREMISE.of(experiment.bounds().get(2)));
    assertTrue(due.count() == 3 && due.min() < due.max());
    assertAgrees(descending(method), 3);
  }

  /** Here the threshold is on the pairing of an inexact direction with Nesterov's momentum. */
  @Test
  void agreesWhereMuonMustDescend() {
    Campaign campaign =
        with(descending("muon"), "blocks=2x2;dimension=4;noiseScale=0.1;steps=28000")
            .with("weightDecay", 0)
            .with("alpha", 2e-4)
            .with("eta", 1e-6);
    Experiment experiment = Experiments.of(campaign);
    Distribution due =
        Summary.of(experiment, 1, 0, 3).get(BoundTally.PREMISE.of(experiment.bounds().get(1)));
    assertTrue(due.count() == 3 && due.min() < due.max());
    assertAgrees(campaign, 3);
  }

  /** The error is largest at the start, so it must be forgotten where the sharp burn-in ends. */
  @Test
  void agreesAfterABurnInInACostlyNorm() {
    Campaign campaign = with(descending("nsgd"), "primal=1.5;dimension=3;marks=2");
    TheoremExperiment experiment = (TheoremExperiment) Experiments.of(campaign);
    double first = experiment.plan().guarantee(Constants.SHARP).firstStep();
    assertTrue(first > 1 && first < experiment.steps());
    assertAgrees(campaign, 3);
  }

  @Test
  void aTrialsBitsDoNotDependOnItsNeighbours() {
    Experiment experiment = Experiments.of(descending("nsgd"));
    Summary parts = Summary.of(experiment, 1, 0, 1).merge(Summary.of(experiment, 1, 1, 6));
    assertEquals(Summary.of(experiment, 1, 0, 19), parts.merge(Summary.of(experiment, 1, 6, 19)));
  }

  @ParameterizedTest
  @CsvSource({"1, 1e160", "0, 0", "1e-200, 0"})
  void leavesExtremesToTheShippedOptimiser(double start, double noise) {
    Objective objective = Objective.separable(Shape.LOG_SQUARE, 1, 2);
    Problem problem =
        Problem.additive(objective, new double[] {start}, Noise.pareto(1.9, 0.1).times(noise));
    Plan plan = Planner.of(Method.NSGD, Assumptions.of(1.5, 2, 2, 1), 0.1).withRates(50, 0.5, 1e-3);
    Experiment experiment = new TheoremExperiment(problem, plan, new long[] {50});
    assertTrue(experiment.lanes() > 1);
    assertEquals(Summary.of(new Shipped(experiment), 1, 0, 3), Summary.of(experiment, 1, 0, 3));
  }
}
