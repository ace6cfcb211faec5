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

  /** The speed-up over the fastest peer, or the dense step, that we aim for; or 0. */
  final double aim;

  final List<Contender> contenders = new ArrayList<>(List.of(TAILBOUND));
  private final Map<Contender, List<Double>> times = new EnumMap<>(Contender.class);

  Row(Work work, double aim, Contender... others) {
    this.work = work;
    this.aim = aim;
    Collections.addAll(contenders, others);
  }

  static List<Row> all() {
    return List.of(
        new Row(floats("nsgd", 10), 30, PYTORCH, OPTAX, JAX, PLAIN, FLOOR),
        new Row(floats("nsgd", 16), 2, PYTORCH, OPTAX, JAX, PLAIN, SCALAR_KERNEL, FLOOR),
        new Row(floats("nsgd", 20), 1.3, PYTORCH, OPTAX, JAX, PLAIN, FLOOR),
        new Row(floats("nsgd", 24), 1.3, PYTORCH, OPTAX, JAX, PLAIN, FLOOR, FIRST_PASS, TWO_PASSES),
        new Row(new Work("nsgd", "float", 1 << 24, 2, 2), 1.3, PYTORCH, OPTAX, JAX),
        new Row(new Work("nsgd", "float", 1 << 20, 2.7, 1), 5, PYTORCH, JAX),
        new Row(new Work("nsgd-pow", "float", 1 << 20, 2.7, 1), 5, PYTORCH, JAX),
        new Row(floats("nigt", 16), 0, PYTORCH, JAX),
        new Row(floats("nigt", 20), 0, PYTORCH, JAX),
        new Row(Work.of("nsgd", "double", 1 << 16), 0, PYTORCH, OPTAX, JAX, REAL_VECTOR),
        new Row(Work.of("nsgd", "double", 1 << 20), 0, PYTORCH, OPTAX, JAX, REAL_VECTOR),
        new Row(floats("anytime", 16), 0, PYTORCH, JAX),
        new Row(floats("anytime", 20), 0, PYTORCH, JAX),
        new Row(ValidationSpeed.work("", 2), 2.5, JAX),
        new Row(ValidationSpeed.work("cosine", 2), 4, JAX),
        new Row(ValidationSpeed.work("log-cosh", 2), 4, JAX),
        new Row(ValidationSpeed.work("student", 2), 4, JAX),
        new Row(ValidationSpeed.work("stable", 2), 4, JAX),
        new Row(ValidationSpeed.work("multiplicative", 2), 4, JAX),
        new Row(ValidationSpeed.work("", 3), 4, JAX),
        new Row(ValidationSpeed.work("", 2.7), 4, JAX),
        new Row(ValidationSpeed.work("muon", 2), 4, JAX),
        new Row(Work.of("sparse-nsgd", "double", 1_000_000), 100, SPARSE),
        new Row(Work.of("sparse-nsgd", "float", 1_000_000), 100, SPARSE),
        new Row(Work.of("sparse-nigt", "double", 1_000_000), 100, SPARSE));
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

  /** Divides within each round, since the two were then measured seconds apart. */
  Spread ratio(Contender above, Contender below) {
    double[] ratios = rounds(above);
    double[] divisors = rounds(below);
    Arrays.setAll(ratios, round -> ratios[round] / divisors[round]);
    return Spread.of(ratios);
  }

  /** Returns the Python peer with the lowest median. */
  Contender fastestPeer() {
    Contender fastest = JAX;
    for (Contender peer : contenders) {
      if (peer.isPython() && time(peer).median() < time(fastest).median()) {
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
