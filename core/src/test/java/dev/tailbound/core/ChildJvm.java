package dev.tailbound.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The programs that {@link JvmFlagsTest} runs under flags of their own. */
final class ChildJvm {
  private ChildJvm() {}

  /** Returns the lines that the program printed. */
  static List<String> run(Class<?> program, String... flags)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC"));
    command.addAll(List.of(flags));
    command.addAll(List.of("-cp", location(Kernel.class) + File.pathSeparator + location(program)));
    command.add(program.getName());
    Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(child.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, child.waitFor(), output);
    return output.lines().filter(line -> !line.startsWith("WARNING")).toList();
  }

  private static Path location(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /** Prints the kernel, what forcing SIMD gives, a message with a number, and some results. */
  static final class Report {
    private Report() {}

    public static void main(String[] args) {
      System.out.println(Kernel.auto());
      try {
        System.out.println(Kernel.simd().name());
      } catch (IllegalStateException e) {
        System.out.println(e.getMessage());
      }
      System.out.println(Settings.ofBeta(Schedule.constant(1.5), 0.5, 2.5));
      Arrays.stream(results(Kernel.auto())).forEach(System.out::println);
    }

    static double[] results(Kernel kernel) {
      return new double[] {
        travelled(Space.floats(kernel), 2),
        travelled(Space.floats(kernel), 1.6),
        travelled(Space.doubles(kernel), 2),
        travelled(Space.doubles(kernel), 1.6)
      };
    }

    private static <V> double travelled(Space<V> space, double primalExponent) {
      Settings settings = Settings.ofBeta(Schedule.constant(1), 0.5, 5);
      Run<V> run = Nigt.of(Norm.lp(space, primalExponent), settings).start(space.zeros(70));
      Random random = new Random(1);
      for (int t = 0; t < 3; t++) {
        run.step(Spaces.gaussian(space, 70, 1, random));
      }
      return space.euclideanNorm(run.query());
    }
  }

  /**
   * Repeats one step until the loops and their callers are compiled, and prints whether its result
   * ever changed, and the bytes of the last step.
   */
  static final class Warming {
    private static final Settings SETTINGS = Settings.ofBeta(Schedule.constant(1), 0.5, 5);

    private Warming() {}

    public static void main(String[] args) {
      // Long and short vectors lead the compiler to different choices.
      warm(Space.floats(Kernel.simd()), 2, 70_000, 500);
      for (double primalExponent : new double[] {2, 1.5, 1.6, 3, Double.POSITIVE_INFINITY}) {
        warm(Space.floats(Kernel.simd()), primalExponent, 131, 16_000);
        warm(Space.doubles(Kernel.simd()), primalExponent, 131, 16_000);
      }
      List<MatrixShape> shapes = List.of(new MatrixShape(17, 35));
      warm(Muon.of(Space.floats(Kernel.simd()), shapes, SETTINGS), 17 * 35, 4000);
      warm(Muon.of(Space.doubles(Kernel.simd()), shapes, SETTINGS), 17 * 35, 4000);
    }

    private static <V> void warm(Space<V> space, double primalExponent, int length, int rounds) {
      warm(Nigt.of(Norm.lp(space, primalExponent), SETTINGS), length, rounds);
    }

    private static <V> void warm(Algorithm<V> method, int length, int rounds) {
      ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
      Space<V> space = method.space();
      V g = Spaces.gaussian(space, length, 1, new Random(1));
      double[] first = null;
      boolean identical = true;
      long allocated = -1;
      for (int round = 0; round < rounds; round++) {
        Run<V> run = method.start(g);
        long before = threads.getCurrentThreadAllocatedBytes();
        run.step(g);
        allocated = threads.getCurrentThreadAllocatedBytes() - before;
        double[] query = space.toDoubles(run.query());
        first = first == null ? query : first;
        identical &= Arrays.equals(first, query);
      }
      System.out.println((identical ? "identical bits, " : "other bits, ") + allocated + " bytes");
    }
  }
}
