package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.CatoniMean;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * {@link CatoniMean}'s interval misses μ with probability at most δ, and its uniform interval ever
 * does so with probability at most δ.
 *
 * <p>A sample takes two values, so an interval depends only on the count of the first, and the
 * chance of a miss is a finite sum. That chance is far below δ, so each end is also held to the
 * equation that the proof needs.
 */
public final class CatoniRule {
  /** A sample is {@code high} with the chance, and otherwise {@code low}. */
  record Input(double low, double high, double chance, int count, double moment, double delta) {
    double mean() {
      return low + chance * (high - low);
    }

    double spread() {
      double rest = 1 - chance;
      return (high - low)
          * Math.pow(chance * Math.pow(rest, moment) + rest * Math.pow(chance, moment), 1 / moment);
    }
  }

  /** Gives the interval of an estimator that has been fed. */
  private interface Reading {
    CatoniMean.Interval of(CatoniMean estimator, double delta);
  }

  private CatoniRule() {}

  public static PropertyClaim<Input> fixed() {
    return claim(
        ClaimInfo.holds("catoni", "Catoni's interval holds the mean with probability 1 − δ"),
        false,
        CatoniMean::interval);
  }

  public static PropertyClaim<Input> uniform() {
    return claim(
            ClaimInfo.holds(
                "catoni:uniform", "Catoni's sequence holds the mean after every sample"),
            true,
            CatoniMean::uniformInterval)
        .mutant("a new fixed interval after each sample", check(true, 1, CatoniMean::interval));
  }

  private static PropertyClaim<Input> claim(ClaimInfo info, boolean uniform, Reading reading) {
    Arbitrary<Input> inputs =
        Combinators.combine(
                Reals.signed(-4, 6),
                Reals.magnitudes(-4, 4),
                Reals.magnitudes(-8, -1),
                Reals.integers(1, 12),
                ClippedLaw.moments(),
                Reals.between(0.001, 0.49))
            .<Input>as(
                (low, jump, chance, n, p, delta) ->
                    new Input(low, low + jump, chance, n, p, delta));
    return Claim.<Input>forAll(
            info.by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW, CheckedBy.FORMULA),
            inputs,
            check(uniform, 1, reading))
        .including(List.of(new Input(100, 101, 0.5, uniform ? 40 : 200, 2, 0.49)))
        .cases(60)
        .mutant("σ is 1% too small", check(uniform, 0.99, reading))
        .mutant(
            "δ is not shared between the two sides",
            check(uniform, 1, (estimator, delta) -> reading.of(estimator, 2 * delta)));
  }

  private static Claim.Check<Input> check(boolean uniform, double shareOfSpread, Reading reading) {
    return (input, evidence) -> {
      // The chance of each count of high values so far, on the paths that have not yet missed.
      double[] alive = new double[input.count + 1];
      alive[0] = 1;
      double missed = 0;
      for (int n = 1; n <= input.count; n++) {
        for (int k = n; k >= 0; k--) {
          alive[k] = alive[k] * (1 - input.chance) + (k == 0 ? 0 : alive[k - 1] * input.chance);
          if (uniform || n == input.count) {
            CatoniMean estimator = CatoniMean.of(input.moment, shareOfSpread * input.spread());
            for (int t = 0; t < n; t++) {
              estimator.add(t < k ? input.high : input.low);
            }
            CatoniMean.Interval interval = reading.of(estimator, input.delta);
            evidence.equal("the count is n", (double) estimator.count(), n, 0);
            compareEnds(input, uniform, n, k, interval, evidence);
            if (input.mean() < interval.lower() || input.mean() > interval.upper()) {
              missed += alive[k];
              alive[k] = 0;
            }
          }
        }
      }
      evidence.atMost("the exact chance of a miss ≤ δ", missed, input.delta);
    };
  }

  private static void compareEnds(
      Input input, boolean uniform, int n, int k, CatoniMean.Interval interval, Evidence evidence) {
    double p = input.moment;
    double c = CatoniInfluence.constant(p);
    int epoch = Integer.numberOfTrailingZeros(Integer.highestOneBit(n));
    double level = Math.log(2 / input.delta * (uniform ? (epoch + 1.0) * (epoch + 2) : 1));
    double tilt = Math.pow(level / ((p - 1) * c * (uniform ? Math.pow(2, epoch + 0.5) : n)), 1 / p);
    double lambda = tilt / input.spread();
    double threshold = level + n * c * Math.pow(tilt, p);
    DoubleUnaryOperator psi =
        x -> Math.signum(x) * Math.log1p(Math.abs(x) + c * Math.pow(Math.abs(x), p));
    for (int side : new int[] {-1, 1}) {
      double end = side < 0 ? interval.lower() : interval.upper();
      if (Double.isFinite(interval.upper() - interval.lower())) {
        evidence.equal(
            "each end is the centre ± the radius",
            interval.centre() + side * interval.radius(),
            end,
            2 * Math.ulp(Math.abs(interval.lower()) + Math.abs(interval.upper())));
      }
      if (Double.isFinite(end)) {
        double sum =
            k * psi.applyAsDouble(lambda * (end - input.high))
                + (n - k) * psi.applyAsDouble(lambda * (end - input.low));
        // An end is found to a few times 2^−40 of the radius or ulps of itself, and ψ′ < 2.
        double allowance =
            16 * (0x1p-40 * threshold + n * lambda * Math.ulp(Math.min(Math.abs(end), 1024)));
        evidence.equal(
            "±Σψ(λ(m − X_t)) = n·C_p(λσ)^p + log(2/δ) at each end m",
            side * sum,
            threshold,
            allowance);
      }
    }
  }
}
