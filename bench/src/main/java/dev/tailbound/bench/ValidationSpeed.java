package dev.tailbound.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The {@code validate} rows. Our side is the command, and peers/trials.py is the other. */
final class ValidationSpeed {
  private static final int CHECKED_TRIALS = 512;
  private static final double FALSE_ALARMS = 1e-6;

  private ValidationSpeed() {}

  /**
   * Returns the work whose method is validate, or that with a problem, a noise or muon after it.
   */
  static Work work(String variant, double q) {
    String method = variant.isEmpty() ? "validate" : "validate-" + variant;
    return new Work(method, "double", variant.equals("muon") ? 16 : 10, q, 1);
  }

  static String title(Work work) {
    String variant = variant(work);
    return switch (variant) {
      case "" -> "`validate`";
      case "muon" -> "`validate`, Muon on 4×4";
      case "student", "stable", "multiplicative" -> "`validate`, " + variant + " noise";
      default -> "`validate`, " + variant;
    };
  }

  private static String variant(Work work) {
    return work.method().replaceFirst("validate-?", "");
  }

  private static String options(Work work) {
    String variant = variant(work);
    return switch (variant) {
      case "" -> "--primal " + work.q() / (work.q() - 1);
      case "muon" -> "--method muon --blocks 4x4 --weight-decay 0";
      case "student", "stable", "multiplicative" -> "--noise " + variant;
      default -> "--problem " + variant;
    };
  }

  /** Returns the nanoseconds a step that the command reports, its JVM's warm-up included. */
  static double ofCommand(Work work) throws IOException {
    return 1e9 / field("stepsPerSecond", validate(work, "--trials 128"));
  }

  /**
   * Returns JAX's nanoseconds a step, after holding its trials against as many of the command's.
   */
  static double ofJax(Work work, PythonPeers python) throws IOException {
    int steps = variant(work).equals("muon") ? 200 : 4000;
    Path folder = Files.createTempDirectory("tailbound-bench");
    Path rows = folder.resolve("trials.csv");
    try {
      String settings = "--eta " + Work.ETA + " --beta " + Work.BETA + " --steps " + steps;
      String json =
          validate(work, settings + " --trials " + CHECKED_TRIALS, "--csv", rows.toString());
      double[] ours =
          Files.readAllLines(rows).stream()
              .skip(1)
              .mapToDouble(row -> Double.parseDouble(row.split(",", -1)[2]))
              .toArray();
      double[] answer =
          python.ask(
              "validate " + work + " " + ours.length + " " + steps + " " + field("tau", json));
      requireSameLaw(work, ours, Arrays.copyOfRange(answer, 1, answer.length));
      return answer[0];
    } finally {
      Files.deleteIfExists(rows);
      Files.delete(folder);
    }
  }

  /**
   * Each side draws its own noise, so they can agree only in law. For two samples of n ≥ 458 from
   * one law, the distribution functions differ by d with probability at most 2·exp(−n·d²) (Wei and
   * Dudley, 2012).
   */
  static void requireSameLaw(Work work, double[] ours, double[] theirs) {
    double allowed = Math.sqrt(Math.log(2 / FALSE_ALARMS) / ours.length);
    double gap = theirs.length == ours.length ? 0 : 1;
    for (double[] sample : List.of(ours, theirs)) {
      for (double x : sample) {
        gap = Math.max(gap, Double.isNaN(x) ? 1 : Math.abs(share(ours, x) - share(theirs, x)));
      }
    }
    if (!(gap <= allowed)) {
      throw new IllegalStateException(
          ("JAX's average gradients on " + work + " have another law than Tailbound's: ")
              + ("their distribution functions differ by " + gap + ", past " + allowed));
    }
  }

  private static double share(double[] sample, double most) {
    return Arrays.stream(sample).filter(x -> x <= most).count() / (double) sample.length;
  }

  private static String validate(Work work, String more, String... verbatim) throws IOException {
    String words = "./tailbound validate --json --threads " + work.threads();
    ProcessBuilder command =
        new ProcessBuilder((words + " " + options(work) + " " + more).split(" ", -1));
    command.command().addAll(List.of(verbatim));
    Process process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    return new String(process.getInputStream().readAllBytes(), UTF_8);
  }

  private static double field(String name, String json) throws IOException {
    Matcher field = Pattern.compile("\"" + name + "\" *: *([-+.0-9Ee]+)").matcher(json);
    String figure = field.find() ? field.group(1) : null;
    if (figure == null) {
      throw new IOException("validate reported no " + name);
    }
    return Double.parseDouble(figure);
  }
}
