package dev.tailbound.spark.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.validate.ValidateCommand;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkContext;
import org.apache.spark.api.java.JavaSparkContext;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code validate} command for {@code spark-submit}. See docs/spark.md. */
@Command(
    name = "tailbound-spark.jar",
    description = "Runs a validation campaign on Spark.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class Main {
  /** While one job waits for its last tasks, the other keeps the executors busy. */
  private static final int JOBS_AT_ONCE = 2;

  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    int code = run(args, out, err, Main::connect);
    // Spark stops as the JVM ends, but YARN takes even System.exit(0) for a failure.
    if (code != 0) {
      System.exit(code);
    }
  }

  private static JavaSparkContext connect() {
    try {
      SparkConf conf = new SparkConf().setIfMissing("spark.app.name", "Tailbound validate");
      return JavaSparkContext.fromSparkContext(SparkContext.getOrCreate(conf));
    } catch (Exception e) {
      throw SparkWorkers.explained(e);
    }
  }

  static int run(
      String[] args, PrintWriter out, PrintWriter err, Supplier<JavaSparkContext> spark) {
    AtomicReference<@Nullable Path> data = new AtomicReference<>();
    SparkWorkers workers = new SparkWorkers(spark, () -> source(args, data.get()));
    CommandLine commands = commands(new ValidateCommand(workers, JOBS_AT_ONCE));
    commands.setExecutionStrategy(
        parsed -> {
          if (parsed.hasSubcommand() && parsed.subcommand().hasMatchedOption("--data")) {
            data.set(parsed.subcommand().matchedOption("--data").<Path>getValue());
          }
          return new CommandLine.RunLast().execute(parsed);
        });
    return CommandFrame.run(commands, args, out, err);
  }

  private static ExperimentSource source(String[] args, @Nullable Path data) {
    return data == null ? Experiments::of : new DataSource(args, data);
  }

  static CommandLine commands(ValidateCommand validate) {
    return new CommandLine(new Main()).addSubcommand(validate);
  }
}
