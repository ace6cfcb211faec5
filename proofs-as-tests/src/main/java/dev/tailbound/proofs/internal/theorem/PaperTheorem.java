package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Claim;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.validate.Part;

/**
 * Theorems 2, 3, 5 and 6 and Corollaries 4 and 7 of Cutkosky and Mehta (2021) with the paper's
 * constants, under the hypotheses of {@link SharpTheorem}.
 *
 * <p>A run on which they all say something takes about 10^9 steps, which rules out Monte Carlo. So
 * they are checked by {@link PaperFormulas}, and in a thorough check by one such run. The
 * momentum's error is sampled too, under spikes that would break it without clipping.
 */
public final class PaperTheorem implements Claim {
  private final Method method;
  private final Part part;
  private final SharedRuns runs;

  public PaperTheorem(Method method, Part part, SharedRuns runs) {
    this.method = method;
    this.part = part;
    this.runs = runs;
  }

  /** Takes the multiple of E in the descent threshold. */
  static String statement(Method method, Part part, int threshold) {
    return (method == Method.NSGD ? "Algorithm 1: " : "Algorithm 2: ")
        + switch (part) {
          case AVERAGE -> "the average gradient is at most Δ/(ηT) + Lη/2 + 2Gβ/(αT) + 2E";
          case MOMENTUM, OUTPUT ->
              "after burn-in ‖m_t − ∇F(w_t)‖ ≤ 2E, and F falls if ‖m_t‖ ≥ " + threshold + "E + Lη";
          case WITNESS -> "F(w_T) ≤ F(ŵ) for an explicit ŵ whose gradient is small";
        };
  }

  /** Coq spells theorem-2:sharp as theorem_2_sharp. */
  static ClaimInfo info(Method method, Part part, Constants constants, String statement) {
    String id = part.id(method, constants);
    return ClaimInfo.holds(id, statement).provedAs(id.replaceAll("[-:]", "_"), "finite trees");
  }

  @Override
  public ClaimInfo info() {
    return info(method, part, Constants.PAPER, statement(method, part, 12));
  }

  @Override
  public ClaimResult check(CheckOptions options) {
    Findings findings = new Findings(info(), part, Constants.PAPER, runs, options);
    findings.include(new PaperFormulas(info(), method, part).check(options));
    findings.note("checked by reference values, and by dominating the sharp form");
    if (part == Part.MOMENTUM) {
      Instance spikes = Instance.spikes(method, Constants.PAPER, options.kernel());
      findings.sample(spikes);
      findings.hunt(Variant.UNCLIPPED, spikes);
    }
    if (options.thorough()) {
      findings.runOnce(
          Instance.ramp(method, Constants.PAPER, Instance.QUICK_DELTA, options.kernel()));
    } else {
      findings.note("not run: one informative run, which needs --thorough");
    }
    return findings.result();
  }
}
