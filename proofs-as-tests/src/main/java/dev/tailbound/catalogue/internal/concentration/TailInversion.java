package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.Pinelis;
import dev.tailbound.concentration.TailBound;
import dev.tailbound.concentration.UniformBoundary;
import dev.tailbound.core.Smoothness;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import java.util.List;
import net.jqwik.api.Combinators;

/**
 * A {@link TailBound} can be read both ways: the probability at the deviation for δ is δ. So all
 * that the other claims find of deviations holds of probabilities too.
 *
 * <p>Pinelis's forms and the {@link UniformBoundary} are also held to their defining equations,
 * since exact tails stay too far below them to show a wrong constant.
 */
public final class TailInversion {
  /** V is the ratio times R². The constant is C. */
  record Input(double constant, double range, double ratio, double delta) {
    double variance() {
      return ratio * range * range;
    }
  }

  private TailInversion() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("tail-inversion", "the probability at the deviation for δ is δ"),
            Combinators.combine(
                    Reals.between(1, 9),
                    Reals.magnitudes(-9, 9),
                    Reals.magnitudes(-6, 9),
                    ExactSetting.deltas())
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, input, evidence))
        .including(List.of(new Input(1, 1, 4, 0.05)))
        .cases(100)
        .mutant(
            "δ is 1% too large",
            (in, e) -> examine(in, new Input(in.constant, in.range, in.ratio, 1.01 * in.delta), e))
        .mutant(
            "C is 1% too large",
            (in, e) -> examine(in, new Input(1.01 * in.constant, in.range, in.ratio, in.delta), e));
  }

  private static void examine(Input due, Input given, Evidence evidence) {
    Smoothness smoothness = new Smoothness(2, given.constant);
    double level = Math.log(2 / due.delta);
    double spread = due.constant * due.ratio;

    TailBound bernstein = Pinelis.bernstein(smoothness, given.range, given.variance());
    double y = bernstein.deviation(given.delta);
    evidence.equal(
        "Bernstein's y = Rx/3 + √(2CVx)", y / due.range, level / 3 + Math.sqrt(2 * spread * level));
    invert(due, bernstein.probability(y), bernstein.logProbability(y), evidence);
    evidence.equal("the deviation at log δ", bernstein.deviationAtLog(Math.log(given.delta)), y);

    TailBound bennett = Pinelis.bennett(smoothness, given.range, given.variance());
    double u = bennett.deviation(given.delta) / due.range / spread;
    double gain = spread * (1 + u) * Math.log1p(u);
    evidence.equal(
        "Bennett's y has (CV/R²)·h(Ry/(CV)) = x",
        gain - spread * u,
        level,
        Rounding.DOUBLE.ofTerms(gain, spread * u));

    int epoch = 0;
    while (Math.scalb(1.0, epoch) < due.ratio) {
      epoch++;
    }
    double x = Math.log(2.0 * (epoch + 1) * (epoch + 2) / due.delta);
    UniformBoundary boundary = UniformBoundary.vector(smoothness, given.range);
    double height = boundary.deviation(given.variance(), given.delta);
    evidence.equal(
        "the boundary = Rx/3 + R√(2C·2^j·x)",
        height / due.range,
        x / 3 + Math.sqrt(Math.scalb(2 * due.constant * x, epoch)));
    invert(
        due,
        boundary.probability(given.variance(), height),
        boundary.logProbability(given.variance(), height),
        evidence);
    evidence.equal(
        "the deviation at log δ",
        boundary.deviationAtLog(given.variance(), Math.log(given.delta)),
        height);
  }

  /**
   * A deviation grows at least as √x, so x errs by twice its share, and x is log(1/δ) + 6 at most.
   */
  private static void invert(Input due, double probability, double logarithm, Evidence evidence) {
    double allowance = Rounding.DOUBLE.ofTerms(Math.log(due.delta), 6);
    evidence.equal("log P at the deviation = log δ", logarithm, Math.log(due.delta), allowance);
    evidence.equal("P at the deviation = δ", probability, due.delta, allowance * due.delta);
  }
}
