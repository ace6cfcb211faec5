package dev.tailbound.catalogue.internal.online;

import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.reference.Vectors;

/** What classic and anytime online-to-batch both promise, for any learner and any weights. */
public final class ConversionRules {
  public static final String PATHWISE = "A_T·gap − M_T ≤ R_T(u)";
  static final String MEAN = "E gap ≤ E R_T(u)/A_T";
  static final String RATE = "E gap ≤ √2·DG√(Σα_t²)/A_T";
  static final String HORIZON = "w.h.p. (A_t·gap − R_t)/(the margin for one horizon) ≤ 1";
  static final String ALL_TIMES = "w.h.p. (A_t·gap − R_t)/(the margin for all times) ≤ 1";

  private ConversionRules() {}

  static void examine(ConversionCase input, ConversionSetup<?> setup, Evidence evidence) {
    for (PathSums sum : input.sums(setup)) {
      while (sum.next(evidence)) {
        sum.bound(PATHWISE, sum.regret(), evidence);
        sum.delivery(evidence);
      }
    }
    if (input.enumerates()) {
      examineTree(input, setup, evidence);
    }
  }

  /**
   * Returns the check of the mean alone, under gradients that are biased by the size of their
   * noise.
   */
  static Claim.Check<ConversionCase> biased(OnlineMistake.Factory conversion) {
    return (input, evidence) -> {
      if (input.enumerates()) {
        double sigma = input.scenario().sigma();
        new NoiseTree(
                input.setup(evidence.kernel(), conversion),
                input.depth(),
                input.depth(),
                sigma,
                0.5,
                sigma)
            .mean(MEAN, sum -> sum.regret() / sum.round().total(), evidence);
      }
    };
  }

  private static void examineTree(
      ConversionCase input, ConversionSetup<?> setup, Evidence evidence) {
    NoiseTree tree = input.tree(setup, input.depth());
    double diameter = setup.region().diameter();
    tree.mean(MEAN, sum -> sum.regret() / sum.round().total(), evidence);
    if (input.learner() == ConversionCase.LearnerKind.ADAGRAD) {
      double scale = diameter * tree.momentBound();
      tree.mean(
          RATE, sum -> scale * Math.sqrt(2 * sum.weightSquares()) / sum.round().total(), evidence);
    }

    double delta = input.depth() % 2 == 0 ? 0.25 : 0.05;
    double spread = tree.largestNoise * diameter;
    double squares = 0;
    for (int t = 1; t <= tree.rounds; t++) {
      squares += Vectors.square(setup.weights().at(t));
    }
    double margin = spread * Math.sqrt(-2 * Math.log(delta) * squares);
    tree.rarely(HORIZON, sum -> sum.regret(), sum -> margin, delta, evidence);
    tree.rarely(
        ALL_TIMES,
        sum -> sum.regret(),
        sum -> ConvexBounds.noiseMargin(spread, sum.round().t(), sum.weightSquares(), delta),
        delta,
        evidence);
  }
}
