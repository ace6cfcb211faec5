package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.RunsClaim;
import dev.tailbound.proofs.SharedRuns;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.reference.Mistake;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Theorems 2, 3, 5 and 6 and Corollaries 4 and 7 of Cutkosky and Mehta (2021) with the sharp
 * constants, by Monte Carlo on the shipped optimiser. {@link Guarantee} states them.
 *
 * <p>The hypotheses are unbiased gradients with E‖∇f‖_*^p ≤ G^p at every point, an L-smooth F, a
 * (2, C)-smooth dual norm and, for Algorithm 2, a ρ-Lipschitz Hessian. On each instance but the
 * spikes, standing still breaks every bound, and the premise of the descent claim holds. No
 * equality case is known. The claims of one algorithm share their runs.
 */
public final class SharpTheorem {
  /**
   * So many failures in as many trials put a rate surely above {@link TheoremInstance#QUICK_DELTA}.
   */
  private static final int MUTANT_TRIALS = 12;

  private final Method method;
  private final SharedRuns line;
  private final List<SharedRuns> heavy = new ArrayList<>();
  private final List<SharedRuns> lengthy = new ArrayList<>();
  private final Map<Mistake, SharedRuns> mistaken = new HashMap<>();

  public SharpTheorem(Method method) {
    double quick = TheoremInstance.QUICK_DELTA;
    this.method = method;
    this.line =
        runs(
            "ramp on the line",
            kernel -> TheoremInstance.ramp(method, Constants.SHARP, quick, kernel));
    heavy.add(
        runs(
            "infinite variance, l_2 in dimension 8",
            kernel -> TheoremInstance.heavy(method, 8, 2, kernel)));
    // Algorithm 1 needs a million steps a trial here, three times as many as Algorithm 2.
    (method == Method.NSGD ? lengthy : heavy)
        .add(
            runs(
                "infinite variance, l_1.5 in dimension 2",
                kernel -> TheoremInstance.heavy(method, 2, 1.5, kernel)));
    lengthy.add(
        runs(
            "ramp on the line, δ = 0.05",
            kernel -> TheoremInstance.ramp(method, Constants.SHARP, 0.05, kernel)));
    lengthy.add(runs("terrace", kernel -> TheoremInstance.terrace(method, kernel)));
    for (Mistake mistake : List.of(Mistake.NO_STEP, Mistake.ASCENT, Mistake.NO_MOMENTUM)) {
      mistaken.put(
          mistake,
          SharedRuns.of(
              line.toString(),
              kernel ->
                  TheoremInstance.ramp(method, Constants.SHARP, quick, kernel)
                      .mistaken(mistake, Constants.SHARP, bound -> bound)
                      .trials(MUTANT_TRIALS)));
    }
  }

  private static SharedRuns runs(String name, Function<Kernel, TheoremInstance> instance) {
    return SharedRuns.of(
        name, kernel -> instance.apply(kernel).shipped(Constants.SHARP, bound -> bound));
  }

  public Claim claim(TheoremPart part) {
    ClaimInfo info =
        PaperTheorem.info(
                method,
                part,
                Constants.SHARP,
                PaperTheorem.statement(method, part, 4) + ", with sharp constants")
            .by(CheckedBy.SHIPPED_CODE, CheckedBy.MONTE_CARLO);
    RunsClaim quick = on(info, part, line);
    for (Mistake mistake :
        part == TheoremPart.MOMENTUM
            ? List.of(Mistake.NO_STEP, Mistake.ASCENT, Mistake.NO_MOMENTUM)
            : List.of(Mistake.NO_STEP, Mistake.ASCENT)) {
      quick = quick.mutant(mistake.toString(), mistaken.getOrDefault(mistake, line));
    }
    Claim claim =
        part == TheoremPart.MOMENTUM
            ? quick.and(PaperTheorem.underSpikes(info, method, Constants.SHARP))
            : quick;
    for (SharedRuns runs : heavy) {
      claim = claim.and(on(info, part, runs));
    }
    for (SharedRuns runs : lengthy) {
      claim =
          claim.and(
              on(
                  PaperTheorem.slowPart(info.id(), runs)
                      .by(CheckedBy.SHIPPED_CODE, CheckedBy.MONTE_CARLO),
                  part,
                  runs));
    }
    return claim;
  }

  private RunsClaim on(ClaimInfo info, TheoremPart part, SharedRuns runs) {
    return PaperTheorem.ofRuns(info, method, part, Constants.SHARP, runs);
  }
}
