package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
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
import dev.tailbound.qual.PolySide;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;

/**
 * Algorithms 1 and 2 follow their update lines in every entry of a long vector, in both precisions
 * and on both kernels, and any number of threads gives the same bits.
 *
 * <p>The kernels add in blocks of 4,096 entries and work in chunks of 65,536, which threads share
 * from the fourth on. The lengths lie on both sides of those limits.
 */
public final class LongStep {
  private static final int BLOCK = 4096;
  private static final int CHUNK = 65_536;

  private static final Mistake ONE_FLOAT_SUM =
      new Mistake(
          "clip",
          "the squares are added in one float, without blocks",
          right -> right.withClip(g -> clippedByFloatSum(right, g)));

  private static final Mistake FIRST_BLOCK_ONLY =
      new Mistake(
          "clip",
          "the clip measures the first block alone",
          right ->
              right.withClip(
                  g -> Vectors.over(g, excess(right, right.norm().dual(firstOf(g, BLOCK))))));

  private static final Mistake LAST_CHUNK_RESTS =
      new Mistake(
          "step",
          "a last chunk that is not whole does not move",
          right ->
              right.withDirection(
                  (m, t) -> firstOf(right.direction(m, t), Math.max(1, m.length / CHUNK) * CHUNK)));

  private static final Mistake LAST_ENTRY_UNMIXED =
      new Mistake(
          "momentum",
          "the momentum misses the gradient's last entry",
          right -> right.withMix((m, g, t) -> right.mix(m, firstOf(g, g.length - 1), t)));

  private LongStep() {}

  public static PropertyClaim<FedCase> claim() {
    return Claim.<FedCase>forAll(
            ClaimInfo.holds(
                    "long-step", "long vectors take the same step, on both kernels and on threads")
                .by(CheckedBy.SHIPPED_CODE),
            FedCase.arbitrary(
                GradientStream.arbitrary(
                    Reals.integers(BLOCK - 99, 3 * BLOCK),
                    2,
                    GradientStream.Pattern.DENSE,
                    GradientStream.Pattern.LOPSIDED),
                Arbitraries.<Double>oneOf(
                    Arbitraries.<Double>of(2.0, 1.5), Reals.primalExponents()),
                Arbitraries.<FedCase.Sizes>just(FedCase.Sizes.ORDINARY)),
            LongStep::examine)
        .including(
            List.of(
                fixed(CHUNK + 1, GradientStream.Pattern.LOPSIDED, 2, Method.NSGD, true),
                fixed(CHUNK + 77, GradientStream.Pattern.DENSE, 1.7, Method.NSGD, false),
                fixed(2 * CHUNK, GradientStream.Pattern.DENSE, 2, Method.NSGD, false),
                fixed(3 * CHUNK + 1, GradientStream.Pattern.DENSE, 2, Method.NIGT, false),
                fixed(3 * CHUNK + BLOCK + 77, GradientStream.Pattern.DENSE, 2, Method.NIGT, true)))
        .cases(24)
        .<Mistake>mutants(
            List.of(ONE_FLOAT_SUM, FIRST_BLOCK_ONLY, LAST_CHUNK_RESTS, LAST_ENTRY_UNMIXED),
            FedCase::with);
  }

  /** Both gradients are clipped, and the steps are long enough to show in floats. */
  private static FedCase fixed(
      int dimension, GradientStream.Pattern pattern, double a, Method method, boolean single) {
    return new FedCase(
        new GradientStream(dimension, 2, pattern, 1),
        a,
        method,
        single,
        GeneratedSettings.constant(64, 0.25, 0.5),
        FedCase.Sizes.ORDINARY);
  }

  private static void examine(FedCase input, Evidence evidence) {
    for (Space<?> space : Magnitudes.onBothKernels(input.single(), evidence.kernel())) {
      List<Step> alone = input.examine(Norm.lp(space, input.primalExponent()), evidence);
      examinePairing(space, alone.get(0), evidence);
      if (input.stream().dimension() > 3 * CHUNK) {
        compare(
            input,
            Magnitudes.space(input.single(), space.kernel().withThreads(3)),
            alone,
            evidence);
      }
    }
  }

  /** No step takes a pairing, but the convex methods and the checks do. */
  private static <V> void examinePairing(Space<V> space, Step step, Evidence evidence) {
    double @Dual [] g = step.gradient();
    double @Primal [] w = Vectors.times(1, g);
    double due = Vectors.pair(g, w);
    evidence.equal(
        "⟨g, g⟩ = Σ g_i²",
        space.pair(space.of(g), space.of(w)),
        due,
        Rounding.of(space).ofNorm(g.length) * due);
  }

  private static <V> void compare(
      FedCase input, Space<V> threaded, List<Step> alone, Evidence evidence) {
    MomentumRun<V> run = input.<V>begin(Norm.<V>lp(threaded, input.primalExponent()));
    for (Step due : alone) {
      run.step(threaded.of(due.gradient()));
      Step.State found = Step.State.<V>of(threaded, run);
      String rule = "three threads give the bits of one";
      Entries.equal(evidence.at(due.t()), rule, found.momentum(), due.after().momentum(), 0);
      Entries.equal(evidence, rule, found.iterate(), due.after().iterate(), 0);
      Entries.equal(evidence, rule, found.query(), due.after().query(), 0);
    }
  }

  private static double @Dual [] clippedByFloatSum(Reference right, double @Dual [] g) {
    float sum = 0;
    for (double entry : g) {
      sum += (float) (entry * entry);
    }
    return Vectors.over(g, excess(right, right.norm().dual(g) * Math.sqrt(sum) / Vectors.norm(g)));
  }

  private static double excess(Reference right, double norm) {
    return norm > right.settings().tau() ? norm / right.settings().tau() : 1;
  }

  /** Returns the vector with zeros after so many entries. */
  private static double @PolySide [] firstOf(double @PolySide [] x, int count) {
    double @PolySide [] head = x.clone();
    Arrays.fill(head, Math.min(count, x.length), x.length, 0);
    return head;
  }
}
