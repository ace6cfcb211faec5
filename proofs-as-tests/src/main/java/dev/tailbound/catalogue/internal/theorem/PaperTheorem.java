package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.Bound;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.RunsClaim;
import dev.tailbound.proofs.SharedRuns;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.reference.Mistake;
import java.util.function.UnaryOperator;

/**
 * Theorems 2, 3, 5 and 6 and Corollaries 4 and 7 of Cutkosky and Mehta (2021) with the paper's
 * constants, under the hypotheses of {@link SharpTheorem}.
 *
 * <p>A run on which they all say something takes about 10^9 steps, which rules out Monte Carlo. So
 * they are checked by {@link PaperFormulas}, and in a thorough check by one such run. The sharp
 * constants put its chance of breaking these bounds far below the suite's budget, so a failure
 * refutes. The momentum's error is sampled too, under spikes that would break it without clipping.
 */
public final class PaperTheorem {
  /** About every other unclipped run fails, and δ is 0.05. */
  private static final int UNCLIPPED_TRIALS = 100;

  private final Method method;
  private final SharedRuns oneRun;

  public PaperTheorem(Method method) {
    this.method = method;
    this.oneRun =
        SharedRuns.of(
            "one informative run",
            kernel ->
                TheoremInstance.ramp(method, Constants.PAPER, TheoremInstance.QUICK_DELTA, kernel)
                    .shipped(
                        Constants.PAPER,
                        bound ->
                            Bound.always(bound.id(), bound.statistic(), bound.value())
                                .vacuousFrom(bound.trivial()))
                    .trials(1));
  }

  public Claim claim(TheoremPart part) {
    ClaimInfo info = info(method, part, Constants.PAPER, statement(method, part, 12));
    Claim claim = new PaperFormulas(method, part).claim(info);
    if (part == TheoremPart.MOMENTUM) {
      claim = claim.and(underSpikes(info, method, Constants.PAPER));
    }
    return claim.and(
        ofRuns(
            slowPart(info.id(), oneRun).by(CheckedBy.SHIPPED_CODE),
            method,
            part,
            Constants.PAPER,
            oneRun));
  }

  /**
   * On a flat function no bound is informative, so it is the mutant that shows this one's worth.
   */
  static Claim underSpikes(ClaimInfo info, Method method, Constants constants) {
    UnaryOperator<Bound> counted = bound -> bound.vacuousFrom(Double.POSITIVE_INFINITY);
    return Claim.ofRuns(
            info.by(CheckedBy.SHIPPED_CODE, CheckedBy.MONTE_CARLO),
            SharedRuns.of(
                "rare spikes",
                kernel ->
                    TheoremInstance.spikes(method, constants, kernel).shipped(constants, counted)),
            TheoremPart.MOMENTUM.id(method, constants))
        .mutant(
            Mistake.NO_CLIP.toString(),
            SharedRuns.of(
                "rare spikes",
                kernel ->
                    TheoremInstance.spikes(method, constants, kernel)
                        .mistaken(Mistake.NO_CLIP, constants, counted)
                        .trials(UNCLIPPED_TRIALS)));
  }

  /** Theorems 3 and 6 also bound the gradient at the output, and promise a descent. */
  static RunsClaim ofRuns(
      ClaimInfo info, Method method, TheoremPart part, Constants constants, SharedRuns runs) {
    String id = part.id(method, constants);
    return part != TheoremPart.MOMENTUM
        ? Claim.ofRuns(info, runs, id)
        : Claim.ofRuns(info, runs, id, TheoremPart.OUTPUT.id(method, constants))
            .withPremise("F falls while the momentum is large");
  }

  static ClaimInfo slowPart(String id, SharedRuns runs) {
    return ClaimInfo.holds(id, runs.toString()).thoroughOnly();
  }

  /** Takes the multiple of E in the descent threshold. */
  static String statement(Method method, TheoremPart part, int threshold) {
    return (method == Method.NSGD ? "Algorithm 1: " : "Algorithm 2: ")
        + switch (part) {
          case AVERAGE -> "the average gradient is at most Δ/(ηT) + Lη/2 + 2Gβ/(αT) + 2E";
          case MOMENTUM, OUTPUT ->
              "after burn-in ‖m_t − ∇F(w_t)‖ ≤ 2E, and F falls if ‖m_t‖ ≥ " + threshold + "E + Lη";
          case WITNESS -> "F(w_T) ≤ F(ŵ) for an explicit ŵ whose gradient is small";
        };
  }

  /** Coq spells theorem-2:sharp as theorem_2_sharp. */
  static ClaimInfo info(Method method, TheoremPart part, Constants constants, String statement) {
    String id = part.id(method, constants);
    return ClaimInfo.holds(id, statement).provedAs(id.replaceAll("[-:]", "_"), "");
  }
}
