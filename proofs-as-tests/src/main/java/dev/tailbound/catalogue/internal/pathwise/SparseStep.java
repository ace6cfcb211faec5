package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.SparseRun;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;

/**
 * A sparse run of Algorithm 1 or 2 follows the same update lines as a dense one, also in the
 * entries that a gradient leaves out. Its indices may come in any order, and may repeat.
 */
public final class SparseStep {
  private static final Mistake ONLY_TOUCHED_DECAY =
      new Mistake(
          "momentum",
          "the momentum decays only where the gradient has an entry",
          right ->
              right.withMix(
                  (m, g, t) -> {
                    double @Dual [] mixed = right.mix(m, g, t);
                    Arrays.setAll(mixed, i -> g[i] == 0 ? m[i] : mixed[i]);
                    return mixed;
                  }));

  private static final Mistake LATE_DECAY =
      new Mistake(
          "momentum",
          "the decay comes after the gradient is added: m = β·(m + α·g)",
          right ->
              right.withMix(
                  (m, g, t) -> right.mix(m, Vectors.times(right.settings().beta(), g), t)));

  private SparseStep() {}

  public static PropertyClaim<FedCase> claim() {
    return Claim.<FedCase>forAll(
            ClaimInfo.holds("sparse-step", "a sparse step is the dense one, in every entry")
                .by(CheckedBy.SHIPPED_CODE),
            FedCase.arbitrary(
                Arbitraries.<GradientStream>oneOf(
                    GradientStream.arbitrary(
                        Arbitraries.<Integer>of(1, 2, 5), 80, GradientStream.Pattern.values()),
                    GradientStream.arbitrary(
                        Arbitraries.<Integer>of(9, 200),
                        20,
                        GradientStream.Pattern.FEW,
                        GradientStream.Pattern.JUMPING)),
                Arbitraries.<Double>oneOf(Arbitraries.<Double>just(2.0), Reals.primalExponents()),
                FedCase.Sizes.arbitrary()),
            (input, evidence) ->
                examine(input, Magnitudes.space(input.single(), evidence.kernel()), evidence))
        .cases(400)
        .<Mistake>mutants(
            List.of(
                ONLY_TOUCHED_DECAY,
                LATE_DECAY,
                Mistake.COORDINATE_CLIP,
                Mistake.stepSize(0.9999),
                Mistake.LONG_EXTRAPOLATION),
            mistake ->
                (input, evidence) ->
                    input.examine(input.reference(), mistake, rounding(input), evidence));
  }

  /** All of a step's error may fall on one entry, and its largest entry is at least 1/n of it. */
  private static Rounding rounding(FedCase input) {
    return new Rounding(
        Rounding.SPARSE.unit() * input.stream().dimension(), Rounding.SPARSE.minNormal());
  }

  private static <V> void examine(FedCase input, Space<V> space, Evidence evidence) {
    Reference reference = input.reference();
    Norm<V> norm = Norm.<V>lp(space, input.primalExponent());
    @Primal V start = space.of(input.start());
    SparseRun<V> run =
        input.method() == Method.NSGD
            ? NormalizedSgd.<V>of(norm, reference.settings()).startSparse(start)
            : Nigt.<V>of(norm, reference.settings()).startSparse(start);
    EntryRules rules = new EntryRules(reference, rounding(input));
    Step.State before = Step.State.of(run);
    Entries.equal(evidence, "w_1 is the start", before.iterate(), input.start(), 0);
    long t = 0;
    for (double @Dual [] g : input.gradients()) {
      SparseStep.<V>feed(run, space, g);
      Step step = new Step(++t, before, g, Step.State.of(run));
      before = step.after();
      rules.examine(step, evidence);
      rules.examineReadings(
          step, run.gradientNorm(), run.clipFactor(), run.momentumNorm(), evidence);
      evidence.equal("the steps are counted", (double) run.steps(), (double) t, 0);
    }
    Entries.equal(
        evidence,
        "a copy of the iterate is the iterate, rounded",
        space.toDoubles(run.copyIterate()),
        space.toDoubles(space.of(before.iterate())),
        0);
  }

  /** Sends the entries backwards, and a NaN past the count. An odd number go as v, −v and v. */
  private static <V> void feed(SparseRun<V> run, Space<V> space, double @Dual [] g) {
    int[] at = IntStream.range(0, g.length).filter(i -> g[i] != 0).toArray();
    int count = at.length % 2 == 0 ? at.length : 3 * at.length;
    int[] indices = new int[count + 1];
    double[] values = new double[count + 1];
    for (int k = 0; k < count; k++) {
      indices[k] = at[(count - 1 - k) % at.length];
      values[k] = k / at.length == 1 ? -g[indices[k]] : g[indices[k]];
    }
    values[count] = Double.NaN;
    run.step(indices, space.of(values), count);
  }
}
