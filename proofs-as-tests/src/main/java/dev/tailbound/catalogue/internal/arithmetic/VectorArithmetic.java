package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.core.online.Weights;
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
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * The operations of {@link Space}, {@link Norm#lp} and {@link Loss} equal their formulas, in both
 * precisions and on both kernels. That holds at every magnitude: no intermediate result overflows
 * or underflows.
 */
public final class VectorArithmetic {
  /** The vectors x and y, each moved to one of the {@link Magnitudes}. */
  record Input(
      Columns vectors,
      double primalExponent,
      boolean single,
      double ofX,
      double ofY,
      double share) {}

  private VectorArithmetic() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "vector-arithmetic", "norms, pairings and sums are right at every magnitude")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Columns.arbitrary(2, Reals.signed(-24, -3)),
                    Reals.primalExponents(),
                    Arbitraries.<Boolean>of(false, true),
                    Magnitudes.within(1),
                    Magnitudes.within(1),
                    Arbitraries.<Double>oneOf(Reals.magnitudes(-30, -1), Reals.between(0, 1)))
                .<Input>as(Input::new),
            against(a -> a))
        .cases(600)
        .mutant("the exponents a and q are swapped", against(PlainNorm::conjugate))
        .mutant("the exponent is off by a millionth", against(a -> 1.000001 * a));
  }

  private static Claim.Check<Input> against(DoubleUnaryOperator exponent) {
    return (input, evidence) -> {
      for (Space<?> space : Magnitudes.onBothKernels(input.single, evidence.kernel())) {
        examine(
            input, space, new PlainNorm(exponent.applyAsDouble(input.primalExponent)), evidence);
      }
    };
  }

  private static <V> void examine(Input input, Space<V> space, PlainNorm plain, Evidence evidence) {
    int ofX = Magnitudes.exponent(space, input.ofX);
    int ofY = Magnitudes.exponent(space, input.ofY);
    @Fresh V x = Magnitudes.<V>scaled(space, input.vectors.get(0), ofX);
    @Fresh V y = Magnitudes.<V>scaled(space, input.vectors.get(1), ofY);
    Norm<V> norm = Norm.<V>lp(space, input.primalExponent);
    VectorArithmetic.<V>examineNorms(norm, plain, x, Math.scalb(0.01, ofY), evidence);
    // This factor brings x to the size of y, as far as a double can.
    double factor = Math.scalb(-1.3, Math.max(-1000, Math.min(1000, ofY - ofX)));
    VectorArithmetic.<V>examineSums(space, x, y, factor, evidence);
    VectorArithmetic.<V>examineAverage(space, x, y, input.share, evidence);

    double @Dual [] g = Magnitudes.<V>unscaled(space, x, ofX);
    double @Primal [] w = Magnitudes.<V>unscaled(space, y, ofY);
    VectorArithmetic.<V>examineRunningAverage(space, w, g, evidence);
    double terms = Vectors.norm(g) * Vectors.norm(w);
    if (Math.scalb(terms, ofX + ofY) < Double.MAX_VALUE) {
      double due = Math.scalb(Vectors.pair(g, w), ofX + ofY);
      double allowance =
          Math.scalb(Rounding.of(space).ofNorm(g.length) * terms, ofX + ofY) + Double.MIN_NORMAL;
      evidence.equal("⟨x, y⟩ = Σ x_i·y_i", space.pair(x, y), due, allowance);
      evidence.equal("⟨x, y⟩ = Σ x_i·y_i", Loss.<V>of(space, x).at(y), due, allowance);
    }
  }

  private static <V> void examineNorms(
      Norm<V> norm, PlainNorm plain, @Fresh V x, double tau, Evidence evidence) {
    Space<V> space = norm.space();
    double @Fresh [] entries = space.toDoubles(x);
    double share = Rounding.of(space).ofNorm(entries.length);
    String rule = "‖x‖_a = (Σ |x_i|^a)^(1/a)";
    double euclidean = new PlainNorm(2).dual(entries);
    Entries.equal(evidence, rule, norm.primal(x), plain.primal(entries), share);
    Entries.equal(evidence, rule, norm.dual(x), plain.dual(entries), share);
    Entries.equal(evidence, rule, space.euclideanNorm(x), euclidean, share);
    Entries.equal(evidence, rule, Loss.<V>of(space, x).norm(), euclidean, share);

    @Fresh V apart = space.copy(x);
    @Fresh V inPlace = space.copy(x);
    norm.direction(x, apart);
    norm.direction(inPlace, inPlace);
    double[] direction = Vectors.direction(plain, entries);
    rule = "d(x) = sign(x)·(|x|/‖x‖_q)^(q − 1)";
    Entries.equal(evidence, rule, space.toDoubles(apart), direction, share);
    Entries.equal(evidence, rule, space.toDoubles(inPlace), direction, share);

    @Fresh V clipped = space.copy(x);
    norm.clip(clipped, tau);
    double[] due = Vectors.clip(plain, entries, tau);
    Entries.equal(
        evidence,
        "clip(x) = x·min(1, τ/‖x‖_q)",
        space.toDoubles(clipped),
        due,
        share * Entries.largest(due) + space.minNormal());
  }

  private static <V> void examineSums(
      Space<V> space, @Fresh V x, @Fresh V y, double a, Evidence evidence) {
    double @Primal [] product = Vectors.times(a, space.toDoubles(x));
    double @Primal [] sum = Vectors.points(1, space.toDoubles(y), 1, product);
    // The factor, the product and the sum are each rounded, here and in the check.
    double allowance =
        6 * space.unitRoundoff() * (Entries.largest(product) + Entries.largest(sum))
            + space.minNormal();
    for (int operation = 0; operation < 7; operation++) {
      @Fresh V v = space.copy(operation == 0 ? x : y);
      switch (operation) {
        case 0 -> space.scale(v, a);
        case 1 -> space.setPrimal(v, a, x);
        case 2 -> space.setDual(v, a, x);
        case 3 -> space.addPrimal(v, a, x);
        case 4 -> space.addDual(v, a, x);
        case 5 -> space.addEuclidean(v, a, x);
        default -> Loss.<V>of(space, x).addTo(v, a);
      }
      double[] due = operation < 3 ? product : sum;
      Entries.equal(
          evidence, "a·x and y + a·x, in every entry", space.toDoubles(v), due, allowance);
    }
  }

  /**
   * A small share must move the mean by a small amount with a small error, or an average stalls.
   */
  private static <V> void examineAverage(
      Space<V> space, @Fresh V x, @Fresh V y, double share, Evidence evidence) {
    @Fresh V mean = space.copy(y);
    @Fresh V remainder = space.copy(y);
    space.scale(remainder, 0x1p-12);
    double @Primal [] rest = space.toDoubles(remainder);
    space.average(mean, remainder, share, x);
    double @Primal [] old = space.toDoubles(y);
    double @Primal [] target = space.toDoubles(x);
    double @Primal [] moved = Vectors.points(1, space.toDoubles(mean), -1, old);
    double terms = share * (Entries.largest(target) + Entries.largest(old)) + Entries.largest(rest);
    Entries.equal(
        evidence,
        "mean + remainder moves towards x by the share",
        Vectors.points(1, moved, 1, space.toDoubles(remainder)),
        Vectors.points(share, Vectors.points(1, target, -1, old), 1 - share, rest),
        16 * space.unitRoundoff() * terms + space.minNormal());
  }

  /** A weight above the sum of the earlier ones makes the average change its form, and back. */
  private static <V> void examineRunningAverage(
      Space<V> space, double @Primal [] start, double @Dual [] g, Evidence evidence) {
    Weights weights = t -> t == 4 ? 8 : 1;
    ConversionRun<V> run =
        Conversion.<V>anytime(Learner.<V>fixedStep(Domain.<V>whole(space), 1), weights)
            .start(space.of(start));
    double @Primal [] sum = space.toDoubles(run.learnerPoint());
    double total = 1;
    double largest = Entries.largest(sum);
    for (int t = 2; t <= 6; t++) {
      run.step(space.of(g));
      double @Primal [] w = space.toDoubles(run.learnerPoint());
      sum = Vectors.points(1, sum, weights.at(t), w);
      total += weights.at(t);
      largest = Math.max(largest, Entries.largest(w));
      // A round makes at most 8 roundings and its check 2, of numbers up to twice the largest
      // point.
      Entries.equal(
          evidence,
          "a conversion's query is Σ α_i·w_i/A_t",
          space.toDoubles(run.query()),
          Vectors.times(1 / total, sum),
          20 * t * space.unitRoundoff() * largest + space.minNormal());
    }
  }
}
