package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.BlockGroups;
import dev.tailbound.core.Lamb;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Sgd;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Combinators;

/**
 * Every kind of {@link Run} reports the norm of its last gradient and what the clip made of it. It
 * refuses a gradient that is not finite, and then goes on as if it had never seen it.
 */
public final class RunReadings {
  /** Before each step, the run is offered the gradient with this flaw at that index. */
  record Input(GradientStream stream, double tau, boolean single, double flaw, int index) {}

  /** A method, its clip level, and the gradients that it takes in a round. */
  private record Subject<V>(Algorithm<V> method, double tau, int stepsPerRound) {}

  private enum Slip {
    NONE,
    NORM_AFTER_CLIP,
    ROUNDS_ROUNDED_DOWN
  }

  private static final double NO_CLIP = Double.POSITIVE_INFINITY;

  private RunReadings() {}

  public static Claim claim() {
    return Claim.<Input>forAll(
            ClaimInfo.holds(
                    "readings", "a run reports ‖g‖ and its clip, and refuses what is not finite")
                .by(CheckedBy.SHIPPED_CODE),
            Combinators.combine(
                    GradientStream.arbitrary(Reals.integers(3, 6), 4, GradientStream.Pattern.DENSE),
                    Reals.magnitudes(-3, 0),
                    Arbitraries.<Boolean>of(false, true),
                    Arbitraries.<Double>of(Double.NaN, Double.NEGATIVE_INFINITY),
                    Reals.integers(0, 2))
                .<Input>as(Input::new),
            with(Slip.NONE))
        .cases(30)
        .mutant("the norm is read after the clip", with(Slip.NORM_AFTER_CLIP))
        .mutant("a round counts only once its hint is in", with(Slip.ROUNDS_ROUNDED_DOWN));
  }

  private static Claim.Check<Input> with(Slip slip) {
    return (input, evidence) ->
        examineAll(input, Magnitudes.space(input.single, evidence.kernel()), slip, evidence);
  }

  private static <V> void examineAll(Input input, Space<V> space, Slip slip, Evidence evidence) {
    double tau = input.tau;
    Schedule rate = Schedule.constant(0.125);
    Settings settings = Settings.ofAlpha(rate, 0.25, tau);
    Norm<V> norm = Norm.<V>euclidean(space);
    Adam<V> adam = Adam.<V>of(space, rate);
    int[] blocks = {1, input.stream.dimension() - 1};
    Learner<V> learner = Learner.<V>fixedStep(Domain.<V>whole(space), 0.125);
    for (Algorithm<V> method :
        List.<Algorithm<V>>of(
            NormalizedSgd.<V>of(norm, settings),
            Nigt.<V>of(norm, settings),
            Sgd.<V>clipped(space, settings),
            adam.withClip(tau),
            Lamb.<V>of(space, rate, blocks).withClip(tau),
            BlockGroups.<V>of(blocks, new int[] {0, 1}, List.<Algorithm<V>>of(adam, adam))
                .withClip(tau),
            Conversion.<V>clippedAnytime(learner, Weights.uniform(), tau))) {
      RunReadings.<V>examine(input, new Subject<V>(method, tau, 1), slip, evidence);
    }
    Algorithm<V> anytime = Conversion.<V>anytime(learner, Weights.uniform());
    Algorithm<V> lookAhead = Conversion.<V>lookAhead(learner, Weights.uniform());
    RunReadings.<V>examine(input, new Subject<V>(anytime, NO_CLIP, 1), slip, evidence);
    RunReadings.<V>examine(input, new Subject<V>(lookAhead, NO_CLIP, 2), slip, evidence);
  }

  private static <V> void examine(Input input, Subject<V> subject, Slip slip, Evidence evidence) {
    Space<V> space = subject.method.space();
    double share = Rounding.of(space).ofNorm(input.stream.dimension());
    Run<V> run = subject.method.start(space.of(input.stream.point()));
    Run<V> undisturbed = subject.method.start(space.of(input.stream.point()));
    int t = 0;
    for (double[] drawn : input.stream.gradients()) {
      @Dual V flawed = space.of(drawn);
      space.set(flawed, input.index, input.flaw);
      RunReadings.<V>examineRefusal(run, flawed, input.index, ++t, evidence.at(t));
      @Dual V g = space.of(drawn);
      run.step(g);
      undisturbed.step(g);
      Entries.equal(
          evidence,
          "a refused gradient leaves no trace",
          space.toDoubles(run.iterate()),
          space.toDoubles(undisturbed.iterate()),
          0);
      double size = Vectors.norm(space.toDoubles(g));
      double read = slip == Slip.NORM_AFTER_CLIP ? Math.min(size, subject.tau) : size;
      Entries.equal(evidence, "the gradient's norm = ‖g_t‖₂", run.gradientNorm(), read, share);
      double factor = Math.min(1, subject.tau / size);
      Entries.equal(
          evidence, "the clip factor = min(1, τ/‖g_t‖₂)", run.clipFactor(), factor, share);
      if (run instanceof ConversionRun<V> conversion) {
        double rounds = (double) t / subject.stepsPerRound;
        evidence.equal(
            "the rounds = those begun",
            (double) conversion.rounds(),
            slip == Slip.ROUNDS_ROUNDED_DOWN ? Math.floor(rounds) : Math.ceil(rounds),
            0);
      }
    }
  }

  private static <V> void examineRefusal(
      Run<V> run, @Dual V flawed, int index, int t, Evidence evidence) {
    String rule = "a refusal names the step and the entry that is not finite";
    try {
      run.step(flawed);
      evidence.equal(rule, Double.NaN, index, 0);
    } catch (NonFiniteGradientException refusal) {
      evidence.equal(rule, refusal.index(), index, 0);
      evidence.equal(rule, (double) refusal.step(), t, 0);
    }
  }
}
