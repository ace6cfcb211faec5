package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.concentration.guarantee.Assumptions;
import dev.tailbound.concentration.guarantee.Constants;
import dev.tailbound.concentration.guarantee.Guarantee;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.concentration.guarantee.Plan;
import dev.tailbound.concentration.guarantee.Planner;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/** The shipped two-norm bounds equal their formulas, which are too loose for samples to pin. */
final class TwoNormFormulas {
  /**
   * The sides of a square matrix under Muon's quintic, and a plan with G = 3, S = 2, L = 5 and Δ =
   * 7.
   */
  record Input(
      int side, double moment, double alpha, double share, double eta, int steps, boolean nigt) {}

  /** What a statement takes χ and ω for, as powers of the right ones. */
  private record Reading(double chiPower, double omegaPower) {}

  private static final double DELTA = 0.05;

  /** The formulas, as docs/muon.md prints them. */
  private record Printed(Input input, double chi, double omega, double eta, double lag) {
    double alpha() {
      return input.alpha();
    }

    double g() {
      return Math.min(3, 2 * Math.sqrt(input.side()));
    }

    double error() {
      double p = input.moment();
      double beta = 1 - alpha();
      double zeta = input.nigt() ? 0 : input.share();
      double x = Math.log(2 * input.steps() / DELTA);
      double b = zeta + (1 - zeta) * alpha();
      double q = b * b + Vectors.square((1 - zeta) * beta) * alpha() / (2 - alpha());
      double k =
          b / alpha() * (1 + Math.pow(chi * alpha(), 1 / p)) * x / (3 * Math.sqrt(chi))
              + Math.sqrt(2 * x * q / alpha())
              + Math.pow(p - 1, p - 1) / Math.pow(p, p);
      return (input.nigt() ? beta * 11 * lag * lag / 2 : beta * 5 * lag)
          + g() * k * Math.pow(chi * alpha(), 1 - 1 / p);
    }

    double momentum() {
      return (1 + omega) * (g() * (1 - alpha()) / (alpha() * input.steps()) + error());
    }
  }

  private interface Comparison {
    void of(Printed printed, Planner planner, Evidence evidence);
  }

  private TwoNormFormulas() {}

  static Claim average(ClaimInfo info) {
    return forAll(
        info,
        (f, planner, evidence) -> {
          Plan plan = plan(f, planner);
          double t = plan.steps();
          evidence.equal(
              "τ = S/(χα)^(1/p)",
              plan.tau(),
              2 / Math.pow(f.chi() * f.alpha(), 1 / f.input().moment()));
          evidence.equal(
              "the bound = [Δ/(ηT) + Lη/2 + (1 + ω)(Gβ/(αT) + E)]/ω",
              plan.guarantee(Constants.SHARP).averageGradientBound(),
              (7 / (f.eta() * t) + 5 * f.eta() / 2 + f.momentum()) / f.omega());
          if (!f.input().nigt() && t <= 1000) {
            Schedule factors = Schedule.constant(1).warmUp(3).cosineDecay(0, (long) t);
            double sum = 7;
            double total = 0;
            for (long s = 1; s <= t; s++) {
              double rate = f.eta() * factors.rate(s);
              sum +=
                  5 * rate * rate / 2
                      + (1 + f.omega())
                          * rate
                          * (Math.pow(1 - f.alpha(), (double) s) * f.g() + f.error());
              total += rate;
            }
            evidence.equal(
                "under a schedule, it = [Δ + LΣη_t²/2 + (1 + ω)Ση_t(β^t·G + E)]/(ωΣη_t)",
                plan.withSchedule(factors).guarantee(Constants.SHARP).averageGradientBound(),
                sum / (f.omega() * total));
          }
        });
  }

  static Claim afterBurnIn(ClaimInfo info) {
    return forAll(
        info,
        (f, planner, evidence) -> {
          Guarantee guarantee = plan(f, planner).guarantee(Constants.SHARP);
          double e = f.error();
          double small = (4 * e + 5 * f.eta()) / f.omega() + 2 * e;
          evidence.equal(
              "the bound on a small step's gradient = θ/ω + 2E",
              guarantee.smallMomentumBound(),
              small);
          double skipped = guarantee.firstStep() - 1;
          if (skipped < f.input().steps()) {
            double h =
                ((7 + f.g() * f.eta() * skipped) / (f.eta() * (f.input().steps() - skipped))
                            + 2 * e
                            + 5 * f.eta() / 2)
                        / f.omega()
                    + 2 * e;
            evidence.equal("the output's bound = H", guarantee.outputBound().orElseThrow(), h);
            evidence.equal(
                "the witness's = max(θ/ω + 2E + Lη, H)",
                guarantee.witnessBound().orElseThrow(),
                Math.max(small + 5 * f.eta(), h));
          }
        });
  }

  static Claim underDecay(ClaimInfo info) {
    return forAll(
        info,
        (plain, planner, evidence) -> {
          if (!plain.input().nigt()) {
            Printed f =
                new Printed(
                    plain.input(), plain.chi(), plain.omega(), plain.eta(), 2 * plain.lag());
            evidence.equal(
                "the bound = Δ/(ηT) + 2Lη + (1 + ω)(Gβ/(αT) + E) + (1 − ω)G",
                plan(f, planner.withWeightDecay(0.1))
                    .guarantee(Constants.SHARP)
                    .stationarityBound(),
                7 / (f.eta() * f.input().steps())
                    + 10 * f.eta()
                    + f.momentum()
                    + (1 - f.omega()) * f.g());
          }
        });
  }

  private static Plan plan(Printed f, Planner planner) {
    return planner.withRates(f.input().steps(), f.alpha(), f.input().eta());
  }

  private static Claim forAll(ClaimInfo info, Comparison comparison) {
    return Claim.<Input>forAll(
            info,
            Combinators.combine(
                    Reals.integers(1, 800),
                    Reals.between(1.1, 2),
                    Reals.magnitudes(-20, -1),
                    Arbitraries.<Double>oneOf(
                        Arbitraries.<Double>just(0.0), Reals.magnitudes(-24, -1)),
                    Reals.magnitudes(-30, 0),
                    Arbitraries.<Integer>oneOf(Reals.integers(1, 200), Reals.integers(1, 1 << 29)),
                    Arbitraries.<Boolean>of(false, true))
                .<Input>as(Input::new),
            by(new Reading(1, 1), comparison))
        .cases(200)
        .mutant("√χ for χ", by(new Reading(0.5, 1), comparison))
        .mutant("√ω for ω", by(new Reading(1, 0.5), comparison));
  }

  private static Claim.Check<Input> by(Reading reading, Comparison comparison) {
    return (input, evidence) -> {
      MatrixShape shape = new MatrixShape(input.side(), input.side());
      Norm<double[]> norm = NewtonSchulz.muon().applyTo(Norm.spectral(Space.doubles(), shape));
      Assumptions given =
          Assumptions.of(input.moment(), 3, 5, 7)
              .withHessianLipschitz(11)
              .clippedInL2(norm, shape.size(), 2);
      Planner planner =
          input.nigt()
              ? Planner.of(Method.NIGT, given, DELTA)
              : Planner.of(Method.NSGD, given, DELTA).withGradientShare(input.share());
      double chi = Math.max(1, 4.0 * input.side() / 9);
      double omega =
          0.6818 * 2 / (1 + Math.sqrt(1 + input.side() * 0.001506 / (1 - 0.001506))) / 1.2024;
      double eta = 1.2024 * input.eta();
      comparison.of(
          new Printed(
              input,
              Math.pow(chi, reading.chiPower()),
              Math.pow(omega, reading.omegaPower()),
              eta,
              eta / input.alpha()),
          planner,
          evidence);
    };
  }
}
