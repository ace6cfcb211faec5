package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.RunsClaim;
import dev.tailbound.proofs.SharedRuns;
import dev.tailbound.proofs.TheoremPart;
import dev.tailbound.proofs.reference.Mistake;
import java.util.function.Function;

/**
 * Theorems 2 and 3 and Corollary 4 for steps in any norm and a clip in l_2, with inexact
 * directions, Nesterov momentum, schedules and weight decay. docs/muon.md states them.
 *
 * <p>Each claim has three parts: the shipped step is the one assumed, the shipped bound is its
 * formula, and runs under infinite variance keep that bound. No equality case is known, so only
 * gross mistakes show in the runs; the other two parts catch the near misses.
 */
public final class TwoNormTheorems {
  private static final Layout SIGNS = Layout.single(Layout.Kind.ENTRIES, 1, 2);
  private static final Layout EXACT = Layout.single(Layout.Kind.SINGULAR_VALUES, 2, 2);
  private static final Layout MUON = Layout.single(Layout.Kind.QUINTIC, 2, 2);

  private TwoNormTheorems() {}

  public static Claim average() {
    ClaimInfo info =
        ClaimInfo.holds(
                "theorem-2:two-norms",
                "Theorem 2 holds in any norm, with χ and ω, if gradients are clipped in l_2")
            .provedAs("two_norm_average", "a constant η");
    Function<Kernel, TwoNormRuns> signs =
        kernel -> TwoNormRuns.tuned(SIGNS, Planner::withNesterov, kernel).scheduled();
    String name = "sign descent with Nesterov momentum and a schedule";
    return TwoNormStep.claim(info.by(CheckedBy.SHIPPED_CODE))
        .and(NamedIterates.claim(info.by(CheckedBy.SHIPPED_CODE)))
        .and(TwoNormFormulas.average(info))
        .and(
            runs(info, name, signs, TheoremPart.AVERAGE)
                .mutant(
                    Mistake.NO_STEP.toString(),
                    mistaken(name, signs, Mistake.NO_STEP, TheoremPart.AVERAGE)))
        .and(
            runs(
                info,
                "the spectral norm",
                kernel -> TwoNormRuns.tuned(EXACT, plain -> plain, kernel),
                TheoremPart.AVERAGE))
        .and(
            runs(
                slow(info, "Muon"),
                "Muon",
                kernel -> TwoNormRuns.tuned(MUON, Planner::withNesterov, kernel),
                TheoremPart.AVERAGE));
  }

  public static Claim afterBurnIn() {
    ClaimInfo info =
        ClaimInfo.holds(
                "theorem-3:two-norms",
                "with two norms, ‖u_t − ∇F(w_t)‖ ≤ 2E after burn-in, and F falls if J_t ≥ 4E + Lη")
            .provedAs("two_norm_tracking", "a constant η; not the witness");
    Function<Kernel, TwoNormRuns> signs = kernel -> TwoNormRuns.descending(SIGNS, true, kernel);
    TheoremPart[] parts = {TheoremPart.MOMENTUM, TheoremPart.OUTPUT, TheoremPart.WITNESS};
    String premise = "F falls while J_t is large";
    return TwoNormFormulas.afterBurnIn(info)
        .and(
            runs(info, "sign descent", signs, parts)
                .withPremise(premise)
                .mutant("χ = 1", SharedRuns.of("1,024 entries", TwoNormRuns::withoutChi))
                .mutant(
                    Mistake.stepSize(0.3).toString(),
                    mistaken(
                        "sign descent",
                        kernel -> TwoNormRuns.descending(SIGNS, false, kernel),
                        Mistake.stepSize(0.3),
                        TheoremPart.MOMENTUM)))
        .and(
            runs(
                    slow(info, "Muon's quintic"),
                    "Muon's quintic",
                    kernel -> TwoNormRuns.descending(MUON, false, kernel),
                    TheoremPart.MOMENTUM)
                .withPremise(premise));
  }

  public static Claim underDecay() {
    ClaimInfo info =
        ClaimInfo.holds(
            "weight-decay",
            "decoupled decay keeps ‖w‖ ≤ 1/λ, and bounds the average Frank-Wolfe gap there");
    Function<Kernel, TwoNormRuns> signs =
        kernel -> TwoNormRuns.tuned(SIGNS, plain -> plain.withWeightDecay(0.5), kernel);
    return InexactDescent.underDecay(info.by(CheckedBy.SHIPPED_CODE))
        .and(TwoNormStep.underDecay(info.by(CheckedBy.SHIPPED_CODE)))
        .and(TwoNormFormulas.underDecay(info))
        .and(runs(info, "sign descent", signs, TheoremPart.AVERAGE));
  }

  private static ClaimInfo slow(ClaimInfo info, String name) {
    return ClaimInfo.holds(info.id(), name).thoroughOnly();
  }

  private static RunsClaim runs(
      ClaimInfo info, String name, Function<Kernel, TwoNormRuns> runs, TheoremPart... parts) {
    return Claim.ofRuns(
        info.by(CheckedBy.SHIPPED_CODE, CheckedBy.MONTE_CARLO),
        SharedRuns.of(name, kernel -> runs.apply(kernel).shipped(parts)));
  }

  private static SharedRuns mistaken(
      String name, Function<Kernel, TwoNormRuns> runs, Mistake mistake, TheoremPart part) {
    return SharedRuns.of(name, kernel -> runs.apply(kernel).mistaken(mistake, part));
  }
}
