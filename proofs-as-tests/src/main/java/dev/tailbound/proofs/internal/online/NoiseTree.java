package dev.tailbound.proofs.internal.online;

import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.pathwise.Plain;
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
  private final Trial<?> trial;
  private final double @Primal [] u;

  /** Draws 2^depth paths, in which a spike has the given chance. */
  NoiseTree(Trial<?> trial, int depth, int rounds, double sigma, double chance) {
    this.trial = trial;
    this.sigma = sigma;
    this.rounds = rounds;
    double @Primal [] target = trial.best();
    this.u = target;
    double bias = trial.fault() == Fault.BIASED ? sigma : 0;
    double spike = -sigma * Math.sqrt((1 - chance) / chance) - bias;
    double usual = sigma * Math.sqrt(chance / (1 - chance)) - bias;
    this.largestNoise = sigma * Math.sqrt((1 - chance) / chance);
    double[] fallback = new Dice(0, 4).direction(target.length);
    for (int leaf = 0; leaf < 1 << depth; leaf++) {
      int bits = leaf;
      int spikes = Integer.bitCount(bits);
      chances.add(Math.pow(chance, spikes) * Math.pow(1 - chance, depth - spikes));
      paths.add(
          trial.run(
              rounds,
              (step, w) ->
                  Euclid.times(
                      (bits >> step & 1) == 1 ? spike : usual,
                      Euclid.unit(Plain.points(1, w, -1, target), fallback))));
    }
  }

  /** Returns G with E‖g_t‖² ≤ G² given any past. */
  double momentBound() {
    double slope = 0;
    for (List<Round> path : paths) {
      for (Round round : path) {
        slope = Math.max(slope, Euclid.norm(round.slope()));
      }
    }
    return Math.hypot(slope, sigma);
  }

  /** Records E F(answer_T) − F(u) ≤ E right at every T. */
  void mean(String rule, ToDoubleFunction<Ledger> right, Scrutiny scrutiny) {
    double[] gaps = new double[rounds];
    double[] rights = new double[rounds];
    double[] allowances = new double[rounds];
    for (int leaf = 0; leaf < paths.size(); leaf++) {
      double chance = chances.get(leaf);
      Ledger ledger = new Ledger(trial, u, paths.get(leaf));
      for (int i = 0; ledger.next(scrutiny); i++) {
        double total = ledger.round.total();
        double bound = right.applyAsDouble(ledger);
        gaps[i] += chance * ledger.weightedGap / total;
        rights[i] += chance * bound;
        allowances[i] += chance * ledger.allowance(total * bound) / total;
      }
    }
    for (int i = 0; i < rounds; i++) {
      scrutiny.at(i + 1L);
      scrutiny.atMost(rule, gaps[i], rights[i], allowances[i]);
    }
  }

  /** Records that A_T·gap exceeds base + margin at some T with probability at most δ. */
  void rarely(
      String rule,
      ToDoubleFunction<Ledger> base,
      ToDoubleFunction<Ledger> margin,
      double delta,
      Scrutiny scrutiny) {
    double probability = 0;
    for (int leaf = 0; leaf < paths.size(); leaf++) {
      Ledger ledger = new Ledger(trial, u, paths.get(leaf));
      boolean failed = false;
      while (!failed && ledger.next(scrutiny)) {
        double right =
            base.applyAsDouble(ledger) + scrutiny.bound(rule, margin.applyAsDouble(ledger));
        failed = !(ledger.weightedGap <= right + ledger.allowance(right));
      }
      probability += failed ? chances.get(leaf) : 0;
    }
    scrutiny.at(rounds);
    scrutiny
        .evidence()
        .atMost(
            "the chance of exceeding " + rule,
            probability,
            delta,
            paths.size() * Rounding.DOUBLE.unit());
  }
}
