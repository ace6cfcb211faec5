package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.reference.SmoothnessRule;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;

/**
 * Looks for a pair that breaks a norm's declared smoothness. Random pairs seldom do: l_q curves
 * most on an axis if q &lt; 2, and where two entries tie if q &gt; 2, and only along a short step.
 */
public final class SmoothnessSearch<V> {
  private static final int AXES = 6;
  private static final int RANDOM_PAIRS = 20;
  private static final int SHORTEST_STEP = 24;
  private static final int MOVES = 1500;

  private final NormUnderTest<V> subject;
  private final Norm<V> norm;
  private final long seed = Seeds.fromSystemProperty();
  private final RandomGenerator random = Seeds.generator(seed);

  public SmoothnessSearch(NormUnderTest<V> subject) {
    this.subject = subject;
    this.norm = subject.norm;
  }

  public void check() {
    Optional<Smoothness> declared = norm.dualSmoothness();
    for (int n : declared.isPresent() ? subject.dimensions() : List.<Integer>of()) {
      WorstCase.Point worst = search(declared.orElseThrow(), n);
      if (worst.violation() != null) {
        throw new AssertionError(
            "the norm is not "
                + declared.orElseThrow()
                + ": "
                + worst.violation()
                + "\n  in units of ‖x‖ + ‖y‖, at x = "
                + WorstCase.show(Arrays.copyOf(worst.z(), n))
                + "\n  and y = "
                + WorstCase.show(Arrays.copyOfRange(worst.z(), n, 2 * n))
                + "\n  found with -D"
                + Seeds.PROPERTY
                + "="
                + seed);
      }
    }
  }

  private WorstCase.Point search(Smoothness declared, int n) {
    Space<V> space = norm.space();
    Rounding rounding = subject.rounding(n);
    WorstCase search =
        new WorstCase(
            (z, evidence) -> {
              @Dual V x = space.of(Arrays.copyOf(z, n));
              @Dual V y = space.of(Arrays.copyOfRange(z, n, 2 * n));
              double size = space.euclideanNorm(x) + space.euclideanNorm(y);
              // A plain formula may overflow far from 1, which is no matter of smoothness.
              if (size > 0x1p-4 && size < 0x1p4) {
                SmoothnessRule.compare(norm, declared, x, y, rounding, evidence);
              }
            },
            random);
    for (int k = 0; k < AXES; k++) {
      // Axes of unit length in the norm itself tie even if it weighs its coordinates.
      int i = k == 0 ? 0 : random.nextInt(n);
      double @Dual [] one = axis(n, i);
      double @Dual [] other =
          axis(n, (i + 1 + (k == 0 ? 0 : random.nextInt(Math.max(1, n - 1)))) % n);
      double @Dual [] sum = Vectors.gradients(1, one, 1, other);
      double @Dual [] difference = Vectors.gradients(1, one, -1, other);
      offer(search, one, other);
      offer(search, sum, difference);
      offer(search, difference, sum);
    }
    for (int k = 0; k < RANDOM_PAIRS; k++) {
      offer(search, entries(n, k % 2 == 0), entries(n, k % 2 == 0));
    }
    return search.climb(MOVES);
  }

  private void offer(WorstCase search, double[] x, double[] y) {
    double length = Math.max(Vectors.norm(x), Double.MIN_NORMAL);
    for (int halvings = 0; halvings <= SHORTEST_STEP; halvings += 2) {
      double[] step = Vectors.times(Math.scalb(1 / length, -halvings), y);
      search.offer(
          DoubleStream.concat(Arrays.stream(Vectors.unit(x, y)), Arrays.stream(step)).toArray());
    }
  }

  private double @Dual [] axis(int n, int i) {
    double @Dual [] axis = new double @Dual [n];
    axis[i] = 1;
    return Vectors.over(axis, norm.dual(norm.space().of(axis)));
  }

  private double[] entries(int n, boolean signs) {
    return random.doubles(n, -1, 1).map(entry -> signs ? Math.signum(entry) : entry).toArray();
  }
}
