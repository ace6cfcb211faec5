package dev.tailbound.catalogue.internal.online;

import dev.tailbound.catalogue.internal.arithmetic.Entries;
import dev.tailbound.catalogue.internal.arithmetic.GradientStream;
import dev.tailbound.catalogue.internal.arithmetic.Magnitudes;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.CheckedBy;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * The three kinds of gradient descent play w_{t+1} = Π(w_t − η_t·(ℓ_t − h_t + h_{t+1})), and a
 * conversion queries their weighted average. A regret bound leaves room for many another rule.
 *
 * <p>Lengths, gradients and weights are each moved by a power of two to anywhere in their range, so
 * that a loss α_t·g_t and its square often lie outside it.
 */
public final class LearnerStep {
  /** Keeps every generated radius and diameter a normal number. */
  private static final int HEADROOM = 12;

  /** Where in their {@link Magnitudes} each kind of number lies. */
  record Places(double length, double gradient, double weight) {}

  /** The tuning is η over the radius. */
  record Input(
      DomainChoice domain,
      ConversionCase.LearnerKind kind,
      double tuning,
      boolean hinted,
      GradientStream stream,
      Places places) {}

  private LearnerStep() {}

  public static PropertyClaim<Input> claim() {
    Arbitrary<Double> place = Magnitudes.within(1);
    Arbitrary<Input> inputs =
        Combinators.combine(
                DomainChoice.arbitrary(false),
                Arbitraries.<ConversionCase.LearnerKind>of(
                    List.of(
                        ConversionCase.LearnerKind.ADAGRAD,
                        ConversionCase.LearnerKind.FIXED_STEP,
                        ConversionCase.LearnerKind.DECAYING_STEP)),
                Reals.magnitudes(-6, 12),
                Arbitraries.<Boolean>of(false, true),
                GradientStream.arbitrary(
                    Arbitraries.<Integer>just(1),
                    12,
                    GradientStream.Pattern.DENSE,
                    GradientStream.Pattern.FEW,
                    GradientStream.Pattern.JUMPING,
                    GradientStream.Pattern.CANCELLING),
                Combinators.combine(place, place, place).<Places>as(Places::new))
            .<Input>as(Input::new);
    return Claim.<Input>forAll(
            ClaimInfo.holds("learner-step", "gradient descent takes its step at every magnitude")
                .by(CheckedBy.SHIPPED_CODE),
            inputs,
            with(OnlineMistake.NONE, 1))
        .including(
            List.of(
                // The mutants store their losses, which must therefore be in range.
                new Input(
                    DomainChoice.interval(0),
                    ConversionCase.LearnerKind.FIXED_STEP,
                    0.125,
                    true,
                    new GradientStream(1, 12, GradientStream.Pattern.DENSE, 0),
                    new Places(0, 0, 0))))
        .mutant("the step is 1% too long", with(OnlineMistake.NONE, 1.01))
        .<OnlineMistake>mutants(
            List.of(OnlineMistake.NO_HINT, OnlineMistake.PREVIOUS_LOSS_AS_HINT),
            mistake -> with(mistake, 1));
  }

  private static Claim.Check<Input> with(OnlineMistake mistake, double stretch) {
    return (input, evidence) ->
        examine(
            input,
            Magnitudes.space(input.domain.single(), evidence.kernel()),
            mistake,
            stretch,
            evidence);
  }

  private static <V> void examine(
      Input input, Space<V> space, OnlineMistake mistake, double stretch, Evidence evidence) {
    DomainChoice choice = input.domain;
    boolean bounded = choice.region() != DomainChoice.Region.WHOLE;
    boolean adaptive = input.kind == ConversionCase.LearnerKind.ADAGRAD;
    // Without a domain, the points may grow to 2^24 radii.
    int reach = Magnitudes.exponent(space, 1) - HEADROOM - (bounded ? 0 : 24);
    int length = (int) (input.places.length * reach);
    int gradient = Magnitudes.exponent(space, input.places.gradient);
    int weight = (int) (input.places.weight * (Double.MAX_EXPONENT - HEADROOM));
    double eta = input.tuning * choice.radius();
    double scaledEta = Math.scalb(stretch * eta, length - gradient - weight);
    if (adaptive ? !bounded : scaledEta < Double.MIN_NORMAL || Double.isInfinite(scaledEta)) {
      return;
    }

    Domain<V> domain = choice.scaled(Math.scalb(1.0, length)).<V>in(space);
    Learner<V> learner =
        mistake.<V>in(
            switch (input.kind) {
              case FIXED_STEP -> Learner.<V>fixedStep(domain, scaledEta);
              case DECAYING_STEP -> Learner.<V>decayingStep(domain, scaledEta);
              default -> Learner.<V>adaGradNorm(domain);
            });
    Weights weights = t -> Math.scalb((double) t, weight);
    @Primal V start = Magnitudes.<V>scaled(space, choice.start(), length);
    Optimizer<V> run =
        (input.hinted
                ? Conversion.<V>optimistic(learner, weights)
                : Conversion.<V>anytime(learner, weights))
            .start(start);

    int n = choice.dimension();
    double rounding = Rounding.of(space).ofNorm(n);
    double @Primal [] average = Magnitudes.<V>unscaled(space, start, length);
    PlainDescent plain =
        new PlainDescent(choice, input.kind, adaptive ? choice.diameter() : eta, average, rounding);
    GradientStream stream = input.stream;
    int t = 0;
    for (double @Dual [] raw :
        new GradientStream(n, stream.steps(), stream.pattern(), stream.seed()).gradients()) {
      @Dual V stored = Magnitudes.<V>scaled(space, raw, gradient);
      double @Dual [] g = Magnitudes.<V>unscaled(space, stored, gradient);
      run.step(stored);
      t++;
      plain.update(Vectors.times(t, g), Vectors.times(input.hinted ? t + 1 : 0, g));
      average = Vectors.points(t / (t + 2.0), average, 2 / (t + 2.0), plain.point());
      Entries.equal(
          evidence.at(t),
          "x_{t+1} = Σ α_i·w_i/A_{t+1}, with w_{t+1} = Π(w_t − η_t·(ℓ_t − h_t + h_{t+1}))",
          Magnitudes.<V>unscaled(space, run.query(), length),
          average,
          plain.error() + rounding * Vectors.norm(average));
    }
  }
}
