package dev.tailbound.spark.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.campaign.Summary;
import dev.tailbound.proofs.internal.shared.campaign.Workers;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.api.java.function.Function2;
import org.apache.spark.broadcast.Broadcast;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs each batch of trials as one Spark job, from which the driver receives one summary.
 *
 * <p>A trial's seed comes from its number, and a task has no effect but its result. So neither the
 * partitioning nor a retry can change a summary.
 */
final class SparkWorkers implements Workers {
  /** Some seconds of one core: far more than scheduling costs, and little to lose. */
  private static final long STEPS_PER_TASK = 100_000_000;

  private static final int MERGE_DEPTH = 2;

  private record Session(JavaSparkContext spark, Broadcast<byte[]> source) {}

  private record Range(long from, long to) implements Serializable {}

  private final Supplier<JavaSparkContext> spark;
  private final Supplier<ExperimentSource> source;
  private @Nullable Session session;

  /** Neither is asked for until the first batch, so that bad input never waits for a cluster. */
  SparkWorkers(Supplier<JavaSparkContext> spark, Supplier<ExperimentSource> source) {
    this.spark = spark;
    this.source = source;
  }

  private synchronized Session session() {
    Session open = session;
    if (open == null) {
      byte[] shipped = Parcels.pack(source.get());
      JavaSparkContext context = spark.get();
      open = new Session(context, context.broadcast(shipped));
      session = open;
    }
    return open;
  }

  @Override
  public OptionalLong batch(Experiment experiment) {
    long groups = Math.max(1, STEPS_PER_TASK / experiment.steps() / experiment.lanes());
    return OptionalLong.of(groups * experiment.lanes() * session().spark().defaultParallelism());
  }

  @Override
  public Summary run(
      Campaign campaign, Experiment experiment, long from, long to, boolean withRows) {
    Session open = session();
    List<Range> ranges = split(from, to, open.spark().defaultParallelism());
    List<Integer> indices = IntStream.range(0, ranges.size()).boxed().toList();
    JavaRDD<Integer> tasks = open.spark().parallelize(indices, ranges.size());
    Task task = new Task(open.source(), campaign, ranges, withRows);
    byte[] none = Parcels.pack(new Summary());
    try {
      boolean lastMergeOnExecutor = true;
      return summary(
          tasks.treeAggregate(none, task, SparkWorkers::merge, MERGE_DEPTH, lastMergeOnExecutor));
    } catch (Exception e) {
      // Scala does not declare it, so Java cannot catch it by name.
      if (e instanceof SparkException) {
        throw explained(e);
      }
      throw e;
    }
  }

  private static List<Range> split(long from, long to, int partitions) {
    long parts = Math.min(partitions, to - from);
    List<Range> ranges = new ArrayList<>();
    long start = from;
    for (long left = parts; left > 0; left--) {
      long end = start + (to - start) / left;
      ranges.add(new Range(start, end));
      start = end;
    }
    return ranges;
  }

  static BadInput explained(Exception failure) {
    if (failure.getCause() instanceof BadInput refusal) {
      return refusal;
    }
    String cause = String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    return new BadInput("Spark gave up (" + cause + "); see its log");
  }

  private static byte[] merge(byte[] one, byte[] other) {
    return Parcels.pack(summary(one).merge(summary(other)));
  }

  private static Summary summary(byte[] parcel) {
    return Parcels.unpack(parcel, Summary.class);
  }

  /** Spark sends a task by Java's serialization whatever its settings, but not the task's data. */
  private record Task(
      Broadcast<byte[]> source, Campaign campaign, List<Range> ranges, boolean withRows)
      implements Function2<byte[], Integer, byte[]> {
    /** Lets an executor's tasks share one source, for as long as Spark keeps its bytes. */
    private static final Map<byte[], ExperimentSource> UNPACKED =
        Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public byte[] call(byte[] sum, Integer index) throws IOException {
      Arithmetic.requireOfExecutor(campaign);
      Experiment experiment =
          UNPACKED
              .computeIfAbsent(
                  source.value(), bytes -> Parcels.unpack(bytes, ExperimentSource.class))
              .of(campaign);
      Range range = ranges.get(index);
      Summary more =
          Workers.thisThread().run(campaign, experiment, range.from(), range.to(), withRows);
      return Parcels.pack(summary(sum).merge(more));
    }
  }
}
