package dev.tailbound.catalogue.internal.online;

import dev.tailbound.catalogue.internal.concentration.ExactQuantile;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * Every path of a short run under two-point noise, so that means and probabilities are exact sums.
 * The noise has mean zero and E‖ξ‖² = σ², and lies along w_t − u, where it matters most.
 */
final class NoiseTree {
  final double sigma;

  /** The largest ‖ξ‖. */
  final double largestNoise;

  final int rounds;
  private final List<List<Round>> paths = new ArrayList<>();
  private final List<Double> chances = new ArrayList<>();
  private final ConversionSetup<?> setup;
  private final double @Primal [] u;

  /** Draws 2^depth paths, in which a spike has the given chance. Only a mutant has a bias. */
  NoiseTree(
      ConversionSetup<?> setup, int depth, int rounds, double sigma, double chance, double bias) {
    this.setup = setup;
    this.sigma = sigma;
    this.rounds = rounds;
    double @Primal [] target = setup.best();
    this.u = target;

    double spike = -sigma * Math.sqrt((1 - chance) / chance) - bias;
    double usual = sigma * Math.sqrt(chance / (1 - chance)) - bias;
    this.largestNoise = sigma * Math.sqrt((1 - chance) / chance);
    double[] fallback = new double[target.length];
    fallback[0] = 1;
    for (int leaf = 0; leaf < 1 << depth; leaf++) {
      int bits = leaf;
      int spikes = Integer.bitCount(bits);
      chances.add(Math.pow(chance, spikes) * Math.pow(1 - chance, depth - spikes));
      paths.add(
          setup.run(
              rounds,
              (step, w) ->
                  Vectors.times(
                      (bits >> step & 1) == 1 ? spike : usual,
                      Vectors.unit(Vectors.points(1, w, -1, target), fallback))));
    }
  }

  /** Returns G with E‖g_t‖² ≤ G² given any past. */
  double momentBound() {
    double slope = 0;
    for (List<Round> path : paths) {
      for (Round round : path) {
        slope = Math.max(slope, Vectors.norm(round.slope()));
      }
    }
    return Math.hypot(slope, sigma);
  }

  /** Records E F(answer_T) − F(u) ≤ E right at every T. */
  void mean(String rule, ToDoubleFunction<PathSums> right, Evidence evidence) {
    double[] gaps = new double[rounds];
    double[] rights = new double[rounds];
    double[] allowances = new double[rounds];
    for (int leaf = 0; leaf < paths.size(); leaf++) {
      double chance = chances.get(leaf);
      PathSums sum = new PathSums(setup, u, paths.get(leaf));
      for (int i = 0; sum.next(evidence); i++) {
        double total = sum.round().total();
        double bound = right.applyAsDouble(sum);
        gaps[i] += chance * sum.weightedGap() / total;
        rights[i] += chance * bound;
        allowances[i] += chance * sum.allowance(total * bound) / total;
      }
    }
    for (int i = 0; i < rounds; i++) {
      evidence.at(i + 1L);
      evidence.atMost(rule, gaps[i], rights[i], allowances[i]);
    }
  }

  /**
   * Records that A_T·gap exceeds base + margin at some T with probability at most δ: the (1 −
   * δ)-quantile of the largest share of the margin that a path uses is at most 1.
   */
  void rarely(
      String rule,
      ToDoubleFunction<PathSums> base,
      ToDoubleFunction<PathSums> margin,
      double delta,
      Evidence evidence) {
    double[] shares = new double[paths.size()];
    for (int leaf = 0; leaf < paths.size(); leaf++) {
      PathSums sum = new PathSums(setup, u, paths.get(leaf));
      while (sum.next(evidence)) {
        double floor = base.applyAsDouble(sum);
        double room = margin.applyAsDouble(sum);
        double excess = sum.weightedGap() - floor - sum.allowance(floor + room);
        shares[leaf] = Math.max(shares[leaf], excess <= 0 ? 0 : excess / room);
      }
    }
    double[] probabilities = chances.stream().mapToDouble(Double::doubleValue).toArray();
    double lenient = delta + paths.size() * Rounding.DOUBLE.unit();
    evidence.at(rounds).atMost(rule, ExactQuantile.upper(shares, probabilities, lenient), 1, 0);
  }
}
