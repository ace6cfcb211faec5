package dev.tailbound.spark.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Runner;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Trial;
import dev.tailbound.proofs.internal.shared.study.BuiltInProblems;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;
import org.apache.spark.SparkConf;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two threads in this JVM, with two attempts at each task. The serializer is Kryo at its strictest,
 * and {@link ClusterIT} has Spark's default too.
 */
class LocalSparkTest {
  private static final Campaign CAMPAIGN =
      BuiltInProblems.defaults(Kernel.auto()).with("steps", 300).with("b", 1.0).with("s", 1.0);
  private static final Experiment EXPERIMENT = Experiments.of(CAMPAIGN);
  private static final AtomicInteger FAILURES = new AtomicInteger();
  private static final List<SparkListenerTaskEnd> ENDED = new CopyOnWriteArrayList<>();
  private static JavaSparkContext spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark =
        new JavaSparkContext(
            new SparkConf()
                .setMaster("local[2,2]")
                .setAppName("test")
                .set("spark.driver.host", "127.0.0.1")
                .set("spark.driver.bindAddress", "127.0.0.1")
                .set("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .set("spark.kryo.registrationRequired", "true")
                .set("spark.ui.enabled", "false"));
    spark
        .sc()
        .addSparkListener(
            new SparkListener() {
              @Override
              public void onTaskEnd(SparkListenerTaskEnd task) {
                ENDED.add(task);
              }
            });
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  @BeforeEach
  void reset() throws TimeoutException {
    partitions(3);
    endedTasks();
  }

  private static void partitions(int count) {
    spark.sc().conf().set("spark.default.parallelism", Integer.toString(count));
  }

  /** Returns the tasks that have ended since the last call. */
  private static List<SparkListenerTaskEnd> endedTasks() throws TimeoutException {
    spark.sc().listenerBus().waitUntilEmpty();
    List<SparkListenerTaskEnd> tasks = List.copyOf(ENDED);
    ENDED.clear();
    return tasks;
  }

  private static Summary onSpark(ExperimentSource source, long from, long to) {
    return new SparkWorkers(() -> spark, () -> source).run(CAMPAIGN, EXPERIMENT, from, to, false);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7, 50})
  void anyPartitioningGivesTheLocalSummaryInOnePiece(int count) throws TimeoutException {
    partitions(count);
    long from = 5_000_000_000L;
    Summary summary = onSpark(Experiments::of, from, from + 37);
    assertEquals(Summary.of(EXPERIMENT, 1, from, from + 37), summary);
    List<SparkListenerTaskEnd> tasks = endedTasks();
    assertTrue(tasks.size() >= Math.min(count, 37));
    assertEquals(1, tasks.stream().filter(task -> task.taskType().equals("ResultTask")).count());
  }

  @Test
  void aTaskThatFailsHalfWayIsCountedOnce() {
    FAILURES.set(0);
    Summary summary = onSpark(campaign -> new Failing(Experiments.of(campaign), 1), 0, 30);
    assertEquals(1, FAILURES.get());
    assertEquals(
        new Runner(2, CampaignStore.inMemory()).run(CAMPAIGN, EXPERIMENT, 30, done -> {}), summary);
  }

  @Test
  void aTaskThatAlwaysFailsEndsTheCampaignInOneLine() {
    BadInput failure =
        assertThrows(
            BadInput.class,
            () -> onSpark(campaign -> new Failing(Experiments.of(campaign), 2), 0, 30));
    assertTrue(failure.getMessage().matches("Spark gave up .*injected.*"), failure.getMessage());
  }

  /** Fails the first attempts at partition 1, once they have recorded five of its ten trials. */
  private static final class Failing implements Experiment {
    private final Experiment real;
    private final int attempts;
    private int recorded;

    Failing(Experiment real, int attempts) {
      this.real = real;
      this.attempts = attempts;
    }

    @Override
    public long steps() {
      return real.steps();
    }

    @Override
    public List<Bound> bounds() {
      return real.bounds();
    }

    @Override
    public void run(Trial trial) {
      real.runAll(List.of(trial));
      TaskContext task = TaskContext.get();
      if (++recorded == 5 && task.partitionId() == 1 && task.attemptNumber() < attempts) {
        FAILURES.incrementAndGet();
        throw new IllegalStateException("injected");
      }
    }
  }

  @Test
  void anExecutorWithOtherVectorsIsRefused() {
    Campaign simd = CAMPAIGN.with(Kernel.simd());
    Arithmetic.requireOfExecutor(simd);
    BadInput refusal =
        assertThrows(
            BadInput.class, () -> Arithmetic.requireOfExecutor(simd.with(Campaign.VECTOR_BITS, 1)));
    assertTrue(refusal.getMessage().contains("--kernel scalar"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--method nigt --noise stable --seed 7",
        "--method anytime --kernel scalar",
        "--sweep 100,200,400 --compare 50",
        "--data EXAMPLES/signals.libsvm --loss logistic --batch 2"
      })
  void theCommandPrintsWhatTheOrdinaryOneDoes(String options) throws Exception {
    List<String> args = args("--trials 21 " + options);
    assertEquals(Outputs.local(args), command(args));
    assertTrue(endedTasks().size() >= 3);
  }

  @Test
  void aCampaignFileMovesBetweenSparkAndOneMachine() throws IOException {
    Path mixed = folder.resolve("mixed.json");
    Path plain = folder.resolve("plain.json");
    Outputs.local(args("--trials 10", "--campaign", mixed.toString()));
    command(args("--trials 40", "--campaign", mixed.toString()));
    Outputs.local(args("--trials 40", "--campaign", plain.toString()));
    assertEquals(Files.readString(plain), Files.readString(mixed));
  }

  @Test
  void compressedDataAndRowsMakeTheJourney() throws IOException {
    Path data = folder.resolve("rents.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(data))) {
      Files.copy(Outputs.ROOT.resolve("docs/examples/rents.csv"), out);
    }
    Path here = folder.resolve("here.csv");
    Path there = folder.resolve("there.csv");
    String options = "--trials 7 --loss log-cosh --data";
    assertEquals(
        Outputs.local(args(options, data.toString(), "--csv", here.toString())),
        command(args(options, data.toString(), "--csv", there.toString())));
    assertEquals(Files.readString(here), Files.readString(there));
  }

  @Test
  void dataThatChangedAfterTheDriverReadItIsRefused() throws IOException {
    Path data = Files.writeString(folder.resolve("d.csv"), "x,y\n1,2\n2,4\n3,7\n");
    List<String> args = args("--trials 1 --data", data.toString());
    Campaign campaign = Campaign.fromJson(Outputs.local(args).get("campaign").toString());
    Files.writeString(data, "x,y\n1,2\n2,4\n3,8\n");
    DataSource source = new DataSource(args.toArray(new String[0]), data);
    String message = assertThrows(BadInput.class, () -> source.of(campaign)).getMessage();
    assertTrue(message.contains("changed"), message);
  }

  @Test
  void badInputNeverWaitsForACluster() {
    StringWriter err = new StringWriter();
    Supplier<JavaSparkContext> never =
        () -> {
          throw new AssertionError("Spark was started");
        };
    PrintWriter both = new PrintWriter(err);
    assertEquals(2, Main.run(new String[] {"validate", "--delta", "2"}, both, both, never));
    assertTrue(err.toString().contains("delta"), err.toString());
    assertEquals(0, Main.run(new String[] {"validate", "--help"}, both, both, never));
    assertThrows(BadInput.class, () -> new DataSource(new String[0], folder));
  }

  private static List<String> args(String options, String... more) {
    List<String> args = new ArrayList<>();
    for (String word : ("validate --json --steps 400 " + options).split(" ", -1)) {
      args.add(word.replace("EXAMPLES", Outputs.ROOT.resolve("docs/examples").toString()));
    }
    args.addAll(List.of(more));
    return args;
  }

  private static JsonNode command(List<String> args) throws IOException {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code =
        Main.run(
            args.toArray(new String[0]), new PrintWriter(out), new PrintWriter(err), () -> spark);
    assertEquals(0, code, err.toString());
    return Outputs.withoutSpeed(out.toString());
  }
}
