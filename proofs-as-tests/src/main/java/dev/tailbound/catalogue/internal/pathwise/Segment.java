package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/** An objective at both ends of the segment from x to x + h. */
final class Segment {
  final Objective objective;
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
    double @Primal [] y = Vectors.points(1, x, 1, landscape.second());
    h = Vectors.points(1, y, -1, x);
    length = objective.norm().primal(h);
    from = new Evaluation(objective, x);
    to = new Evaluation(objective, y);
    bend = landscape.hessianTimes(h);
    double curvature =
        objective.gradientLipschitz()
            + objective.hessianLipschitz() * (objective.norm().primal(x) + length);
    gradientError =
        from.gradientError
            + to.gradientError
            + Rounding.DOUBLE.ofNorm(x.length) * curvature * length;
    valueError = from.valueError + to.valueError + gradientError * length;
  }

  /** Compares a Taylor remainder with the given share of its bound. */
  interface Remainder {
    void compare(Segment segment, double share, Evidence evidence);
  }

  /** Returns the claim about a remainder from each landscape's point, along its second vector. */
  static PropertyClaim<Landscape> claim(ClaimInfo info, Remainder remainder, Landscape equality) {
    Function<ToDoubleBiFunction<Landscape, Segment>, Claim.Check<Landscape>> scaled =
        share ->
            (input, evidence) -> {
              Segment segment = new Segment(input);
              remainder.compare(segment, share.applyAsDouble(input, segment), evidence);
            };
    return Claim.<Landscape>forAll(info, Landscape.arbitrary(), scaled.apply((input, segment) -> 1))
        .tightAt(equality)
        .mutant("99% of the bound", scaled.apply((input, segment) -> 0.99))
        .mutant("one more power of ‖h‖", scaled.apply((input, segment) -> segment.length))
        .mutant(
            "h in the dual norm",
            scaled.apply((input, segment) -> segment.distortion(input.primalExponent())));
  }

  /** Returns the square of h's length in the dual norm, over its true one. */
  private double distortion(double primalExponent) {
    double mistaken = new PlainNorm(PlainNorm.conjugate(primalExponent)).primal(h);
    return length > 0 ? Math.pow(mistaken / length, 2) : 1;
  }

  double linearRemainder() {
    return to.value - from.value - Vectors.pair(from.gradient, h);
  }
}
