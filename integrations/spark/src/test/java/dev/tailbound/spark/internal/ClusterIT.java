package dev.tailbound.spark.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Submits the packaged jar to a master and two workers, with the options in docs/spark.md. */
class ClusterIT {
  @ParameterizedTest
  @ValueSource(strings = {"JavaSerializer", "KryoSerializer"})
  void aRealClusterGivesTheLocalResult(String serializer, @TempDir Path home) throws Exception {
    Path data = Outputs.ROOT.resolve("docs/examples/signals.libsvm").toAbsolutePath();
    List<String> validate = new ArrayList<>(List.of("validate", "--data", data.toString()));
    validate.addAll(List.of("--loss logistic --steps 200 --trials 300 --json".split(" ", -1)));
    try (LoopbackCluster cluster = new LoopbackCluster(home)) {
      cluster.start(2);
      List<String> args = documentedOptions(cluster.master());
      args.addAll(List.of("--conf", "spark.serializer=org.apache.spark.serializer." + serializer));
      args.addAll(
          List.of("--conf", "spark.default.parallelism=8", System.getProperty("spark.jar")));
      args.addAll(validate);
      LoopbackCluster.Submission submitted = cluster.submit(args);
      assertEquals(0, submitted.code(), submitted.err());
      assertEquals(Outputs.local(validate), Outputs.withoutSpeed(submitted.out()));
      for (int executor = 0; executor < 2; executor++) {
        Pattern finished = Pattern.compile("Finished task .*\\(executor " + executor + "\\)");
        assertTrue(finished.matcher(submitted.err()).find(), submitted.err());
      }
    }
  }

  /** Returns what stands between spark-submit and the jar in the manual. */
  private static List<String> documentedOptions(String master) throws IOException {
    Matcher command =
        Pattern.compile("(?ms)^spark-submit (.*?)\\S*tailbound-spark.jar")
            .matcher(Files.readString(Outputs.ROOT.resolve("docs/spark.md")));
    assertTrue(command.find());
    String options = command.group(1).replace("spark://HOST:7077", master).replace('\\', ' ');
    return new ArrayList<>(List.of(options.strip().split("\\s+", -1)));
  }
}
