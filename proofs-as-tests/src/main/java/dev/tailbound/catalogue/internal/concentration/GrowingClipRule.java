package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.concentration.ClippedMeanSequence;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Columns;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Combinators;

/**
 * {@link ClippedMeanSequence} is ever further than its radius from EX with probability at most δ.
 *
 * <p>A sample takes two values, and every path is run. The paths are short and the bound has slack
 * on them, so the estimate and the radius are also held to the formulas that the proof gives.
 */
public final class GrowingClipRule {
  /** The columns are the two values, of which the first has the chance, and the centre. */
  record Input(
      double primalExponent,
      Columns columns,
      double chance,
      int count,
      double moment,
      double delta) {}

  /** What the estimator is told, as shares of what is due. */
  private record Told(double centre, double momentBound, double delta) {}

  /** A path's chance, whether it ever missed, and its Σclip_t/τ_t. */
  private static final class End {
    final double chance;
    final boolean missed;
    final double @Dual [] sum;

    End(double chance, boolean missed, double @Dual [] sum) {
      this.chance = chance;
      this.missed = missed;
      this.sum = sum;
    }
  }

  private GrowingClipRule() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "clipped-mean:growing",
                    "under a growing clip level, the radius holds after every sample")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW, CheckedBy.FORMULA),
            Combinators.combine(
                    VectorAdversary.allSmoothExponents(),
                    Columns.arbitrary(3, Reals.signed(-4, 4)),
                    Reals.magnitudes(-8, -1),
                    Reals.integers(1, 6),
                    ClippedLaw.moments(),
                    Reals.between(0.001, 0.49))
                .<Input>as(Input::new),
            told(new Told(1, 1, 1)))
        .including(
            List.of(
                new Input(
                    2,
                    Columns.of(new double[] {1}, new double[] {-1}, new double[1]),
                    0.5,
                    6,
                    2,
                    0.49)))
        .cases(100)
        .mutant("G is 1% too small", told(new Told(1, 0.99, 1)))
        .mutant("δ is not shared between the two sides", told(new Told(1, 1, 2)))
        .mutant("G is measured from the centre, but the clip from 0", told(new Told(0, 1, 1)));
  }

  private static Claim.Check<Input> told(Told told) {
    return (input, evidence) -> {
      Norm<double[]> norm = new PlainNorm(input.primalExponent);
      double p = input.moment;
      double power =
          input.chance * Math.pow(norm.dual(deviation(input, 0)), p)
              + (1 - input.chance) * Math.pow(norm.dual(deviation(input, 1)), p);
      if (power == 0) {
        return;
      }
      Formula formula =
          new Formula(norm.dualSmoothness().orElseThrow(), p, Math.pow(power, 1 / p), input.delta);
      double missed = 0;
      List<End> ends = new ArrayList<>();
      for (int path = 0; path < 1 << input.count; path++) {
        End end = run(input, told, formula, path, evidence);
        ends.add(end);
        missed += end.missed ? end.chance : 0;
      }
      evidence.atMost("the exact chance of ever missing ≤ δ", missed, input.delta);
      if (formula.twoSmooth()) {
        compareMoment(norm, formula, input.count, ends, evidence);
      }
    };
  }

  /** The step of the proof that has least slack, on S = Σ(clip_t − E clip_t)/τ_t. */
  private static void compareMoment(
      Norm<double[]> norm, Formula formula, int count, List<End> ends, Evidence evidence) {
    double @Dual [] mean = new double @Dual [ends.get(0).sum.length];
    for (End end : ends) {
      mean = Vectors.gradients(1, mean, end.chance, end.sum);
    }
    double expected = 0;
    for (End end : ends) {
      expected +=
          end.chance
              * Math.cosh(formula.tilt() * norm.dual(Vectors.gradients(1, end.sum, -1, mean)));
    }
    evidence.atMost(
        "log E cosh(κ‖S‖) ≤ CK·(e^(2κ) − 1 − 2κ)/4·Σ(G/τ_t)^p",
        Math.log(expected),
        formula.growth() * formula.mass(count, formula.p));
  }

  private static double @Dual [] deviation(Input input, int value) {
    return Vectors.gradients(1, input.columns.get(value), -1, input.columns.get(2));
  }

  /** Runs the path whose bits say which value each sample takes. */
  private static End run(Input input, Told told, Formula formula, int path, Evidence evidence) {
    Norm<double[]> norm = new PlainNorm(input.primalExponent);
    double @Dual [] centre = input.columns.get(2);
    double @Dual [] truth =
        Vectors.gradients(
            input.chance, input.columns.get(0), 1 - input.chance, input.columns.get(1));
    ClippedMeanSequence<double[]> shipped =
        ClippedMeanSequence.around(
            Norm.lp(Space.doubles(evidence.kernel()), input.primalExponent),
            Vectors.gradients(told.centre, centre, 0, centre),
            input.moment,
            told.momentBound * formula.g,
            told.delta * input.delta);
    // The clip and the norm each err by one norm's rounding, and a sample adds a few roundoffs.
    double rounding =
        (2 * Rounding.DOUBLE.ofNorm(centre.length) + 32 * input.count * Rounding.DOUBLE.unit())
            * (norm.dual(centre) + norm.dual(deviation(input, 0)) + norm.dual(deviation(input, 1)));
    double @Dual [] sum = new double @Dual [centre.length];
    double weight = 0;
    boolean missed = false;
    for (int t = 1; t <= input.count; t++) {
      int value = (path >> (t - 1)) & 1;
      shipped.add(input.columns.get(value));
      double tau = formula.level(t);
      sum = Vectors.gradients(1, sum, 1 / tau, Vectors.clip(norm, deviation(input, value), tau));
      weight += 1 / tau;
      Entries.equal(
          evidence,
          "the estimate = c + Σ(clip(X_t − c)/τ_t)/Σ(1/τ_t)",
          shipped.mean(),
          Vectors.gradients(1, centre, 1 / weight, sum),
          rounding);
      evidence.equal(
          "the radius = the boundary/Σ(1/τ_t)", shipped.radius(), formula.boundary(t) / weight);
      missed |= norm.dual(Vectors.gradients(1, shipped.mean(), -1, truth)) > shipped.radius();
    }
    int seconds = Integer.bitCount(path);
    return new End(
        Math.pow(input.chance, input.count - seconds) * Math.pow(1 - input.chance, seconds),
        missed,
        sum);
  }

  /** The levels and the boundary, as docs/means.md derives them. */
  private record Formula(Smoothness smoothness, double p, double g, double delta) {
    boolean twoSmooth() {
      return smoothness.exponent() == 2;
    }

    double variance() {
      return twoSmooth() ? smoothness.constant() * Math.min(smoothness.constant(), 4) : 4;
    }

    double logOdds() {
      return Math.log((twoSmooth() ? 2 : 3) / delta);
    }

    double tilt() {
      return 0.6 / Math.sqrt(variance());
    }

    double growth() {
      return variance() * (Math.expm1(2 * tilt()) - 2 * tilt()) / 4;
    }

    double cost() {
      return Math.pow(p - 1, p - 1) / Math.pow(p, p) + growth() / tilt();
    }

    double level(int t) {
      return g * Math.pow(12 * (p - 1) * cost() * tilt() * t / logOdds(), 1 / p);
    }

    double mass(int count, double exponent) {
      return IntStream.rangeClosed(1, count)
          .mapToDouble(t -> Math.pow(g / level(t), exponent))
          .sum();
    }

    double boundary(int count) {
      double r = smoothness.exponent();
      double remainder =
          smoothness.constant() * ((Math.E - 1) * mass(count, Math.min(p, r)) + logOdds());
      return logOdds() / tilt()
          + cost() * mass(count, p)
          + (twoSmooth() ? 0 : 2 * Math.pow(remainder, 1 / r));
    }
  }
}
