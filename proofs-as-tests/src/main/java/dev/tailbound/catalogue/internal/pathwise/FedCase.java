package dev.tailbound.catalogue.internal.pathwise;

import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.Step;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Fresh;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A run of Algorithm 1 or 2 on a stream of gradients.
 *
 * @param single whether the shipped optimiser runs in floats
 */
record FedCase(
    GradientStream stream,
    double primalExponent,
    Method method,
    boolean single,
    GeneratedSettings tuning,
    Sizes sizes) {

  /** The {@link Magnitudes} of the gradients, of τ, and of the point and η. */
  record Sizes(double gradients, double tau, double points) {
    static final Sizes ORDINARY = new Sizes(0, 0, 0);

    /** Points leave room for the query, which may lie 2^27 steps ahead. */
    static Arbitrary<Sizes> arbitrary() {
      return Combinators.combine(
              Magnitudes.within(1),
              Magnitudes.within(1),
              Arbitraries.<Boolean>of(true, true, false),
              Magnitudes.within(0.75))
          .<Sizes>as((g, tau, alike, w) -> new Sizes(g, alike ? g : tau, w));
    }
  }

  static Arbitrary<FedCase> arbitrary(
      Arbitrary<GradientStream> streams, Arbitrary<Double> exponents, Arbitrary<Sizes> sizes) {
    return Combinators.combine(
            streams,
            exponents,
            Arbitraries.<Method>of(Method.values()),
            Arbitraries.<Boolean>of(false, true),
            GeneratedSettings.arbitrary(),
            sizes)
        .<FedCase>as(FedCase::new);
  }

  /** Returns the precision, to round with. */
  Space<?> precision() {
    return Magnitudes.space(single, Kernel.scalar());
  }

  Reference reference() {
    Settings given = tuning.settings();
    int length = exponent(sizes.points);
    Settings scaled =
        Settings.ofAlpha(
            t -> Math.scalb(given.schedule().rate(t), length),
            given.alpha(),
            Math.scalb(given.tau(), exponent(sizes.tau)));
    return Reference.of(method, new PlainNorm(primalExponent), scaled);
  }

  double @Primal [] start() {
    return rounded(precision(), stream.point(), sizes.points);
  }

  List<double @Dual []> gradients() {
    List<double @Dual []> all = new ArrayList<>();
    for (double[] g : stream.gradients()) {
      all.add(rounded(precision(), g, sizes.gradients));
    }
    return all;
  }

  /** Holds a run of the reference with a mistake to the rules, as if it had this rounding. */
  void examine(Reference right, Mistake mistake, Rounding rounding, Evidence evidence) {
    Step.WithMomentum run = mistake.in(right).start(start());
    long t = 0;
    for (double @Dual [] g : gradients()) {
      new EntryRules(right, rounding).examine(RecordedPath.take(run, ++t, g), evidence);
    }
  }

  /** Returns the check of the reference with a mistake, in this case's precision. */
  static Claim.Check<FedCase> with(Mistake mistake) {
    return (input, evidence) ->
        input.examine(input.reference(), mistake, Rounding.of(input.precision()), evidence);
  }

  /** Holds a shipped run, which has not begun, to the rules. */
  <V> List<Step> examine(Reference right, Space<V> space, MomentumRun<V> run, Evidence evidence) {
    EntryRules rules = new EntryRules(right, Rounding.of(space));
    List<Step> path = new ArrayList<>();
    for (double @Dual [] g : gradients()) {
      Step step = Step.take(space, run, space.of(g));
      path.add(step);
      evidence.equal("the steps are counted", (double) step.t(), path.size(), 0);
      rules.examine(step, evidence);
      rules.examineReadings(
          step, run.gradientNorm(), run.clipFactor(), run.momentumNorm(), evidence);
    }
    return path;
  }

  <V> List<Step> examine(Norm<V> norm, Evidence evidence) {
    return examine(reference(), norm.space(), begin(norm), evidence);
  }

  <V> MomentumRun<V> begin(Norm<V> norm) {
    return method.<V>start(norm, reference().settings(), norm.space().of(start()));
  }

  private int exponent(double place) {
    return Magnitudes.exponent(precision(), place);
  }

  private <V> double @Fresh [] rounded(Space<V> space, double[] x, double place) {
    return space.toDoubles(Magnitudes.<V>scaled(space, x, exponent(place)));
  }
}
