package dev.tailbound.bench;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** What bench/run runs. Each round times every row, in fresh processes. */
public final class Suite {
  private static final Path PAGE = Path.of("docs", "performance.md");

  /** Longer than the threads of any contender spin for more work. */
  private static final long REST_NANOS = 250_000_000;

  private final Map<Work, double[]> expected = new HashMap<>();
  private final Map<Integer, PythonPeers> pythons = new HashMap<>();
  private final Set<String> checked = new HashSet<>();
  private String peerVersions = "";

  private Suite() {}

  public static void main(String[] args) throws IOException {
    int rounds = 4;
    String only = "";
    for (int i = 0; i < args.length; i += 2) {
      String value = i + 1 < args.length ? args[i + 1] : "";
      if (args[i].equals("--rounds") && value.matches("[1-9][0-9]{0,3}")) {
        rounds = Integer.parseInt(value);
      } else if (args[i].equals("--only") && !value.isEmpty()) {
        only = value;
      } else {
        System.err.println("usage: bench/run [--rounds N] [--only REGEX]");
        System.exit(2);
      }
    }
    List<Row> rows = Row.all();
    Suite suite = new Suite();
    // Its contenders take turns within one process, so it needs no rounds.
    String djl = Pattern.compile(only).matcher(DjlSteps.NAME).find() ? DjlSteps.table() : "";
    System.out.print(djl);
    for (int round = 1; round <= rounds; round++) {
      System.out.println("Round " + round + " of " + rounds);
      suite.round(rows, only, round % 2 == 0);
      if (only.isEmpty()) {
        String tables = Tables.of(rows, suite.setting(round)) + djl + Footprints.table();
        String page = Tables.placeIn(Files.readString(PAGE), tables);
        AtomicFile.write(PAGE, out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
        System.out.println("Wrote " + PAGE);
      }
    }
  }

  private void round(List<Row> rows, String only, boolean reversed) throws IOException {
    Pattern wanted = Pattern.compile(only);
    try {
      for (Row row : rows) {
        List<Contender> chosen = new ArrayList<>(row.contenders);
        chosen.removeIf(contender -> !wanted.matcher(row.work + " " + contender).find());
        // The same code has run a tenth slower for being started first, so the order alternates.
        if (reversed) {
          Collections.reverse(chosen);
        }
        if (row.work.isValidation()) {
          for (Contender contender : chosen) {
            record(row, contender, timeValidation(contender, row.work));
          }
        } else if (!chosen.isEmpty()) {
          timeInTurns(row, chosen);
        }
      }
    } finally {
      for (PythonPeers python : pythons.values()) {
        python.close();
      }
      pythons.clear();
    }
  }

  private static void record(Row row, Contender contender, double nanos) {
    row.record(contender, nanos);
    System.out.println("  " + row.work + " " + contender + " " + Math.round(nanos) + " ns");
  }

  private double timeValidation(Contender contender, Work work) throws IOException {
    return contender.isPython()
        ? ValidationSpeed.ofJax(work, python(work.threads()))
        : ValidationSpeed.ofCommand(work);
  }

  private void timeInTurns(Row row, List<Contender> contenders) throws IOException {
    List<Entrant> entrants = new ArrayList<>();
    try {
      for (Contender contender : contenders) {
        entrants.add(enter(contender, row.work));
      }
      for (int turn = row.work.isFresh() ? FreshRun.LAUNCHES : Entrant.TURNS; turn > 0; turn--) {
        for (Entrant entrant : entrants) {
          LockSupport.parkNanos(row.work.threads() > 1 ? REST_NANOS : 0);
          entrant.takeTurn();
        }
      }
      for (int i = 0; i < entrants.size(); i++) {
        record(row, contenders.get(i), entrants.get(i).finish());
      }
    } finally {
      for (Entrant entrant : entrants) {
        entrant.close();
      }
    }
  }

  private Entrant enter(Contender contender, Work work) throws IOException {
    if (contender.isPython()) {
      return python(work.threads()).enter(contender, work, expected(work));
    }
    if (contender.isComplete() && checked.add(work + " " + contender)) {
      Agreement.require(contender, work, expected(work), contender.start(work).check(work));
    }
    return work.isFresh() ? new FreshRun(contender, work) : new JmhFork(contender, work);
  }

  /** From the scalar kernel on one thread, which needs no warming up. */
  private double[] expected(Work work) {
    double[] samples = expected.get(work);
    if (samples == null) {
      Work alone = new Work(work.method(), work.precision(), work.dimension(), work.q(), 1);
      samples = Contender.SCALAR_KERNEL.start(alone).check(work);
      expected.put(work, samples);
    }
    return samples;
  }

  private PythonPeers python(int cores) throws IOException {
    PythonPeers python = pythons.get(cores);
    if (python == null) {
      python = new PythonPeers(cores);
      pythons.put(cores, python);
      peerVersions = python.versions();
    }
    return python;
  }

  private String setting(int rounds) throws IOException {
    Map<String, String> cpu = new HashMap<>();
    for (String line : Files.readAllLines(Path.of("/proc/cpuinfo"))) {
      String[] parts = line.split("\\s*:\\s*", 2);
      cpu.put(parts[0], parts[parts.length - 1]);
    }
    return ("Measured in " + rounds + " rounds on ")
        + (Runtime.getRuntime().availableProcessors() + " cores of ")
        + cpu.getOrDefault("model name", System.getProperty("os.arch"))
        + (" (family " + cpu.getOrDefault("cpu family", "unknown") + "), with Java ")
        + (System.getProperty("java.version") + ", " + peerVersions + ".\n")
        + ("The kernel was " + Kernel.auto() + ".");
  }
}
