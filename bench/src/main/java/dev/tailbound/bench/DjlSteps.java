package dev.tailbound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;

/** The steps through DJL. Another command times them, so that this module needs no DJL. */
final class DjlSteps {
  /** What {@code --only} matches. */
  static final String NAME = "djl";

  private DjlSteps() {}

  static String table() throws IOException {
    Process process =
        new ProcessBuilder("integrations/burn-in/run", "step-time")
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String table = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException("integrations/burn-in/run step-time failed");
    }
    return "\n### Through DJL\n\n" + table;
  }
}
