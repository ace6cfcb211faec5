package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.convex.ConversionSetup;
import dev.tailbound.proofs.convex.ConvexFunction;
import dev.tailbound.proofs.convex.ConvexScenario;
import dev.tailbound.proofs.convex.PathSums;
import dev.tailbound.proofs.convex.RegretGame;
import dev.tailbound.proofs.convex.Round;
import dev.tailbound.proofs.convex.StartedDomain;
import dev.tailbound.proofs.internal.common.RecordingLearner;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import net.jqwik.api.Arbitrary;

/** The laws behind {@link LearnerLaws}, for one learner and starting point. */
public final class LearnerChecks<V> {
  private static final int CASES = 300;
  private static final int CHECKPOINT_CASES = 30;

  /** The most numbers of a game that a message lists. */
  private static final int LISTED = 64;

  private final Learner<V> learner;
  private final StartedDomain<V> region;

  public LearnerChecks(Learner<V> learner, @Primal V start) {
    Domain<V> domain = learner.domain();
    Require.atLeast("the length of the starting point", domain.space().dimension(start), 1);
    if (!domain.contains(start)) {
      throw new IllegalArgumentException("the starting point lies outside " + domain);
    }
    this.learner = learner;
    this.region = new StartedDomain<V>(domain, domain.space().toDoubles(start));
  }

  public void checkRegret(LearnerLaws.Bound bound) {
    new Law<RegretGame>() {
      @Override
      protected Arbitrary<RegretGame> inputs() {
        return RegretGame.arbitrary(List.of(RegretGame.Hints.values()));
      }

      @Override
      protected Optional<String> failure(RegretGame game) {
        Evidence evidence = new Evidence();
        RecordingLearner<V> recorder = new RecordingLearner<V>(learner);
        game.examine(recorder, region, bound, evidence);
        Evidence.Violation violation = evidence.violation();
        if (violation == null) {
          return Optional.empty();
        }
        String hints =
            game.hints() == RegretGame.Hints.NONE
                ? ""
                : "\n  hints after each: " + listed(recorder.hints());
        return Optional.of(violation + "\n  losses: " + listed(recorder.losses()) + hints);
      }
    }.check("the learner", CASES);
  }

  private String listed(List<double @Dual []> vectors) {
    List<String> shown = new ArrayList<>();
    for (double[] vector : vectors) {
      if ((shown.size() + 1L) * region.dimension() > LISTED) {
        shown.add("… (" + vectors.size() + " in all)");
        break;
      }
      shown.add(Arrays.toString(vector));
    }
    return String.join(", ", shown);
  }

  public void checkConversions(LearnerLaws.Bound bound) {
    new Law<ConversionUse>() {
      @Override
      protected Arbitrary<ConversionUse> inputs() {
        return ConversionUse.arbitrary();
      }

      @Override
      protected Optional<String> failure(ConversionUse use) {
        Evidence evidence = new Evidence();
        examine(use, bound, evidence);
        Evidence.Violation violation = evidence.violation();
        return violation == null ? Optional.<String>empty() : Optional.of(violation.toString());
      }
    }.check("the converted learner", CASES);
  }

  private void examine(ConversionUse use, LearnerLaws.Bound bound, Evidence evidence) {
    ConvexScenario scenario = use.scenario();
    ConvexFunction function = scenario.function(region, false);
    ConversionSetup<V> setup =
        new ConversionSetup<V>(region, learner, use, scenario.weighting().weights(), function);
    List<Round> path = new ArrayList<>();
    for (Round round : setup.run(scenario.rounds(), scenario.disturbance(function))) {
      evidence.at(round.t());
      region.requireInside("the distance of w_t from the domain is 0", round.w(), evidence);
      path.add(round.asSent());
    }
    for (PathSums sum : setup.sums(path, scenario.seed())) {
      while (sum.next(evidence)) {
        double steps = use.method() == NamedMethod.ACCELERATED ? sum.gradientSteps() : 0;
        sum.bound("A_T·gap ≤ the regret bound + M_T", bound.at(sum.sent()) + steps, evidence);
        if (use.method() != NamedMethod.AVERAGED) {
          sum.identity(evidence);
        }
      }
    }
  }

  public void checkCheckpoints() {
    new Law<ConversionUse>() {
      @Override
      protected Arbitrary<ConversionUse> inputs() {
        return ConversionUse.arbitrary();
      }

      @Override
      protected Optional<String> failure(ConversionUse use) {
        try {
          Path file = Files.createTempFile("tailbound", ".ckpt");
          try {
            return resumed(use, file);
          } finally {
            Files.delete(file);
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }.check("the resumed learner", CHECKPOINT_CASES);
  }

  private Optional<String> resumed(ConversionUse use, Path file) throws IOException {
    Space<V> space = region.space();
    Conversion<V> conversion = use.<V>of(learner, Weights.uniform());
    RandomGenerator random = Seeds.generator(use.scenario().seed());
    double size = Math.min(1, learner.lossBound()) / Math.sqrt(region.dimension());
    int pause = use.scenario().rounds();
    ConversionRun<V> run = conversion.start(space.of(region.start()));
    for (int t = 0; t < pause; t++) {
      run.step(space.of(random.doubles(region.dimension(), -size, size).toArray()));
    }
    run.save(file);
    ConversionRun<V> resumed = conversion.resume(file);
    for (int later = 0; later < 8; later++) {
      double[] expected = space.toDoubles(run.learnerPoint());
      double[] actual = space.toDoubles(resumed.learnerPoint());
      if (!Arrays.equals(expected, actual)) {
        return Optional.of(
            later
                + " steps after a checkpoint at step "
                + pause
                + ", its point is off by "
                + Vectors.distance(expected, actual)
                + "; visit must cover all state, and assign each value back");
      }
      @Dual V g = space.of(random.doubles(region.dimension(), -size, size).toArray());
      run.step(g);
      resumed.step(g);
    }
    return Optional.empty();
  }
}
