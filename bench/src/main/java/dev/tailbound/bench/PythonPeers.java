package dev.tailbound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;

/** A running peers/serve.py. */
final class PythonPeers implements AutoCloseable {
  private final Process process;
  private final Writer requests;
  private final BufferedReader answers;
  private final String versions;

  PythonPeers(int cores) throws IOException {
    String python = Objects.requireNonNullElse(System.getenv("PYTHON"), "python3");
    process =
        new ProcessBuilder(python, "bench/peers/serve.py", String.valueOf(cores))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    requests = process.outputWriter(UTF_8);
    answers = process.inputReader(UTF_8);
    versions = answer(answers);
  }

  String versions() {
    return versions;
  }

  /** Starts a peer, and holds its samples against ours. */
  Entrant enter(Contender peer, Work work, double[] expected) throws IOException {
    Agreement.require(peer, work, expected, ask("start " + peer + " " + work));
    DoubleSummaryStatistics nanos = new DoubleSummaryStatistics();
    return new Entrant() {
      @Override
      public void takeTurn() throws IOException {
        nanos.accept(ask("turn " + peer + " " + TURN_MILLIS)[0]);
      }

      @Override
      public double finish() {
        return nanos.getAverage();
      }
    };
  }

  double[] ask(String request) throws IOException {
    requests.write(request + "\n");
    requests.flush();
    return Arrays.stream(answer(answers).split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
  }

  private static String answer(BufferedReader answers) throws IOException {
    String line = answers.readLine();
    if (line == null) {
      throw new IOException(
          "the peers stopped; set PYTHON to an interpreter with bench/peers/environment.yml");
    }
    return line;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
