package dev.tailbound.catalogue;

import dev.tailbound.catalogue.internal.arithmetic.AdaptiveSteps;
import dev.tailbound.catalogue.internal.arithmetic.GroupedSteps;
import dev.tailbound.catalogue.internal.arithmetic.RunReadings;
import dev.tailbound.catalogue.internal.arithmetic.ScheduleRule;
import dev.tailbound.catalogue.internal.arithmetic.VectorArithmetic;
import dev.tailbound.catalogue.internal.concentration.BanachFreedman;
import dev.tailbound.catalogue.internal.concentration.BanachTruncation;
import dev.tailbound.catalogue.internal.concentration.BanachTruncationErratum;
import dev.tailbound.catalogue.internal.concentration.CatoniInfluence;
import dev.tailbound.catalogue.internal.concentration.CatoniRule;
import dev.tailbound.catalogue.internal.concentration.Centring;
import dev.tailbound.catalogue.internal.concentration.ClipBias;
import dev.tailbound.catalogue.internal.concentration.ClipVariance;
import dev.tailbound.catalogue.internal.concentration.ClippedMeanRule;
import dev.tailbound.catalogue.internal.concentration.ExactWalks;
import dev.tailbound.catalogue.internal.concentration.GrowingClipRule;
import dev.tailbound.catalogue.internal.concentration.HilbertFreedman;
import dev.tailbound.catalogue.internal.concentration.HilbertTruncation;
import dev.tailbound.catalogue.internal.concentration.HilbertTruncationErratum;
import dev.tailbound.catalogue.internal.concentration.MergedMeanRule;
import dev.tailbound.catalogue.internal.concentration.MovingVarianceErratum;
import dev.tailbound.catalogue.internal.concentration.PinelisInequality;
import dev.tailbound.catalogue.internal.concentration.PowerSums;
import dev.tailbound.catalogue.internal.concentration.ReductionLemma;
import dev.tailbound.catalogue.internal.concentration.ScalarFreedman;
import dev.tailbound.catalogue.internal.concentration.SharpBanachFreedman;
import dev.tailbound.catalogue.internal.concentration.SharpScalarFreedman;
import dev.tailbound.catalogue.internal.concentration.SharpTruncation;
import dev.tailbound.catalogue.internal.concentration.SimplifiedBanachFreedman;
import dev.tailbound.catalogue.internal.concentration.StitchedBoundary;
import dev.tailbound.catalogue.internal.concentration.TailIndexRule;
import dev.tailbound.catalogue.internal.concentration.TailInversion;
import dev.tailbound.catalogue.internal.concentration.ZeroSignErratum;
import dev.tailbound.catalogue.internal.matrix.BlockArithmetic;
import dev.tailbound.catalogue.internal.matrix.BlockConstants;
import dev.tailbound.catalogue.internal.matrix.BlockSmoothness;
import dev.tailbound.catalogue.internal.matrix.InexactDescent;
import dev.tailbound.catalogue.internal.matrix.NewtonSchulzError;
import dev.tailbound.catalogue.internal.matrix.SchattenSmoothness;
import dev.tailbound.catalogue.internal.matrix.TwoNormTheorems;
import dev.tailbound.catalogue.internal.online.Accelerated;
import dev.tailbound.catalogue.internal.online.AdaGradRegret;
import dev.tailbound.catalogue.internal.online.AnytimeConversion;
import dev.tailbound.catalogue.internal.online.AnytimeIdentity;
import dev.tailbound.catalogue.internal.online.ClippedAnytime;
import dev.tailbound.catalogue.internal.online.CoinBettingRegret;
import dev.tailbound.catalogue.internal.online.CoinBettingStep;
import dev.tailbound.catalogue.internal.online.DecayingStepRegret;
import dev.tailbound.catalogue.internal.online.FixedStepRegret;
import dev.tailbound.catalogue.internal.online.LearnerStep;
import dev.tailbound.catalogue.internal.online.LookAhead;
import dev.tailbound.catalogue.internal.online.OnlineToBatch;
import dev.tailbound.catalogue.internal.online.OptimisticConversion;
import dev.tailbound.catalogue.internal.online.OptimisticRegret;
import dev.tailbound.catalogue.internal.online.PrintedStability;
import dev.tailbound.catalogue.internal.online.Projection;
import dev.tailbound.catalogue.internal.online.ScheduleFree;
import dev.tailbound.catalogue.internal.online.Stability;
import dev.tailbound.catalogue.internal.pathwise.ClipRule;
import dev.tailbound.catalogue.internal.pathwise.CubicRemainder;
import dev.tailbound.catalogue.internal.pathwise.DescentLemma;
import dev.tailbound.catalogue.internal.pathwise.ExtremeStep;
import dev.tailbound.catalogue.internal.pathwise.GradientRemainder;
import dev.tailbound.catalogue.internal.pathwise.LongStep;
import dev.tailbound.catalogue.internal.pathwise.MomentumDrift;
import dev.tailbound.catalogue.internal.pathwise.QuadraticRemainder;
import dev.tailbound.catalogue.internal.pathwise.SgdRule;
import dev.tailbound.catalogue.internal.pathwise.SmoothNorm;
import dev.tailbound.catalogue.internal.pathwise.SparseStep;
import dev.tailbound.catalogue.internal.pathwise.StepRule;
import dev.tailbound.catalogue.internal.theorem.LogFreeTheorem;
import dev.tailbound.catalogue.internal.theorem.OutputRule;
import dev.tailbound.catalogue.internal.theorem.PaperTheorem;
import dev.tailbound.catalogue.internal.theorem.PlannedStart;
import dev.tailbound.catalogue.internal.theorem.PlannerRule;
import dev.tailbound.catalogue.internal.theorem.PrintedClipLine;
import dev.tailbound.catalogue.internal.theorem.PrintedQueryPoint;
import dev.tailbound.catalogue.internal.theorem.RoundedTheorem;
import dev.tailbound.catalogue.internal.theorem.RoundoffFormulas;
import dev.tailbound.catalogue.internal.theorem.SharpFormulas;
import dev.tailbound.catalogue.internal.theorem.SharpTheorem;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.TheoremPart;
import java.util.ArrayList;
import java.util.List;

/**
 * The claims of both sources. The test suite, the check command and the docs all read this list.
 */
public final class Catalogue {
  private Catalogue() {}

  /** Returns them all. Those from one call share their long runs. */
  public static List<Claim> claims() {
    List<Claim> claims = new ArrayList<>();
    // Geometry, calculus, and single paths of Algorithms 1 and 2.
    claims.add(SmoothNorm.claim());
    claims.add(DescentLemma.claim());
    claims.add(QuadraticRemainder.claim());
    claims.add(CubicRemainder.claim());
    claims.add(GradientRemainder.claim());
    claims.add(ClipRule.claim());
    claims.add(StepRule.claim());
    claims.add(MomentumDrift.claim());

    // The rest of what the optimisers ship with.
    claims.add(SparseStep.claim());
    claims.add(LongStep.claim());
    claims.add(ExtremeStep.claim());
    claims.add(VectorArithmetic.claim());
    claims.add(ScheduleRule.claim());
    claims.add(SgdRule.claim());
    claims.add(AdaptiveSteps.adam());
    claims.add(AdaptiveSteps.lamb());
    claims.add(GroupedSteps.claim());
    claims.add(RunReadings.claim());

    // Concentration.
    claims.add(HilbertTruncation.claim());
    claims.add(HilbertTruncationErratum.claim());
    claims.add(BanachTruncation.claim());
    claims.add(SharpTruncation.claim());
    claims.add(BanachTruncationErratum.claim());
    claims.add(ReductionLemma.claim());
    claims.add(ZeroSignErratum.claim());
    claims.add(ScalarFreedman.claim());
    claims.add(SharpScalarFreedman.claim());
    claims.add(MovingVarianceErratum.claim());
    claims.add(StitchedBoundary.claim());
    claims.add(HilbertFreedman.claim());
    claims.add(PowerSums.claim());
    claims.add(BanachFreedman.claim());
    claims.add(SimplifiedBanachFreedman.claim());
    claims.add(SharpBanachFreedman.claim());
    claims.add(PinelisInequality.claim());
    claims.add(Centring.claim());
    claims.add(ClipBias.claim());
    claims.add(ClipVariance.claim());
    claims.add(TailInversion.claim());
    claims.add(ExactWalks.claim());
    claims.add(ClippedMeanRule.claim());
    claims.add(MergedMeanRule.claim());
    claims.add(GrowingClipRule.claim());
    claims.add(CatoniInfluence.claim());
    claims.add(CatoniRule.fixed());
    claims.add(CatoniRule.uniform());
    claims.add(TailIndexRule.claim());

    // Theorems 2 to 7.
    addTheorems(claims, Method.NSGD, PrintedClipLine.claim());
    addTheorems(claims, Method.NIGT, PrintedQueryPoint.claim());
    claims.add(SharpFormulas.claim());
    claims.add(PlannerRule.claim());
    claims.add(PlannedStart.claim());
    claims.add(OutputRule.claim());
    claims.add(RoundedTheorem.claim());
    claims.add(RoundoffFormulas.claim());

    // Matrix and block norms, and a separate norm for the clip.
    claims.add(SchattenSmoothness.claim());
    claims.add(BlockSmoothness.claim());
    claims.add(BlockConstants.claim());
    claims.add(BlockArithmetic.claim());
    claims.add(NewtonSchulzError.claim());
    claims.add(InexactDescent.claim());
    claims.add(TwoNormTheorems.average());
    claims.add(TwoNormTheorems.afterBurnIn());
    claims.add(TwoNormTheorems.underDecay());
    // Online learning and its conversions.
    claims.add(Projection.claim());
    claims.add(LearnerStep.claim());
    claims.add(CoinBettingStep.claim());
    claims.add(FixedStepRegret.claim());
    claims.add(DecayingStepRegret.claim());
    claims.add(AdaGradRegret.claim());
    claims.add(OptimisticRegret.claim());
    claims.add(CoinBettingRegret.claim());
    claims.add(OnlineToBatch.claim());
    claims.add(AnytimeIdentity.claim());
    claims.add(AnytimeConversion.claim());
    claims.add(ScheduleFree.claim());
    claims.add(Stability.claim());
    claims.add(PrintedStability.claim());
    claims.add(OptimisticConversion.claim());
    claims.add(LookAhead.claim());
    claims.add(Accelerated.claim());
    claims.add(ClippedAnytime.claim());

    return claims;
  }

  private static void addTheorems(List<Claim> claims, Method method, Claim erratum) {
    PaperTheorem paper = new PaperTheorem(method);
    SharpTheorem sharp = new SharpTheorem(method);
    for (TheoremPart part :
        List.of(TheoremPart.AVERAGE, TheoremPart.MOMENTUM, TheoremPart.WITNESS)) {
      claims.add(paper.claim(part));
      claims.add(sharp.claim(part));
      if (part == TheoremPart.AVERAGE) {
        claims.add(LogFreeTheorem.claim(method));
      }
      if (part == TheoremPart.MOMENTUM) {
        claims.add(erratum);
      }
    }
  }
}
