package dev.tailbound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Our side of the {@code validate} row. peers/trials.py is the other. */
final class ValidationSpeed {
  private static final double TAIL_INDEX = 1.9;
  private static final double CHANCE = 0.1;
  private static final Pattern SPEED = Pattern.compile("\"stepsPerSecond\" *: *([-+.0-9Ee]+)");

  private ValidationSpeed() {}

  /** Returns the nanoseconds a step that the command reports, its JVM's warm-up included. */
  static double time(Work work) throws IOException {
    String command =
        "./tailbound validate --json --problem log-square --noise pareto --steps 1e6 --trials 128"
            + (" --tail-index " + TAIL_INDEX + " --dimension " + work.dimension())
            + (" --threads " + work.threads());
    Process process =
        new ProcessBuilder(command.split(" ", -1))
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Matcher speed = SPEED.matcher(new String(process.getInputStream().readAllBytes(), UTF_8));
    String figure = speed.find() ? speed.group(1) : null;
    if (figure == null) {
      throw new IOException(command + " reported no speed");
    }
    return 1e9 / Double.parseDouble(figure);
  }

  /** The two sides draw different noise, so the peer is checked on fixed draws. */
  static double[] check(Work work) {
    Space<double[]> space = Space.doubles();
    double @Primal [] start = space.zeros(work.dimension());
    Arrays.fill(start, 1);
    Run<double[]> run =
        NormalizedSgd.of(Norm.euclidean(space), work.settings(Work.ETA)).start(start);
    double usual = -CHANCE * TAIL_INDEX / ((TAIL_INDEX - 1) * (1 - CHANCE));
    double @Dual [] g = space.zeros(work.dimension());
    for (int t = 0; t < Work.CHECK_STEPS; t++) {
      for (int i = 0; i < g.length; i++) {
        double x = run.query()[i];
        double u = Work.pattern(t, i);
        g[i] = 2 * x / (1 + x * x) + (u <= CHANCE ? Math.pow(u / CHANCE, -1 / TAIL_INDEX) : usual);
      }
      run.step(g);
    }
    double[] samples = new double[Work.SAMPLES];
    Arrays.setAll(samples, k -> run.query()[work.sampled(k)] - 1);
    return samples;
  }
}
