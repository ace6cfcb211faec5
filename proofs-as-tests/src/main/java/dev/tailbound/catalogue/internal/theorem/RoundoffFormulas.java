package dev.tailbound.catalogue.internal.theorem;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.concentration.guarantee.RoundedGuarantee;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * The ε_m and ε_w of {@link RoundedGuarantee} are those that docs/formal.md states for the scalar
 * kernel. {@link RoundedTheorem} cannot pin them, since no run attains every term.
 */
public final class RoundoffFormulas {
  /** G, η and the start's norm are multiplied by the scale, which can bring them to underflow. */
  record Input(
      boolean single,
      int dimension,
      double steps,
      double alpha,
      double eta,
      double start,
      double scale) {}

  private RoundoffFormulas() {}

  public static Claim claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("roundoff-constants", "ε_m and ε_w are the proved formulas"),
            Combinators.combine(
                    Arbitraries.<Boolean>of(false, true),
                    Arbitraries.<Integer>oneOf(Reals.integers(1, 9), Reals.integers(1, 1 << 24)),
                    Reals.magnitudes(0, 27).<Double>map(Math::floor),
                    Reals.magnitudes(-27, -1),
                    Reals.magnitudes(-24, 0),
                    Reals.magnitudes(-6, 6),
                    Arbitraries.<Double>of(1.0, 0x1p-120))
                .<Input>as(Input::new),
            by(1, 65_536))
        .cases(150)
        .mutant("underflow is left out", by(0, 65_536))
        .mutant("adding up the chunks is exact", by(1, Double.POSITIVE_INFINITY));
  }

  private static Claim.Check<Input> by(double shareOfUnderflow, double chunk) {
    return (input, evidence) -> {
      double alpha = input.alpha;
      double eta = input.scale * input.eta;
      double start = input.scale * input.start;
      Plan plan =
          Planner.of(Method.NSGD, Assumptions.of(2, input.scale, 3, 5), 0.05)
              .withRates(input.steps, alpha, eta);
      Space<?> space = Magnitudes.space(input.single, Kernel.scalar());
      RoundedGuarantee rounded = plan.rounded(Constants.SHARP, space, input.dimension, start);

      double u = input.single ? 0x1p-24 : 0x1p-53;
      double least = input.single ? Float.MIN_NORMAL : Double.MIN_NORMAL;
      double underflow = shareOfUnderflow * u * least * Math.sqrt(input.dimension);
      double r = (Math.min(input.dimension, 4096) + input.dimension / chunk + 20) * 0x1p-53;
      double tau = plan.tau();
      double momentum =
          (3 * u * tau + (2 * r + 6 * u) * alpha * tau + 5 * underflow)
              / Math.max(0, 1 - 3 * u / alpha);
      double iterate =
          (u * (start + eta * input.steps) + (2 * r + 5 * u) * eta + 3 * underflow)
              / Math.max(0, 1 - u * input.steps);
      double share = Rounding.DOUBLE.ofTerms(1);
      Entries.equal(
          evidence,
          "ε_m = (3uτ + (2r + 6u)·ατ + 5uN√n)/(1 − 3u/α)",
          rounded.momentumError(),
          momentum,
          share);
      Entries.equal(
          evidence,
          "ε_w = (u·(‖w_1‖ + ηT) + (2r + 5u)·η + 3uN√n)/(1 − uT)",
          rounded.stepError(),
          iterate,
          share);
      evidence.equal(
          "there is a bound exactly if ε_w < η and ε_m is finite",
          rounded.averageGradientBound().isPresent() ? 1 : 0,
          rounded.stepError() < eta && Double.isFinite(momentum) ? 1 : 0,
          0);
    };
  }
}
