package dev.tailbound.burnin.internal;

import ai.djl.Model;
import ai.djl.training.optimizer.Optimizer;
import ai.djl.training.tracker.Tracker;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Adam;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.djl.BlockOptimizer;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times {@code Trainer.step} under Tailbound's optimisers and DJL's own Adam, for bench/run. */
@Command(
    name = "integrations/burn-in/run step-time",
    description = "Time an optimiser step beside DJL's own Adam, and print a Markdown table.")
final class StepTimeCommand implements Callable<Integer> {
  private static final float ETA = 1e-3f;
  private static final float[] CHECK_FACTORS = {3, -1, 2};

  @Option(
      names = "--sizes",
      split = ",",
      paramLabel = "SIZE",
      description = "LAYERSxWIDTHxHEADS (default: 2x64x4,4x256x4).")
  private String[] sizes = {"2x64x4", "4x256x4"};

  @Option(
      names = "--steps",
      paramLabel = "N",
      description = "Timed steps, after as many to warm up (default: 300).")
  private int steps = 300;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help message and exit.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean help;

  private final PrintWriter out;

  StepTimeCommand(PrintWriter out) {
    this.out = out;
  }

  @Override
  public Integer call() {
    if (steps < 1) {
      throw new BadInput("--steps must be at least 1, but is " + steps);
    }
    List<Size> networks = new ArrayList<>();
    for (String size : sizes) {
      networks.add(Size.parse(size));
    }
    // The peers of every other row have one core too.
    System.setProperty("ai.djl.pytorch.num_threads", "1");
    out.println("| Network | Method | Tailbound | DJL's Adam | Speed-up |");
    out.println("|---|---|---|---|---|");
    for (Size size : networks) {
      compare(size);
    }
    return 0;
  }

  static Optimizer djlAdam(float eta) {
    return Optimizer.adam().optLearningRateTracker(Tracker.fixed(eta)).build();
  }

  static Optimizer adam(Model model) {
    return BlockOptimizer.attach(model, Adam.of(Space.floats(), Schedule.constant(ETA)));
  }

  private static Optimizer normalized(Model model) {
    Settings settings = Settings.ofBeta(Schedule.constant(ETA), 0.9, 1);
    return BlockOptimizer.attach(model, NormalizedSgd.of(Norm.euclidean(Space.floats()), settings));
  }

  private void compare(Size size) {
    try (TimedTrainer theirs = new TimedTrainer(size, model -> djlAdam(ETA));
        TimedTrainer adam = new TimedTrainer(size, StepTimeCommand::adam);
        TimedTrainer normalized = new TimedTrainer(size, StepTimeCommand::normalized)) {
      requireAgreement(adam, theirs);
      // Taking turns puts a slow spell of the machine on both sides of a ratio.
      List<TimedTrainer> all = List.of(theirs, adam, normalized);
      double[][] nanos = new double[all.size()][steps];
      for (long t = 0; t < 2L * steps; t++) {
        for (int i = 0; i < all.size(); i++) {
          nanos[i][(int) (t % steps)] = (double) all.get(i).step(t % 2 == 0 ? 1 : -0.5f);
        }
      }
      String network =
          String.format(
              Locale.ROOT,
              "%,d parameters in %d tensors",
              theirs.parameters().length,
              theirs.tensors());
      row(network, "Adam", nanos[1], nanos[0]);
      row(network, "Algorithm 1", nanos[2], nanos[0]);
    }
  }

  /**
   * Each side rounds a parameter once a step. A step is at most about η, and DJL's float β₂ changes
   * it by up to u/(1 − β₂) of that, which also covers the other place where DJL adds ε.
   */
  static void requireAgreement(TimedTrainer ours, TimedTrainer theirs) {
    for (float factor : CHECK_FACTORS) {
      ours.step(factor);
      theirs.step(factor);
    }
    float[] expected = theirs.parameters();
    float[] actual = ours.parameters();
    for (int i = 0; i < expected.length; i++) {
      double allowed = CHECK_FACTORS.length * 0x1p-24 * (2 * Math.abs(expected[i]) + 1000 * ETA);
      if (!(Math.abs(expected[i] - actual[i]) <= allowed)) {
        throw new IllegalStateException(
            "parameter " + i + " is " + actual[i] + ", but under DJL's Adam " + expected[i]);
      }
    }
  }

  private void row(String network, String method, double[] ours, double[] theirs) {
    double[] ratios = new double[steps];
    Arrays.setAll(ratios, t -> theirs[t] / ours[t]);
    out.printf(
        Locale.ROOT,
        "| %s | %s | %.0f µs | %.0f µs | **%.2f×** (%.2f–%.2f) |%n",
        network,
        method,
        quantile(ours, 0.5) / 1000,
        quantile(theirs, 0.5) / 1000,
        quantile(ratios, 0.5),
        quantile(ratios, 0.25),
        quantile(ratios, 0.75));
  }

  private static double quantile(double[] values, double level) {
    return Arrays.stream(values).sorted().toArray()[(int) (level * values.length)];
  }
}
