package dev.tailbound.proofs.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.CheckOptions;
import dev.tailbound.proofs.internal.claim.Claim;
import dev.tailbound.proofs.internal.claim.ClaimInfo;
import dev.tailbound.proofs.internal.claim.ClaimResult;
import dev.tailbound.proofs.internal.validate.Part;

/**
 * Theorems 2, 3, 5 and 6 and Corollaries 4 and 7 of Cutkosky and Mehta (2021) with the sharp
 * constants, by Monte Carlo on the shipped optimiser. {@link Guarantee} states them.
 *
 * <p>The hypotheses are unbiased gradients with E‖∇f‖_*^p ≤ G^p at every point, an L-smooth F, a
 * (2, C)-smooth dual norm and, for Algorithm 2, a ρ-Lipschitz Hessian. On each instance standing
 * still breaks every bound, and the premise of the descent claim holds. No equality case is known.
 */
public final class SharpTheorem implements Claim {
  private final Method method;
  private final Part part;
  private final SharedRuns runs;

  public SharpTheorem(Method method, Part part, SharedRuns runs) {
    this.method = method;
    this.part = part;
    this.runs = runs;
  }

  @Override
  public ClaimInfo info() {
    return PaperTheorem.info(
        method,
        part,
        Constants.SHARP,
        PaperTheorem.statement(method, part, 4) + ", with sharp constants");
  }

  @Override
  public ClaimResult check(CheckOptions options) {
    Kernel kernel = options.kernel();
    Findings findings = new Findings(info(), part, Constants.SHARP, runs, options);
    Instance quick = Instance.ramp(method, Constants.SHARP, Instance.QUICK_DELTA, kernel);
    findings.sample(quick);
    findings.hunt(Variant.STANDING_STILL, quick);
    findings.hunt(Variant.ASCENT, quick);
    if (part == Part.MOMENTUM) {
      findings.hunt(Variant.NO_MOMENTUM, quick);
      Instance spikes = Instance.spikes(method, Constants.SHARP, kernel);
      findings.sample(spikes);
      findings.hunt(Variant.UNCLIPPED, spikes);
    }
    if (options.thorough()) {
      findings.sample(Instance.ramp(method, Constants.SHARP, 0.05, kernel));
      findings.sample(Instance.heavy(method, kernel));
      findings.sample(Instance.terrace(method, kernel));
    }
    return findings.result();
  }
}
