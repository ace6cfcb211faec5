package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.LearnerLaws;
import dev.tailbound.proofs.internal.claim.Evidence;
import dev.tailbound.proofs.internal.law.Law;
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
import net.jqwik.api.Arbitrary;

/** The laws behind {@link LearnerLaws}, for one learner and starting point. */
public final class LearnerChecks<V> {
  private static final int CASES = 300;
  private static final int CHECKPOINT_CASES = 30;

  /** The most numbers of a game that a message lists. */
  private static final int LISTED = 64;

  private final Learner<V> learner;
  private final Ground<V> ground;

  public LearnerChecks(Learner<V> learner, @Primal V start) {
    Domain<V> domain = learner.domain();
    Require.atLeast("the length of the starting point", domain.space().dimension(start), 1);
    if (!domain.contains(start)) {
      throw new IllegalArgumentException("the starting point lies outside " + domain);
    }
    this.learner = learner;
    this.ground = new Ground<V>(domain, domain.space().toDoubles(start));
  }

  public void checkRegret(LearnerLaws.Bound bound) {
    new Law<Game>() {
      @Override
      protected Arbitrary<Game> inputs() {
        return Game.arbitrary(List.of(Game.Hints.values()));
      }

      @Override
      protected Optional<String> failure(Game game) {
        Evidence evidence = new Evidence();
        Watched<V> watched = new Watched<V>(learner, ground.domain, Fault.NONE);
        game.examine(watched, ground, bound, Scrutiny.honest(evidence));
        Evidence.Violation violation = evidence.violation();
        if (violation == null) {
          return Optional.empty();
        }
        String hints =
            game.hints() == Game.Hints.NONE ? "" : "\n  hints after each: " + listed(watched.hints);
        return Optional.of(violation + "\n  losses: " + listed(watched.losses) + hints);
      }
    }.check("the learner", CASES);
  }

  private String listed(List<double @Dual []> vectors) {
    List<String> shown = new ArrayList<>();
    for (double[] vector : vectors) {
      if ((shown.size() + 1L) * ground.dimension > LISTED) {
        shown.add("… (" + vectors.size() + " in all)");
        break;
      }
      shown.add(Arrays.toString(vector));
    }
    return String.join(", ", shown);
  }

  public void checkConversions(LearnerLaws.Bound bound) {
    new Law<Usage>() {
      @Override
      protected Arbitrary<Usage> inputs() {
        return Usage.arbitrary();
      }

      @Override
      protected Optional<String> failure(Usage usage) {
        Evidence evidence = new Evidence();
        examine(usage, bound, Scrutiny.honest(evidence));
        Evidence.Violation violation = evidence.violation();
        return violation == null ? Optional.<String>empty() : Optional.of(violation.toString());
      }
    }.check("the converted learner", CASES);
  }

  private void examine(Usage usage, LearnerLaws.Bound bound, Scrutiny scrutiny) {
    Episode episode = usage.episode();
    Bowl bowl = episode.bowl(ground, false);
    Trial<V> trial =
        new Trial<V>(ground, learner, usage, episode.weighting().weights(), bowl, Fault.NONE);
    List<Round> path = new ArrayList<>();
    for (Round round : trial.run(episode.rounds(), episode.disturbance(bowl))) {
      scrutiny.at(round.t());
      ground.requireInside("the distance of w_t from the domain", round.w(), scrutiny);
      path.add(round.asSent());
    }
    for (Ledger ledger : trial.ledgers(path, episode.seed())) {
      while (ledger.next(scrutiny)) {
        double steps = usage.kind() == Usage.Kind.ACCELERATED ? ledger.gradientSteps : 0;
        ledger.bound("A_T·gap ≤ the regret bound + M_T", bound.at(ledger.sent()) + steps, scrutiny);
        if (usage.queriesAverage()) {
          ledger.identity(scrutiny);
        }
      }
    }
  }

  public void checkCheckpoints() {
    new Law<Usage>() {
      @Override
      protected Arbitrary<Usage> inputs() {
        return Usage.arbitrary();
      }

      @Override
      protected Optional<String> failure(Usage usage) {
        try {
          Path file = Files.createTempFile("tailbound", ".ckpt");
          try {
            return resumed(usage, file);
          } finally {
            Files.delete(file);
          }
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }.check("the resumed learner", CHECKPOINT_CASES);
  }

  private Optional<String> resumed(Usage usage, Path file) throws IOException {
    Space<V> space = ground.space;
    Conversion<V> conversion = usage.<V>of(learner, Weights.uniform());
    Dice dice = new Dice(usage.episode().seed(), 7);
    double size = Math.min(1, learner.lossBound());
    int pause = usage.episode().rounds();
    ConversionRun<V> run = conversion.start(space.of(ground.start));
    for (int t = 0; t < pause; t++) {
      run.step(space.of(Euclid.times(size * dice.fraction(), dice.direction(ground.dimension))));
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
                + Euclid.distance(expected, actual)
                + "; visit must cover all state, and assign each value back");
      }
      @Dual V g = space.of(Euclid.times(size * dice.fraction(), dice.direction(ground.dimension)));
      run.step(g);
      resumed.step(g);
    }
    return Optional.empty();
  }
}
