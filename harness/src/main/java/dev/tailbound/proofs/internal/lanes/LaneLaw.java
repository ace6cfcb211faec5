package dev.tailbound.proofs.internal.lanes;

import dev.tailbound.proofs.internal.common.Seeds;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * Draws of Y in two stages. Each lane takes from its own generator what its sampler would, and then
 * the draws of all lanes and many steps are transformed at once.
 */
public abstract class LaneLaw {
  interface Source {
    /**
     * Stores the raw numbers of one attempt, and returns 1 if it stands or 0 if it is rejected. The
     * caller adds that up, since a branch would be mispredicted.
     */
    int attempt(int at);
  }

  abstract Source source(RandomGenerator random, double[] first, double[] second);

  /** Adds the passes that make Y of raw numbers, and returns it. Lanes with no trial hold ones. */
  abstract double[] transform(Passes passes, double[] first, double[] second);

  /** Returns the law that leaves all the work to a sampler. */
  public static LaneLaw asDrawn(Function<RandomGenerator, DoubleSupplier> sampler) {
    return new LaneLaw() {
      @Override
      Source source(RandomGenerator random, double[] first, double[] second) {
        DoubleSupplier draws = sampler.apply(random);
        return at -> {
          first[at] = draws.getAsDouble();
          return 1;
        };
      }

      @Override
      double[] transform(Passes passes, double[] first, double[] second) {
        return first;
      }
    };
  }

  /** Returns the law with P(Y &gt; y) = y^−index for y ≥ 1. */
  public static LaneLaw pareto(double index) {
    return new LaneLaw() {
      @Override
      Source source(RandomGenerator random, double[] first, double[] second) {
        return at -> {
          first[at] = Seeds.uniform(random);
          return 1;
        };
      }

      @Override
      double[] transform(Passes passes, double[] first, double[] second) {
        Elementary.power(passes, second, first, -1 / index, 0, 0);
        return second;
      }
    };
  }

  /** Returns the law of factor·Y. */
  public LaneLaw times(double factor) {
    LaneLaw unscaled = this;
    return new LaneLaw() {
      @Override
      Source source(RandomGenerator random, double[] first, double[] second) {
        return unscaled.source(random, first, second);
      }

      @Override
      double[] transform(Passes passes, double[] first, double[] second) {
        double[] y = unscaled.transform(passes, first, second);
        double[] scaled = new double[y.length];
        passes.add(
            () -> {
              for (int at = 0; at < y.length; at++) {
                scaled[at] = factor * y[at];
              }
            });
        return scaled;
      }
    };
  }
}
