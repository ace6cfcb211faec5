package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Follows PyTorch and optax. peers/record.py states the same problems, and wrote the file. */
class PeersTest {
  private static final List<MatrixShape> SHAPES =
      List.of(new MatrixShape(3, 2), MatrixShape.row(3), new MatrixShape(2, 4));
  private static final double[] START = IntStream.range(0, 17).mapToDouble(Math::cos).toArray();
  private static final int STEPS = 12;
  private static final double LARGE = 1e11;
  private static final Schedule RATE = Schedule.constant(0.05);
  private static final Schedule COSINE = RATE.cosineDecay(0, STEPS);
  private static final double NO_CLIP = Double.POSITIVE_INFINITY;

  /** Each side rounds about 8 times in a step on the way to an entry, which is below 2. */
  private static final double ROUNDINGS = 2 * 8 * 2;

  /** Muon's iteration magnifies those of its direction, which the rate then scales. */
  private static final double MUON_ROUNDINGS = ROUNDINGS * (1 + 0.05 * Matrices.growth(4, 5));

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void muonFollowsPyTorch(Space<V> space) throws IOException {
    assertFollows("muon", Muon.of(space, SHAPES, RATE), 1, MUON_ROUNDINGS);
    Settings clipped = Settings.ofBeta(COSINE, 0.95, 5 * LARGE);
    assertFollows("muon-clipped-cosine", Muon.of(space, SHAPES, clipped), LARGE, MUON_ROUNDINGS);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void pyTorchsOtherOptionsAreOtherParts(Space<V> space) throws IOException {
    List<Norm.Block<V>> blocks = new ArrayList<>();
    for (MatrixShape shape : SHAPES) {
      double radius = 0.2 * Math.sqrt(Math.max(shape.rows(), shape.columns()));
      blocks.add(new Norm.Block<>(shape.size(), Norm.spectral(space, shape), radius));
    }
    Norm<V> norm = NewtonSchulz.muon(3).applyTo(Norm.blocks(blocks, Double.POSITIVE_INFINITY));
    Algorithm<V> method =
        NormalizedSgd.of(norm, Settings.ofBeta(RATE, 0.8, NO_CLIP)).withWeightDecay(0.3);
    assertFollows("muon-other", method, 1, MUON_ROUNDINGS);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void groupsFollowTwoOptimisersUnderOneClip(Space<V> space) throws IOException {
    List<Algorithm<V>> methods =
        List.of(
            Muon.of(space, List.of(SHAPES.get(0), SHAPES.get(2)), COSINE),
            Adam.of(space, Schedule.constant(0.01).cosineDecay(0, STEPS)).withWeightDecay(0.01));
    Algorithm<V> groups =
        BlockGroups.of(new int[] {6, 3, 8}, new int[] {0, 1, 0}, methods).withClip(5 * LARGE);
    assertFollows("muon-with-adamw", groups, LARGE, MUON_ROUNDINGS);
  }

  /** Unchanged, PyTorch iterates in bfloat16, which costs it 2.2e-3 on the golden problem. */
  @Test
  void muonIsNearPyTorchInBfloat16() throws IOException {
    Space<double[]> space = Space.doubles();
    NormalizedSgd<double[]> muon = MuonTest.golden(space);
    assertArrayEquals(recorded("bfloat16-nesterov").get(3), MuonTest.goldenEnd(muon), 2.25e-3);
    assertArrayEquals(
        recorded("bfloat16-plain").get(3), MuonTest.goldenEnd(muon.withGradientShare(0)), 2.25e-3);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void adamWFollowsPyTorch(Space<V> space) throws IOException {
    assertFollows("adamw", Adam.of(space, RATE).withWeightDecay(0.01), 1, ROUNDINGS);
    assertFollows(
        "adamw-other", Adam.of(space, RATE, 0.8, 0.95, 1e-2).withWeightDecay(0.3), 1, ROUNDINGS);
    Algorithm<V> clipped = Adam.of(space, COSINE).withWeightDecay(0.01).withClip(5 * LARGE);
    assertFollows("adamw-clipped-cosine", clipped, LARGE, ROUNDINGS);
  }

  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void lionFollowsOptax(Space<V> space) throws IOException {
    assertFollows("lion", Lion.of(space, RATE).withWeightDecay(1e-3), 1, ROUNDINGS);
    Algorithm<V> clipped = Lion.of(space, Settings.ofBeta(RATE, 0.8, 5), 0.5).withWeightDecay(0.3);
    assertFollows("lion-clipped", clipped, 1, ROUNDINGS);
  }

  /** optax leaves its start out of the average, so ours starts where its first step ends. */
  @ParameterizedTest
  @MethodSource(Spaces.ALL)
  <V> void scheduleFreeFollowsOptax(Space<V> space) throws IOException {
    for (double b : new double[] {0.9, 0.25}) {
      Map<Integer, double[]> queries = recorded("schedule-free-" + b);
      Map<Integer, double[]> answers = recorded("schedule-free-" + b + "-answer");
      Learner<V> sgd = Learner.fixedStep(Domain.whole(space), 0.05);
      Run<V> run =
          Conversion.scheduleFree(sgd, Weights.uniform(), b).start(space.of(queries.get(1)));
      for (int t = 1; t <= STEPS; t++) {
        double[] query = space.toDoubles(run.query());
        V gradient = noise(space, t + 1, 1);
        space.addDual(gradient, 4, run.query());
        run.step(gradient);
        if (queries.containsKey(t)) {
          // optax recovers its average from the query, by a division by B.
          double allowed = ROUNDINGS / b * t * space.unitRoundoff();
          assertArrayEquals(queries.get(t), query, allowed);
          assertArrayEquals(answers.get(t), space.toDoubles(run.iterate()), allowed);
        }
      }
    }
  }

  private static <V> void assertFollows(
      String name, Algorithm<V> method, double scale, double roundings) throws IOException {
    Space<V> space = method.space();
    Map<Integer, double[]> recorded = recorded(name);
    assertEquals(List.of(1, 2, 7, STEPS), List.copyOf(recorded.keySet()));
    Run<V> run = method.start(space.of(START));
    for (int t = 1; t <= STEPS; t++) {
      run.step(noise(space, t, scale));
      if (recorded.containsKey(t)) {
        double allowed = roundings * t * space.unitRoundoff();
        assertArrayEquals(recorded.get(t), space.toDoubles(run.iterate()), allowed, name);
      }
    }
  }

  private static <V> V noise(Space<V> space, int t, double scale) {
    double[] entries = new double[START.length];
    Arrays.setAll(entries, i -> scale * Math.sin(t * (i + 1.0) + i * i) * (1 + t % 3));
    return space.of(entries);
  }

  private static Map<Integer, double[]> recorded(String name) throws IOException {
    Map<Integer, double[]> byStep = new TreeMap<>();
    for (String line : Files.readAllLines(Path.of("src/test/resources/peers/trajectories.csv"))) {
      String[] cells = line.split(",", -1);
      if (cells[0].equals(name)) {
        byStep.put(
            Integer.parseInt(cells[1]),
            Arrays.stream(cells).skip(2).mapToDouble(Double::parseDouble).toArray());
      }
    }
    return byStep;
  }
}
