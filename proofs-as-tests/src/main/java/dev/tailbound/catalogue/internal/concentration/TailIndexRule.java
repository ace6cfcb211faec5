package dev.tailbound.catalogue.internal.concentration;

import dev.tailbound.concentration.TailIndex;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Combinators;

/**
 * Each estimator of {@link TailIndex} returns the index a of a sample that has exactly the property
 * that it relies on. This says nothing of their errors on random samples.
 *
 * <p>Hill's relies on the i-th gap between the largest logarithms having the mean 1/(a·i). The
 * block-sum estimate relies on a sum of m values being m^(1/a) times their geometric mean.
 */
public final class TailIndexRule {
  /** Hill's estimate takes the k largest of twice as many values, and the other k blocks of two. */
  record Input(double index, int k, double scale, int seed) {}

  private TailIndexRule() {}

  public static PropertyClaim<Input> claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds("tail-index", "both estimators return the index of an ideal sample")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    Reals.between(1.05, 4),
                    Reals.integers(1, 20),
                    Reals.magnitudes(-9, 9),
                    Reals.integers(0, 9999))
                .<Input>as(Input::new),
            (input, evidence) -> examine(input, 0, evidence))
        .cases(100)
        .mutant("Hill's estimate takes one value more", (in, e) -> examine(in, 1, e));
  }

  private static void examine(Input input, int more, Evidence evidence) {
    RandomGenerator random = new SplittableRandom(input.seed);
    // The last value stays 0, which has no logarithm.
    double[] ranked = new double[2 * input.k + 2];
    double size = input.scale;
    for (int rank = 2 * input.k + 1; rank >= 1; rank--) {
      size *= Math.exp(rank <= input.k ? 1 / (input.index * rank) : random.nextDouble());
      ranked[(rank + input.seed) % (ranked.length - 1)] = random.nextBoolean() ? size : -size;
    }
    evidence.equal(
        "1/Hill's estimate = 1/a",
        1 / TailIndex.hill(ranked, input.k + more),
        1 / input.index,
        Rounding.DOUBLE.ofTerms(1, Math.log(size), Math.log(input.scale)));

    // The values x·e^s and −x·e^−s have the geometric mean x, and the sum 2x·sinh s.
    double sinh = Math.pow(2, 1 / input.index - 1);
    double growth = sinh + Math.hypot(1, sinh);
    double[] blocks = new double[2 * input.k + 1];
    for (int block = 0; block < input.k; block++) {
      double x = input.scale * random.nextDouble(1, 2) * (random.nextBoolean() ? 1 : -1);
      blocks[2 * block] = x * growth;
      blocks[2 * block + 1] = -x / growth;
    }
    evidence.equal(
        "1/the block-sum estimate = 1/a",
        1 / TailIndex.blockSum(blocks, 2),
        1 / input.index,
        Rounding.DOUBLE.ofTerms(1, Math.log(input.scale)));
  }
}
