package dev.tailbound.catalogue.internal.online;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Loss;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.PropertyClaim;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexFunction;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * One input of a claim about a conversion.
 *
 * @param depth the number of gradients over which all noise is enumerated, or 0 for none
 * @param mistake what a mutant gets wrong
 */
record ConversionCase(
    DomainChoice domain,
    ConvexScenario scenario,
    LearnerKind learner,
    int depth,
    OnlineMistake mistake) {

  ConversionCase(DomainChoice domain, ConvexScenario scenario, LearnerKind learner, int depth) {
    this(domain, scenario, learner, depth, OnlineMistake.NONE);
  }

  /** A learner that suits the domain, for slopes of about 1. */
  enum LearnerKind {
    ADAGRAD,
    FIXED_STEP,
    DECAYING_STEP,
    COIN_BETTING,
    /** Jumps about the domain, whatever it is told. */
    WILD;

    <V> Learner<V> on(StartedDomain<V> region) {
      return switch (this) {
        case ADAGRAD -> Learner.<V>adaGradNorm(region.domain());
        case FIXED_STEP -> Learner.<V>fixedStep(region.domain(), region.size() / 16);
        case DECAYING_STEP -> Learner.<V>decayingStep(region.domain(), region.size() / 2);
        case COIN_BETTING -> Learner.<V>coinBetting(region.domain(), 4, region.size());
        case WILD -> new Wild<V>(region);
      };
    }
  }

  static Arbitrary<ConversionCase> arbitrary(
      List<ConvexScenario.Weighting> weightings, List<LearnerKind> contestants) {
    return Combinators.combine(
            DomainChoice.arbitrary(true),
            ConvexScenario.arbitrary(weightings),
            Arbitraries.<LearnerKind>of(contestants),
            Reals.integers(-30, 7).<Integer>map(depth -> Math.max(0, depth)))
        .<ConversionCase>as(ConversionCase::new);
  }

  static Arbitrary<ConversionCase> any() {
    return arbitrary(List.of(ConvexScenario.Weighting.values()), List.of(LearnerKind.values()));
  }

  /** Returns the inputs of the fast rates: AdaGrad-norm with α_t = t. */
  static Arbitrary<ConversionCase> withLinearWeights() {
    return arbitrary(List.of(ConvexScenario.Weighting.LINEAR), List.of(LearnerKind.ADAGRAD));
  }

  /** Returns the claim that the check passes at every prefix, with a mutant for each mistake. */
  static PropertyClaim<ConversionCase> claim(
      ClaimInfo info,
      Arbitrary<ConversionCase> inputs,
      Claim.Check<ConversionCase> check,
      OnlineMistake... mistakes) {
    return Claim.<ConversionCase>forAll(info, inputs, check)
        .cases(300)
        .<OnlineMistake>mutants(
            List.of(mistakes),
            mistake ->
                (in, evidence) ->
                    check.examine(
                        new ConversionCase(in.domain, in.scenario, in.learner, in.depth, mistake),
                        evidence));
  }

  /** Returns AdaGrad-norm on F(x) = x, from the worst end of [−1, 1]. */
  static ConversionCase downhill(int rounds, ConvexScenario.Weighting weighting) {
    return new ConversionCase(
        DomainChoice.interval(1), ConvexScenario.linear(rounds, weighting), LearnerKind.ADAGRAD, 0);
  }

  /** Returns the same function under noise of the given size, enumerated. */
  static ConversionCase enumerated(int depth, double sigma, ConvexScenario.Weighting weighting) {
    ConvexScenario scenario =
        new ConvexScenario(
            1, ConvexFunction.Profile.LINEAR, 1, ConvexScenario.Jitter.RANDOM, sigma, weighting, 0);
    return new ConversionCase(DomainChoice.interval(1), scenario, LearnerKind.ADAGRAD, depth);
  }

  ConversionSetup<?> setup(Kernel kernel, OnlineMistake.Factory conversion) {
    return setup(domain.region(kernel), conversion);
  }

  private <V> ConversionSetup<V> setup(StartedDomain<V> region, OnlineMistake.Factory conversion) {
    ConversionSetup.Method method =
        new ConversionSetup.Method() {
          @Override
          public <W> Optimizer<W> start(Learner<W> given, Weights weights, @Primal W point) {
            return mistake.<W>start(conversion, given, weights, point);
          }
        };
    return new ConversionSetup<V>(
        region,
        mistake.<V>in(learner.<V>on(region)),
        method,
        scenario.weighting().weights(),
        scenario.function(region, domain.flat()));
  }

  List<Round> path(ConversionSetup<?> setup) {
    return setup.run(scenario.rounds(), scenario.disturbance(setup.function())).stream()
        .<Round>map(mistake::read)
        .toList();
  }

  List<PathSums> sums(ConversionSetup<?> setup) {
    return setup.sums(path(setup), scenario.seed());
  }

  /** Returns whether to enumerate. Shortening gradients for coin betting would bias them. */
  boolean enumerates() {
    return depth > 0 && learner != LearnerKind.COIN_BETTING;
  }

  NoiseTree tree(ConversionSetup<?> setup, int rounds) {
    return new NoiseTree(
        setup, depth, rounds, scenario.sigma(), scenario.seed() % 2 == 0 ? 0.5 : 0.125, 0);
  }

  private record Wild<V>(StartedDomain<V> region) implements Learner<V> {
    @Override
    public Domain<V> domain() {
      return region.domain();
    }

    @Override
    public Player<V> start(@Primal V point) {
      RandomGenerator random = new SplittableRandom(5);
      @Primal V w = region.space().copy(point);
      return new Player<V>() {
        @Override
        public @Primal V point() {
          return w;
        }

        @Override
        public void update(Loss<V> loss) {
          region
              .space()
              .setPrimal(
                  w,
                  1,
                  region
                      .space()
                      .of(
                          region.towards(
                              random.doubles(region.dimension(), -1, 1).toArray(), region.size())));
        }
      };
    }
  }
}
