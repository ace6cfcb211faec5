package dev.tailbound.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Feeds the same gradients to a sparse run and to the plain optimiser. */
class SparseAgainstDenseTest {
  private static final int DIMENSION = 12;
  private static final int STEPS = 300;

  /** A sparse run lets a step, or its running sum, lose at most 24 of its 53 bits. */
  private static final double SPARSE_ROUNDOFF = 0x1p-29;

  /** Each gradient's size is 2^(magnitude + a whole number within the spread). */
  record Scenario(
      boolean transport,
      double primalExponent,
      double alpha,
      double clipOverMagnitude,
      int schedule,
      int magnitude,
      int spread,
      long seed) {
    Settings settings() {
      Schedule[] schedules = {
        Schedule.constant(0.5),
        Schedule.constant(0.5).burnIn(20).polynomialDecay(20, STEPS - 20, 2),
        t -> t % 50 < 25 ? 1 : 1e-12
      };
      return Settings.ofAlpha(schedules[schedule], alpha, Math.scalb(clipOverMagnitude, magnitude));
    }
  }

  @Provide
  Arbitrary<Scenario> scenarios() {
    return Combinators.combine(
            Arbitraries.of(false, true),
            Arbitraries.of(2.0, 1.5, 1.6, 1.01, 1.0, 3.0, 100.0, Double.POSITIVE_INFINITY),
            Arbitraries.of(0.1, 0.01, 0.4, 1e-8, 1.0),
            Arbitraries.of(2.0, Double.POSITIVE_INFINITY),
            Arbitraries.integers().between(0, 2),
            Arbitraries.of(0, -680, 680),
            Arbitraries.of(0, 3, 40, 300),
            Arbitraries.longs())
        .as(Scenario::new);
  }

  @Property(tries = 600)
  void everyStepAgrees(@ForAll("scenarios") Scenario scenario) {
    Norm<double[]> norm = Norm.lp(Space.doubles(Kernel.scalar()), scenario.primalExponent());
    Settings settings = scenario.settings();
    Random random = new Random(scenario.seed());
    double[] start = Spaces.gaussian(norm.space(), DIMENSION, 1, random);
    NormalizedSgd<double[]> first = NormalizedSgd.of(norm, settings);
    Nigt<double[]> second = Nigt.of(norm, settings);
    MomentumRun<double[]> dense = scenario.transport() ? second.start(start) : first.start(start);
    SparseRun<double[]> sparse =
        scenario.transport() ? second.startSparse(start) : first.startSparse(start);

    double lead = scenario.transport() ? settings.beta() / settings.alpha() : 0;
    double[] last = start.clone();
    double[] lastDense = start.clone();
    int[] indices = new int[4];
    double[] values = new double[4];
    for (int t = 1; t <= STEPS; t++) {
      int count = random.nextInt(5);
      int size = scenario.magnitude() + random.nextInt(-scenario.spread(), scenario.spread() + 1);
      double[] g = new double[DIMENSION];
      for (int k = 0; k < count; k++) {
        indices[k] = random.nextInt(DIMENSION);
        // One sign for each coordinate: where entries cancel, no two roundings agree on d(m).
        values[k] = Math.scalb(random.nextDouble(1, 2), size) * (indices[k] % 2 == 0 ? 1 : -1);
        g[indices[k]] += values[k];
      }
      dense.step(g);
      sparse.step(indices, values, count);

      assertClose(dense.gradientNorm(), sparse.gradientNorm(), 0x1p-48);
      assertClose(dense.clipFactor(), sparse.clipFactor(), 0x1p-48);
      assertClose(dense.momentumNorm(), sparse.momentumNorm(), SPARSE_ROUNDOFF);
      double eta = settings.schedule().rate(t);
      for (int i = 0; i < DIMENSION; i++) {
        assertClose(dense.momentum()[i], sparse.momentum(i), t * 0x1p-48);
        // Each step is compared by itself: both runs round w, and the sparse one also u and c·h.
        double allowed = 8 * SPARSE_ROUNDOFF * eta + 0x1p-50 * Math.abs(last[i]);
        double moved = dense.iterate()[i] - lastDense[i];
        assertEquals(moved, sparse.iterate(i) - last[i], allowed);
        assertEquals(
            dense.query()[i] - dense.iterate()[i],
            sparse.query(i) - sparse.iterate(i),
            (1 + lead) * allowed);
        last[i] = sparse.iterate(i);
        lastDense[i] = dense.iterate()[i];
      }
    }
  }

  private static void assertClose(double expected, double actual, double relative) {
    assertEquals(expected, actual, relative * Math.abs(expected) + Double.MIN_NORMAL);
  }
}
