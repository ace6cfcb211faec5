package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * Plays a sum of vectors in the dual of l_a. Each step is a coin's value times a unit vector that
 * depends on the whole past. Every path is followed, so the law of the norm is exact.
 *
 * @param dimension a power of 2
 * @param aims the node numbered n, in a heap's order, takes the aim n modulo their number
 */
record VectorAdversary(double primalExponent, int dimension, List<Aim> aims) {
  enum Aim {
    ALONG_THE_SUM,
    AGAINST_THE_SUM,
    /** The sum with half of its signs flipped, along which l_q curves most. */
    ACROSS_THE_SUM,
    NEW_COORDINATE,
    /** A Rademacher function of the coordinate's index. Their sums grow as √(qt) in l_q. */
    SIGN_PATTERN
  }

  /** A step's length: {@code heads} with the probability, and otherwise {@code tails}. */
  record Coin(double probability, double heads, double tails) {}

  /** Eight steps in l_32^256, whose sum is far longer than a Hilbert space would allow. */
  static final VectorAdversary SIGN_PATTERNS =
      new VectorAdversary(32.0 / 31, 256, List.of(Aim.SIGN_PATTERN));

  static Arbitrary<VectorAdversary> arbitrary(Arbitrary<Double> primalExponents) {
    Arbitrary<Integer> dimensions = Arbitraries.<Integer>of(2, 2, 4, 4, 16, 16, 64, 64, 1024);
    Arbitrary<List<Aim>> aims = Arbitraries.<Aim>of(Aim.class).list().ofMinSize(1).ofMaxSize(7);
    return Combinators.combine(primalExponents, dimensions, aims)
        .<VectorAdversary>as(VectorAdversary::new);
  }

  /** Returns primal exponents whose duals have every smoothness exponent in (1, 2]. */
  static Arbitrary<Double> allSmoothExponents() {
    return Arbitraries.<Double>oneOf(Reals.smoothPrimalExponents(), Reals.between(2, 12));
  }

  Smoothness smoothness() {
    return new PlainNorm(primalExponent).dualSmoothness().orElseThrow();
  }

  /** Compares the deviation with the quantile of ‖S_T‖, or of the largest ‖S_k‖. */
  void judge(List<Coin> coins, boolean largest, double delta, double deviation, Evidence evidence) {
    Tree tree = new Tree(this, coins, largest);
    tree.follow(1, new double @Dual [dimension], 1, 0);
    double reach = 0;
    for (Coin coin : coins) {
      reach += Math.max(Math.abs(coin.heads()), Math.abs(coin.tails()));
    }
    // Each direction is a unit vector only to within a norm's error, and so is the last norm.
    evidence.atMost(
        ExactSetting.RULE,
        ExactQuantile.upper(tree.norms, tree.probabilities, delta),
        deviation,
        2 * Rounding.DOUBLE.ofNorm(dimension) * reach);
  }

  private double @Dual [] heading(int node, int step, double @Dual [] sum) {
    Aim aim = aims.get(node % aims.size());
    int bit = 1 << (step % Integer.numberOfTrailingZeros(dimension));
    double @Dual [] heading = new double @Dual [dimension];
    for (int i = 0; i < dimension; i++) {
      double sign = (i & bit) == 0 ? 1 : -1;
      heading[i] =
          switch (aim) {
            case ALONG_THE_SUM -> sum[i];
            case AGAINST_THE_SUM -> -sum[i];
            case ACROSS_THE_SUM -> sign * sum[i];
            case NEW_COORDINATE -> i == step % dimension ? 1 : 0;
            case SIGN_PATTERN -> sign;
          };
    }
    return heading;
  }

  /** The norm and the probability at each leaf. */
  private static final class Tree {
    private final VectorAdversary adversary;
    private final Norm<double[]> norm;
    private final List<Coin> coins;
    private final boolean largest;
    private final double[] norms;
    private final double[] probabilities;

    Tree(VectorAdversary adversary, List<Coin> coins, boolean largest) {
      this.adversary = adversary;
      this.norm = new PlainNorm(adversary.primalExponent());
      this.coins = coins;
      this.largest = largest;
      this.norms = new double[1 << coins.size()];
      this.probabilities = new double[1 << coins.size()];
    }

    void follow(int node, double @Dual [] sum, double probability, double peak) {
      double size = largest ? Math.max(peak, norm.dual(sum)) : 0;
      if (node >= norms.length) {
        norms[node - norms.length] = largest ? size : norm.dual(sum);
        probabilities[node - norms.length] = probability;
        return;
      }
      int step = Integer.numberOfTrailingZeros(Integer.highestOneBit(node));
      double @Dual [] heading = adversary.heading(node, step, sum);
      double length = norm.dual(heading);
      if (length == 0) {
        Arrays.fill(heading, 1);
        length = norm.dual(heading);
      }
      Coin coin = coins.get(step);
      double @Dual [] heads = Vectors.gradients(1, sum, coin.heads() / length, heading);
      double @Dual [] tails = Vectors.gradients(1, sum, coin.tails() / length, heading);
      follow(2 * node, heads, probability * coin.probability(), size);
      follow(2 * node + 1, tails, probability * (1 - coin.probability()), size);
    }
  }
}
