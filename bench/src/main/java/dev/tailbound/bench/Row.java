package dev.tailbound.bench;

import static dev.tailbound.bench.Contender.FIRST_PASS;
import static dev.tailbound.bench.Contender.FLOOR;
import static dev.tailbound.bench.Contender.JAX;
import static dev.tailbound.bench.Contender.OPTAX;
import static dev.tailbound.bench.Contender.PLAIN;
import static dev.tailbound.bench.Contender.PYTORCH;
import static dev.tailbound.bench.Contender.REAL_VECTOR;
import static dev.tailbound.bench.Contender.SCALAR_KERNEL;
import static dev.tailbound.bench.Contender.SPARSE;
import static dev.tailbound.bench.Contender.TAILBOUND;
import static dev.tailbound.bench.Contender.TORCH_MUON;
import static dev.tailbound.bench.Contender.TWO_PASSES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A piece of work, and the nanoseconds a step that each contender took in each round. */
final class Row {
  final Work work;

  final List<Contender> contenders = new ArrayList<>(List.of(TAILBOUND));
  private final Map<Contender, List<Double>> times = new EnumMap<>(Contender.class);

  Row(Work work, Contender... others) {
    this.work = work;
    Collections.addAll(contenders, others);
  }

  static List<Row> all() {
    return List.of(
        new Row(floats("nsgd", 10), PYTORCH, OPTAX, JAX, PLAIN, FLOOR),
        new Row(floats("nsgd", 16), PYTORCH, OPTAX, JAX, PLAIN, SCALAR_KERNEL, FLOOR),
        new Row(floats("nsgd", 20), PYTORCH, OPTAX, JAX, PLAIN, FLOOR),
        new Row(floats("nsgd", 24), PYTORCH, OPTAX, JAX, PLAIN, FLOOR, FIRST_PASS, TWO_PASSES),
        new Row(new Work("nsgd", "float", 1 << 24, 2, 2), PYTORCH, OPTAX, JAX),
        new Row(new Work("nsgd", "float", 1 << 20, 2.7, 1), PYTORCH, JAX),
        new Row(new Work("nsgd-pow", "float", 1 << 20, 2.7, 1), PYTORCH, JAX),
        new Row(floats("nigt", 16), PYTORCH, JAX),
        new Row(floats("nigt", 20), PYTORCH, JAX),
        new Row(Work.of("nsgd", "double", 1 << 16), PYTORCH, OPTAX, JAX, REAL_VECTOR),
        new Row(Work.of("nsgd", "double", 1 << 20), PYTORCH, OPTAX, JAX, REAL_VECTOR),
        new Row(floats("anytime", 16), PYTORCH, JAX),
        new Row(floats("anytime", 20), PYTORCH, JAX),
        new Row(floats("adamw", 16), PYTORCH, OPTAX, JAX),
        new Row(floats("adamw", 20), PYTORCH, OPTAX, JAX),
        new Row(floats("lion", 16), PYTORCH, OPTAX, JAX),
        new Row(floats("lion", 20), PYTORCH, OPTAX, JAX),
        new Row(muon(64, 64, 1), PYTORCH, JAX, TORCH_MUON),
        new Row(muon(256, 256, 1), PYTORCH, JAX, TORCH_MUON),
        new Row(muon(256, 1024, 1), PYTORCH, JAX, TORCH_MUON),
        new Row(muon(768, 768, 1), PYTORCH, JAX, TORCH_MUON),
        new Row(muon(768, 768, 2), PYTORCH, JAX),
        new Row(Work.of("fresh-2000", "double", 1000), SCALAR_KERNEL),
        new Row(Work.of("fresh-200000", "double", 1000), SCALAR_KERNEL),
        new Row(Work.of("fresh-200", "double", 100_000), SCALAR_KERNEL),
        new Row(Work.of("fresh-1000", "double", 100_000), SCALAR_KERNEL),
        new Row(Work.of("fresh-5000", "double", 100_000), SCALAR_KERNEL),
        new Row(ValidationSpeed.work("", 2), JAX),
        new Row(ValidationSpeed.work("cosine", 2), JAX),
        new Row(ValidationSpeed.work("log-cosh", 2), JAX),
        new Row(ValidationSpeed.work("student", 2), JAX),
        new Row(ValidationSpeed.work("stable", 2), JAX),
        new Row(ValidationSpeed.work("multiplicative", 2), JAX),
        new Row(ValidationSpeed.work("", 3), JAX),
        new Row(ValidationSpeed.work("", 2.7), JAX),
        new Row(ValidationSpeed.work("muon", 2), JAX),
        new Row(Work.of("sparse-nsgd", "double", 1_000_000), SPARSE),
        new Row(Work.of("sparse-nsgd", "float", 1_000_000), SPARSE),
        new Row(Work.of("sparse-nigt", "double", 1_000_000), SPARSE));
  }

  private static Work muon(int rows, int columns, int threads) {
    return new Work("muon-" + rows, "float", rows * columns, 2, threads);
  }

  private static Work floats(String method, int log2) {
    return Work.of(method, "float", 1 << log2);
  }

  void record(Contender contender, double nanos) {
    List<Double> earlier = times.getOrDefault(contender, new ArrayList<Double>());
    earlier.add(nanos);
    times.put(contender, earlier);
  }

  Spread time(Contender contender) {
    return Spread.of(rounds(contender));
  }

  /** Divides within each round, since the two then met the same machine. */
  Spread ratio(Contender above, Contender below) {
    double[] ratios = rounds(above);
    double[] divisors = rounds(below);
    Arrays.setAll(ratios, round -> ratios[round] / divisors[round]);
    return Spread.of(ratios);
  }

  /** Returns the Python peer with the lowest median, of those that keep our precision. */
  Contender fastestPeer() {
    Contender fastest = JAX;
    for (Contender peer : contenders) {
      if (peer.isPython() && peer != TORCH_MUON && time(peer).median() < time(fastest).median()) {
        fastest = peer;
      }
    }
    return fastest;
  }

  private double[] rounds(Contender contender) {
    List<Double> nanos = times.getOrDefault(contender, List.of());
    double[] rounds = new double[nanos.size()];
    Arrays.setAll(rounds, round -> nanos.get(round));
    return rounds;
  }

  /** The median and the range over the rounds. */
  record Spread(double median, double least, double most) {
    static Spread of(double[] values) {
      double[] sorted = Arrays.stream(values).sorted().toArray();
      int last = sorted.length - 1;
      return new Spread((sorted[last / 2] + sorted[(last + 1) / 2]) / 2, sorted[0], sorted[last]);
    }
  }
}
