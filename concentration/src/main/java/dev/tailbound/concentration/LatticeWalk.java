package dev.tailbound.concentration;

import java.util.List;
import java.util.function.LongPredicate;

/**
 * Exact probabilities for S_k = X_1 + … + X_k, where each X_t has a {@link FiniteLaw} that may
 * depend on t and S_{t−1}. The walk is a martingale when every law has mean 0. Scale other rational
 * values to integers first.
 *
 * <p>Dynamic programming only adds and multiplies probabilities, so even a result of 1e-250 has a
 * relative error of a few roundoffs a step. Results below 1e-290 lose digits to underflow. The work
 * grows as the square of the steps; more than 1e7 states or 1e10 updates is refused at once.
 * Instances are immutable.
 */
public final class LatticeWalk {
  /** Picks the law of each step from the past. */
  @FunctionalInterface
  public interface Strategy {
    /** Returns the index of the law of X_step, given S_{step−1}. Steps count from 1. */
    int choose(int step, long sum);
  }

  private final List<FiniteLaw> laws;
  private final Strategy strategy;
  private final Lattice lattice;

  private LatticeWalk(List<FiniteLaw> laws, Strategy strategy) {
    this.laws = List.copyOf(laws);
    this.strategy = strategy;
    this.lattice = new Lattice(laws);
  }

  public static LatticeWalk independent(FiniteLaw step) {
    return new LatticeWalk(List.of(step), (t, sum) -> 0);
  }

  public static LatticeWalk adaptive(List<FiniteLaw> laws, Strategy strategy) {
    return new LatticeWalk(laws, strategy);
  }

  /** Returns the law of S_steps. */
  public FiniteLaw sum(int steps) {
    lattice.requireFeasible(steps);
    double[] mass = {1};
    for (int t = 1; t <= steps; t++) {
      mass = advance(mass, t);
    }
    long[] sums = new long[mass.length];
    for (int state = 0; state < sums.length; state++) {
      sums[state] = lattice.sum(steps, state);
    }
    return new FiniteLaw(sums, mass);
  }

  /** Returns, at each index k from 0 to steps, the probability of having crossed by step k. */
  public double[] crossing(int steps, Barrier barrier) {
    lattice.requireFeasible(steps);
    double[] crossed = new double[steps + 1];
    double[] mass = {1};
    for (int t = 1; t <= steps; t++) {
      mass = advance(mass, t);
      LongPredicate beyond = barrier.crossedAt(t);
      double absorbed = 0;
      for (int state = 0; state < mass.length; state++) {
        if (beyond.test(lattice.sum(t, state))) {
          absorbed += mass[state];
          mass[state] = 0;
        }
      }
      crossed[t] = Math.min(1, crossed[t - 1] + absorbed);
    }
    return crossed;
  }

  /**
   * Returns the largest probability of crossing within so many steps that an adversary can reach,
   * who sees the whole past and picks each step's law from the list.
   */
  public static double worstCrossing(List<FiniteLaw> laws, int steps, Barrier barrier) {
    Lattice lattice = new Lattice(laws);
    lattice.requireFeasible(steps);
    double[] chance = new double[lattice.states(steps)];
    for (int t = steps; t > 0; t--) {
      LongPredicate beyond = barrier.crossedAt(t);
      for (int state = 0; state < chance.length; state++) {
        if (beyond.test(lattice.sum(t, state))) {
          chance[state] = 1;
        }
      }
      double[] before = new double[lattice.states(t - 1)];
      for (int law = 0; law < laws.size(); law++) {
        int[] moves = lattice.moves(law);
        double[] probabilities = laws.get(law).probabilities();
        for (int state = 0; state < before.length; state++) {
          double expected = 0;
          for (int atom = 0; atom < moves.length; atom++) {
            expected += probabilities[atom] * chance[state + moves[atom]];
          }
          before[state] = Math.max(before[state], expected);
        }
      }
      chance = before;
    }
    return Math.min(1, chance[0]);
  }

  private double[] advance(double[] mass, int step) {
    double[] next = new double[lattice.states(step)];
    for (int state = 0; state < mass.length; state++) {
      // The strategy is never asked about a sum that cannot occur.
      if (mass[state] > 0) {
        int law = choice(step, lattice.sum(step - 1, state));
        int[] moves = lattice.moves(law);
        double[] probabilities = laws.get(law).probabilities();
        for (int atom = 0; atom < moves.length; atom++) {
          next[state + moves[atom]] += mass[state] * probabilities[atom];
        }
      }
    }
    return next;
  }

  private int choice(int step, long sum) {
    int law = strategy.choose(step, sum);
    if (law < 0 || law >= laws.size()) {
      throw new IllegalArgumentException(
          "at step " + step + " the strategy chose index " + law + " of " + laws.size() + " laws");
    }
    return law;
  }
}
