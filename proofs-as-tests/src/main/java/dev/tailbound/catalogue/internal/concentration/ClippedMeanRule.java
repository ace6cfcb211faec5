package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.concentration.ClippedMean;
import dev.tailbound.concentration.TruncatedSum;
import dev.tailbound.concentration.UniformBoundary;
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
import java.util.List;
import java.util.function.UnaryOperator;
import net.jqwik.api.Combinators;

/**
 * {@link ClippedMean} is the average of the clipped samples, and is within its radius of EX with
 * probability 1 − δ. The radius is Lemma 9* or Lemma 9 with the weights 1/n.
 *
 * <p>A sample takes two values, so the estimator is run once for each count of the first, and the
 * law of its error is binomial. The radius nears equality on many spikes of size pτ/(p − 1).
 */
public final class ClippedMeanRule {
  private static final String COVERS = "the exact error at level δ ≤ the radius";

  /** A sample is the first of the two values with the chance, and otherwise the second. */
  record Input(
      double primalExponent,
      Columns values,
      double chance,
      int count,
      double moment,
      double tau,
      double delta) {
    Input with(double exponent, double clipLevel, double level) {
      return new Input(exponent, values, chance, count, moment, clipLevel, level);
    }
  }

  private ClippedMeanRule() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "clipped-mean", "the mean of clipped samples is within its radius of EX")
                .by(CheckedBy.SHIPPED_CODE, CheckedBy.EXACT_LAW, CheckedBy.FORMULA)
                .provedAs("lemma_9_sharp", "a count fixed in advance"),
            Combinators.combine(
                    VectorAdversary.allSmoothExponents(),
                    Columns.arbitrary(2, Reals.signed(-4, 4)),
                    Reals.magnitudes(-8, -1),
                    Reals.integers(1, 16),
                    ClippedLaw.moments(),
                    Reals.magnitudes(-3, 5),
                    ExactSetting.deltas())
                .<Input>as(Input::new),
            misled(input -> input))
        .including(List.of(spikes(2, 3), spikes(1.1, 11)))
        .cases(100)
        .understated(COVERS, 0.9)
        .mutant(
            "the clip level is 1% too high",
            misled(in -> in.with(in.primalExponent, 1.01 * in.tau, in.delta)))
        .mutant("the clip is in l_2", misled(in -> in.with(2, in.tau, in.delta)))
        .mutant(
            "δ is not shared between the two sides",
            misled(in -> in.with(in.primalExponent, in.tau, Math.min(2 * in.delta, 0.99))));
  }

  private static Input spikes(double moment, double size) {
    return new Input(2, Columns.of(new double[] {size}, new double[1]), 0.5, 200, moment, 1, 0.5);
  }

  /** Gives the estimator the changed settings, and holds it to those that were due. */
  private static Claim.Check<Input> misled(UnaryOperator<Input> change) {
    return (input, evidence) -> examine(input, change.apply(input), evidence);
  }

  private static void examine(Input due, Input given, Evidence evidence) {
    Norm<double[]> plain = new PlainNorm(due.primalExponent);
    Norm<double[]> shipped = Norm.lp(Space.doubles(evidence.kernel()), given.primalExponent);
    double @Dual [] x = due.values.get(0);
    double @Dual [] y = due.values.get(1);
    double @Dual [] truth = Vectors.gradients(due.chance, x, 1 - due.chance, y);
    double @Dual [] clippedX = Vectors.clip(plain, x, due.tau);
    double @Dual [] clippedY = Vectors.clip(plain, y, due.tau);
    int n = due.count;
    // The clip and the norm each err by one norm's rounding, and a sample adds four roundoffs.
    double rounding = 2 * Rounding.DOUBLE.ofNorm(x.length) + 4 * n * Rounding.DOUBLE.unit();

    double[] errors = new double[n + 1];
    for (int k = 0; k <= n; k++) {
      ClippedMean<double[]> estimator = fed(shipped, given, k);
      double @Dual [] average =
          Vectors.gradients((double) k / n, clippedX, (double) (n - k) / n, clippedY);
      Entries.equal(
          evidence,
          "the estimate = Σ clip(X_t)/n",
          estimator.mean(),
          average,
          rounding * (plain.dual(clippedX) + plain.dual(clippedY)));
      if (Math.min(Math.abs(plain.dual(x) - due.tau), Math.abs(plain.dual(y) - due.tau))
          > rounding * due.tau) {
        evidence.equal(
            "the share clipped = the share longer than τ",
            (double) estimator.clippedCount() / (double) estimator.count(),
            ((plain.dual(x) > due.tau ? k : 0) + (plain.dual(y) > due.tau ? n - k : 0))
                / (double) n);
      }
      errors[k] = plain.dual(Vectors.gradients(1, estimator.mean(), -1, truth));
    }

    double p = due.moment;
    double g =
        Math.pow(
            due.chance * Math.pow(plain.dual(x), p) + (1 - due.chance) * Math.pow(plain.dual(y), p),
            1 / p);
    ClippedMean<double[]> estimator = fed(shipped, given, 0);
    evidence.atMost(
        COVERS,
        ExactQuantile.upper(
            errors, binomial(n, due.chance), due.delta * (1 + ExactSetting.ROUNDING)),
        estimator.radius(p, g, given.delta),
        rounding * (plain.dual(x) + plain.dual(y)));
    compareRadii(due, estimator, g, given.delta, evidence);
  }

  private static ClippedMean<double[]> fed(Norm<double[]> norm, Input input, int firsts) {
    ClippedMean<double[]> estimator = ClippedMean.of(norm, input.values.dimension(), input.tau);
    double @Dual [] x = input.values.get(0);
    double @Dual [] y = input.values.get(1);
    for (int t = 0; t < input.count; t++) {
      estimator.add(t < firsts ? x : y);
    }
    return estimator;
  }

  private static double[] binomial(int n, double chance) {
    double[] law = new double[n + 1];
    law[0] = Math.pow(1 - chance, n);
    for (int k = 1; k <= n; k++) {
      law[k] = law[k - 1] * (n - k + 1) / k * chance / (1 - chance);
    }
    return law;
  }

  /** The lemmas have claims of their own, so these rules ask only that they are applied aright. */
  private static void compareRadii(
      Input due, ClippedMean<double[]> estimator, double g, double delta, Evidence evidence) {
    Smoothness smoothness = new PlainNorm(due.primalExponent).dualSmoothness().orElseThrow();
    TruncatedSum sum = total(due, smoothness, g, due.tau);
    boolean sharp = smoothness.exponent() == 2;
    evidence.equal(
        "n·radius = the lemma's bound on the sum",
        due.count * estimator.radius(due.moment, g, delta),
        (sharp ? sum.sharp() : sum.banach()).deviation(due.delta));
    if (!sharp || g == 0) {
      return;
    }
    evidence.equal(
        "n·uniform radius = the bias + the boundary for the range 2τ",
        due.count * estimator.uniformRadius(due.moment, g, delta),
        sum.bias()
            + UniformBoundary.vector(smoothness, 2 * due.tau).deviation(sum.variance(), due.delta));
    double best = ClippedMean.bestClipLevel(smoothness, due.moment, g, due.count, delta);
    double least = total(due, smoothness, g, best).sharp().deviation(due.delta);
    for (double factor : new double[] {0.999, 1.001}) {
      evidence.atMost(
          "the radius at the best τ − that 0.1% away ≤ 0",
          least - total(due, smoothness, g, factor * best).sharp().deviation(due.delta),
          0,
          Rounding.DOUBLE.ofTerms(least));
    }
  }

  private static TruncatedSum total(Input input, Smoothness smoothness, double g, double tau) {
    return TruncatedSum.of(smoothness, input.moment, tau).plusRepeated(input.count, 1, g);
  }
}
