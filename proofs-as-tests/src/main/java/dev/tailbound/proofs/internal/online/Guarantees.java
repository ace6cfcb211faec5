package dev.tailbound.proofs.internal.online;

/** What classic and anytime online-to-batch both promise, for any learner and any weights. */
final class Guarantees {
  static final String PATHWISE = "the regret plus the noise term";
  static final String MEAN = "the mean regret over A_T";
  static final String RATE = "AdaGrad-norm's rate";
  static final String HORIZON = "the margin for one horizon";
  static final String ALL_TIMES = "the margin for all times";

  private Guarantees() {}

  static void examine(Contest input, Trial<?> trial, Scrutiny scrutiny) {
    if (trial.fault() != Fault.BIASED) {
      for (Ledger ledger : input.ledgers(trial)) {
        while (ledger.next(scrutiny)) {
          ledger.bound(PATHWISE, ledger.regret, scrutiny);
          ledger.delivery(scrutiny);
        }
      }
    }
    if (input.enumerates()) {
      examineTree(input, trial, scrutiny);
    }
  }

  private static void examineTree(Contest input, Trial<?> trial, Scrutiny scrutiny) {
    NoiseTree tree = input.tree(trial, input.depth());
    double diameter = trial.ground().diameter;
    tree.mean(MEAN, ledger -> ledger.regret / ledger.round.total(), scrutiny);
    if (input.contestant() == Contest.Contestant.ADAGRAD) {
      double scale = diameter * tree.momentBound();
      tree.mean(
          RATE,
          ledger -> scale * Math.sqrt(2 * ledger.weightSquares) / ledger.round.total(),
          scrutiny);
    }

    double delta = input.depth() % 2 == 0 ? 0.25 : 0.05;
    double spread = tree.largestNoise * diameter;
    double squares = 0;
    for (int t = 1; t <= tree.rounds; t++) {
      squares += Euclid.square(trial.weights().at(t));
    }
    double margin = spread * Math.sqrt(-2 * Math.log(delta) * squares);
    tree.rarely(HORIZON, ledger -> ledger.regret, ledger -> margin, delta, scrutiny);
    tree.rarely(
        ALL_TIMES,
        ledger -> ledger.regret,
        ledger -> ConvexBounds.noiseMargin(spread, ledger.round.t(), ledger.weightSquares, delta),
        delta,
        scrutiny);
  }
}
