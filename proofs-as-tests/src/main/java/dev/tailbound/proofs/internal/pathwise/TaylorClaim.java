package dev.tailbound.proofs.internal.pathwise;

import dev.tailbound.core.Kernel;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.claim.Mutant;
import dev.tailbound.proofs.internal.claim.PropertyClaim;
import dev.tailbound.proofs.internal.claim.Rounding;
import dev.tailbound.proofs.internal.problem.TwiceDifferentiable;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitrary;

/** A bound on a Taylor remainder from the landscape's point x, along its second vector h. */
abstract class TaylorClaim extends PropertyClaim<Landscape> {
  /** Compares the remainder with the given share of its bound. */
  abstract void compare(Segment segment, double share, Evidence evidence);

  /** An objective at both ends of the segment from x to x + h. */
  static final class Segment {
    final TwiceDifferentiable objective;
    final double @Primal [] h;
    final double length;
    final Evaluation from;
    final Evaluation to;

    /** ∇²F(x)h. */
    final double @Dual [] bend;

    /** Bounds the rounding of ∇F(x + h) − ∇F(x) − ∇²F(x)h, and of a bound of its size. */
    final double gradientError;

    /** Bounds the same for F(x + h) − F(x) − ⟨∇F(x), h⟩ − ⟨∇²F(x)h, h⟩/2. */
    final double valueError;

    Segment(Landscape landscape) {
      objective = landscape.objective();
      double @Primal [] x = landscape.point();
      double @Primal [] y = Plain.points(1, x, 1, landscape.second());
      h = Plain.points(1, y, -1, x);
      length = objective.norm().primal(h);
      from = new Evaluation(objective, x);
      to = new Evaluation(objective, y);
      bend = objective.hessianTimes(x, h);
      double curvature =
          objective.gradientLipschitz()
              + objective.hessianLipschitz() * (objective.norm().primal(x) + length);
      gradientError =
          from.gradientError
              + to.gradientError
              + Rounding.DOUBLE.ofNorm(x.length) * curvature * length;
      valueError = from.valueError + to.valueError + gradientError * length;
    }

    double linearRemainder() {
      return to.value - from.value - Plain.pair(from.gradient, h);
    }
  }

  @Override
  public final void examine(Landscape input, Kernel kernel, Evidence evidence) {
    compare(new Segment(input), 1, evidence);
  }

  @Override
  public final Arbitrary<Landscape> inputs() {
    return Landscape.arbitrary();
  }

  @Override
  protected final double requiredTightness() {
    return 0.999;
  }

  @Override
  public final List<Mutant<Landscape>> mutants() {
    return List.of(
        new Mutant<Landscape>(
            "99% of the bound",
            (input, kernel, evidence) -> compare(new Segment(input), 0.99, evidence)),
        new Mutant<Landscape>(
            "one more power of ‖h‖",
            (input, kernel, evidence) -> {
              Segment segment = new Segment(input);
              compare(segment, segment.length, evidence);
            }),
        new Mutant<Landscape>(
            "h in the dual norm",
            (input, kernel, evidence) -> {
              Segment segment = new Segment(input);
              double mistaken =
                  new PlainNorm(PlainNorm.conjugate(input.primalExponent())).primal(segment.h);
              compare(
                  segment,
                  segment.length > 0 ? Math.pow(mistaken / segment.length, 2) : 1,
                  evidence);
            }));
  }
}
