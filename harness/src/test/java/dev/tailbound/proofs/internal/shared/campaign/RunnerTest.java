package dev.tailbound.proofs.internal.shared.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Statistic;
import dev.tailbound.proofs.Verdict;
import dev.tailbound.proofs.internal.shared.experiment.TrialLoop;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunnerTest {
  private static final Campaign CAMPAIGN =
      Campaign.empty().with("seed", 7).with("delta", 0.1).with("method", "coin");
  private static final Statistic DRAW = Statistic.last("draw", (step, norms) -> 0);
  private static final Bound BOUND = Bound.withProbability("uniform", DRAW, 0.75, 0.1);

  @TempDir Path folder;

  /** Each trial draws one uniform number. */
  private static final class Draws implements Experiment {
    final AtomicLong run = new AtomicLong();

    @Override
    public long steps() {
      return 1_000_000;
    }

    @Override
    public List<Bound> bounds() {
      return List.of(BOUND);
    }

    @Override
    public void run(Trial trial) {
      run.incrementAndGet();
      trial.judge(BOUND, (trial.random().nextLong() >>> 11) * 0x1p-53, true, 0);
    }
  }

  private static Summary run(int threads, CampaignStore store, Draws draws, long trials) {
    return new Runner(threads, store).run(CAMPAIGN, draws, trials, done -> {});
  }

  private static Summary run(int threads, Path file, Draws draws, long trials) throws IOException {
    try (CampaignStore store = CampaignStore.open(file)) {
      return run(threads, store, draws, trials);
    }
  }

  @Test
  void resultsDependOnNeitherThreadsNorPartitions() {
    Draws draws = new Draws();
    Summary whole = Summary.of(draws, 7, 0, 101);
    assertEquals(whole, run(1, CampaignStore.inMemory(), draws, 101));
    assertEquals(whole, run(7, CampaignStore.inMemory(), draws, 101));
    assertEquals(whole, Summary.of(draws, 7, 40, 101).merge(Summary.of(draws, 7, 0, 40)));
    assertNotEquals(whole, Summary.of(draws, 8, 0, 101));
  }

  @Test
  void theFirstFailureReplaysAlone() {
    long first = new Judgement(BOUND, Summary.of(new Draws(), 7, 0, 100)).firstFailure();
    assertEquals(
        1, new Judgement(BOUND, Summary.of(new Draws(), 7, first - 1, first)).rate().failures());
    assertEquals(
        0, Summary.of(new Draws(), 7, 0, first - 1).get(BoundTally.FAILED.of(BOUND)).count());
  }

  @Test
  void verdictsWeighTheRateAndWhatTheBoundSays() {
    Summary summary = Summary.of(new Draws(), 7, 0, 2000);
    assertEquals(Verdict.REFUTED, verdict(summary, 0.1, false, true));
    assertEquals(Verdict.INCONCLUSIVE, verdict(summary, 0.1, true, false));
    assertEquals(Verdict.INCONCLUSIVE, verdict(summary, 0.25, true, true));
    assertEquals(Verdict.HOLDS, verdict(summary, 0.5, true, true));
    assertEquals(Verdict.INCONCLUSIVE, verdict(summary, 0.5, true, false));
    assertEquals(Verdict.VACUOUS, verdict(summary, 0.5, false, true));
  }

  private static Verdict verdict(
      Summary summary, double delta, boolean informative, boolean guaranteed) {
    double trivial = informative ? 1 : 0.5;
    return new Judgement(
            new Bound("uniform", DRAW, 0.75, delta, 0, 1, trivial, guaranteed), summary)
        .verdict();
  }

  @Test
  void anInterruptedCampaignRunsNoFinishedTrialAgain() throws IOException {
    Path file = folder.resolve("campaign.json");
    Draws draws = new Draws();
    CampaignStore store = CampaignStore.open(file);
    Runner crashing = new Runner(3, store);
    assertThrows(
        CancellationException.class,
        () ->
            crashing.run(
                CAMPAIGN,
                draws,
                100,
                done -> {
                  if (done >= 30) {
                    throw new CancellationException();
                  }
                }));
    store.close();
    assertTrue(draws.run.get() < 100);
    assertEquals(Summary.of(new Draws(), 7, 0, 120), run(2, file, draws, 120));
    assertEquals(120, draws.run.get());
    assertThrows(IllegalArgumentException.class, () -> run(2, file, draws, 119));
  }

  @Test
  void anInterruptedThreadStopsTheCampaign() {
    Runner runner = new Runner(2, CampaignStore.inMemory());
    Thread.currentThread().interrupt();
    assertThrows(
        CancellationException.class,
        () -> runner.run(CAMPAIGN, new Draws(), Long.MAX_VALUE, done -> {}));
    assertTrue(Thread.interrupted());
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void readsEveryVersionAndFillsItsGaps(int version) throws IOException {
    Path file = Files.writeString(folder.resolve("campaign.json"), sample(version));
    Draws draws = new Draws();
    assertEquals(Summary.of(new Draws(), 7, 0, 10), run(2, file, draws, 10));
    assertEquals(4, draws.run.get());
  }

  @Test
  void anotherCampaignJoinsTheFileAndDisturbsNothing() throws IOException {
    Path file = folder.resolve("campaign.json");
    Draws draws = new Draws();
    run(1, file, draws, 5);
    try (CampaignStore store = CampaignStore.open(file)) {
      new Runner(1, store).run(CAMPAIGN.with("seed", 8), draws, 3, done -> {});
    }
    run(1, file, draws, 5);
    assertEquals(8, draws.run.get());
  }

  @Test
  void refusesADamagedOrForeignFileAndLeavesItAlone() throws IOException {
    String old = sample(1);
    String whole = sample(2).strip();
    List<String> texts =
        new ArrayList<>(
            List.of(
                "a,b\n1,2\n",
                "[]",
                whole + "{}",
                old.replace("\"version\":1", "\"version\":2"),
                old.replace("\"trials\":6", "\"trials\":7"),
                old.replace("[0,3,", "[0,6,")));
    for (int length = 1; length < whole.length(); length++) {
      texts.add(whole.substring(0, length));
      if (Character.isLetterOrDigit(whole.charAt(length))) {
        char other = whole.charAt(length) == '1' ? '3' : '1';
        texts.add(whole.substring(0, length) + other + whole.substring(length + 1));
      }
    }
    for (String text : texts) {
      Path file = Files.writeString(folder.resolve("other.json"), text);
      String message =
          assertThrows(IllegalArgumentException.class, () -> CampaignStore.open(file), text)
              .getMessage();
      assertTrue(message.contains("other.json is not a whole campaign file"), message);
      assertEquals(text, Files.readString(file));
    }
  }

  @Test
  void theChecksumSurvivesAFormatter() throws IOException {
    String respelt =
        sample(2).replace(",", ",\r\n  ").replace(":0.1,", ": 1e-1,").replace(":7}", ": 7.0}");
    Draws draws = new Draws();
    run(1, Files.writeString(folder.resolve("campaign.json"), respelt), draws, 10);
    assertEquals(4, draws.run.get());
  }

  @Test
  void anotherVectorWidthIsAnotherCampaign() throws IOException {
    Path file = Files.writeString(folder.resolve("campaign.json"), sample(1));
    List<Long> resumed = new ArrayList<>();
    for (int bits : new int[] {256, 128, 256}) {
      try (CampaignStore store = CampaignStore.open(file)) {
        Runner runner = new Runner(1, store);
        runner.run(CAMPAIGN.with(Campaign.VECTOR_BITS, bits), new Draws(), 10, done -> {});
        assertEquals(resumed.isEmpty(), store.notes().toString().contains("width"));
        resumed.add(runner.trialsResumed());
      }
    }
    assertEquals(List.of(6L, 0L, 10L), resumed);
  }

  @Test
  void aFileHasOneRunAtATimeUnderAnyName() throws IOException {
    Path file = folder.resolve("campaign.json");
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    try (CampaignStore store = CampaignStore.open(file)) {
      run(1, store, new Draws(), 2);
      assertThrows(CampaignStore.InUse.class, () -> CampaignStore.open(link));
    }
    Thread.currentThread().interrupt();
    CampaignStore.open(link).close();
    assertTrue(Thread.interrupted());
    assertEquals(2, folder.toFile().list().length, "a lock file was left behind");
  }

  private static String sample(int version) throws IOException {
    try (InputStream in = RunnerTest.class.getResourceAsStream("version-" + version + ".json")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  @Test
  void storedTrialsAreJudgedByABoundThatTheyWereRunWithout() {
    CampaignStore store = CampaignStore.inMemory();
    Problem problem = Problem.additive(Objective.quadratic(1), new double[] {1}, Noise.studentT(3));
    Settings settings = Settings.ofBeta(Schedule.constant(0.1), 0, 1);
    Function<List<Double>, Experiment> bounded =
        values ->
            new TrialLoop(
                problem,
                Sgd.clipped(Space.doubles(), settings)::start,
                5,
                values.stream()
                    .map(
                        value ->
                            Bound.withProbability(
                                "at most " + value, Statistic.AVERAGE_GRADIENT, value, 0.1))
                    .toList());
    new Runner(1, store).run(CAMPAIGN, bounded.apply(List.of(9.0)), 20, done -> {});
    for (double added : new double[] {5, 0.9}) {
      Runner runner = new Runner(1, store);
      Experiment more = bounded.apply(List.of(9.0, added));
      Summary resumed = runner.run(CAMPAIGN, more, 20, done -> {});
      assertEquals(Summary.of(more, 7, 0, 20), resumed);
      assertEquals(added == 5 ? 20 : 0, runner.trialsResumed());
    }
    assertEquals(20, store.entry(CAMPAIGN).summary().trials());
  }
}
