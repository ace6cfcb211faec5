package dev.tailbound.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A whole run in a new JVM, from its launch to its exit. */
final class FreshRun {
  private static final int LAUNCHES = 3;

  private FreshRun() {}

  /** Takes the contender and the work. */
  public static void main(String[] args) {
    Work work = Work.parse(args[1]);
    Stepper stepper = Contender.valueOf(args[0]).start(work);
    stepper.load(work.gradient(Work.CHECK_STEPS - 1));
    for (int t = work.count(); t > 0; t--) {
      stepper.step();
    }
  }

  /** Returns the median nanoseconds. */
  static double time(Contender contender, Work work) throws IOException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            FreshRun.class.getName(),
            contender.name(),
            work.toString()));
    double[] nanos = new double[LAUNCHES];
    for (int launch = 0; launch < nanos.length; launch++) {
      long began = System.nanoTime();
      Process run =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      if (run.onExit().join().exitValue() != 0) {
        throw new IOException(String.join(" ", command) + " failed");
      }
      nanos[launch] = (double) (System.nanoTime() - began);
    }
    return Row.Spread.of(nanos).median();
  }
}
