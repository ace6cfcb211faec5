package dev.tailbound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Arrays;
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

  /** Returns the nanoseconds a step, after holding the peer's samples against ours. */
  double time(Contender peer, Work work, double[] expected) throws IOException {
    double[] numbers = ask(peer + " " + work);
    Agreement.require(peer, work, expected, Arrays.copyOfRange(numbers, 1, numbers.length));
    return numbers[0];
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
