package dev.tailbound.proofs.internal.online;

import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;

/** A shipped conversion of some learner on a test function, ready to run under any noise. */
record Trial<V>(
    Ground<V> ground, Learner<V> learner, Method method, Weights weights, Bowl bowl, Fault fault) {
  /** Makes a conversion. */
  interface Method {
    <V> Conversion<V> of(Learner<V> learner, Weights weights);
  }

  /** The noise of a gradient, which may depend on the past through the learner's point. */
  interface Disturbance {
    double @Dual [] at(long step, double @Primal [] w);
  }

  @SuppressWarnings("ArrayRecordComponent") // Samples are read, and never compared.
  private record Sample(double @Dual [] g, double @Dual [] noise) {}

  List<Round> run(int rounds, Disturbance disturbance) {
    Space<V> space = ground.space;
    Watched<V> watched = new Watched<V>(learner, ground.domain, fault);
    Weights used = fault == Fault.UNWEIGHTED ? Weights.uniform() : weights;
    ConversionRun<V> run = method.<V>of(watched, used).start(space.of(ground.start));
    List<Round> path = new ArrayList<>();
    double total = 0;
    double @Dual [] hint = Euclid.zeros(ground.dimension);
    double @Dual [] hintNoise = hint;
    for (int t = 1; t <= rounds; t++) {
      double alpha = weights.at(t);
      total += alpha;
      double @Primal [] w = space.toDoubles(run.learnerPoint());
      double @Primal [] query = space.toDoubles(run.query());
      double @Primal [] asked =
          switch (fault) {
            case GRADIENT_AT_LEARNER -> w;
            case GRADIENT_AT_ANSWER -> space.toDoubles(run.iterate());
            default -> query;
          };
      Sample first = feed(run, asked, disturbance, learner.lossBound() / used.at(t));
      double @Primal [] answer = fault == Fault.LAST_POINT ? w : space.toDoubles(run.iterate());
      Sample last = first;
      if (watched.losses.size() < t) {
        // The conversion wants a second gradient for its hint.
        double @Primal [] ahead =
            fault == Fault.HINT_AT_ANSWER ? answer : space.toDoubles(run.query());
        last = feed(run, ahead, disturbance, Double.POSITIVE_INFINITY);
      }
      path.add(
          new Round(
              t,
              alpha,
              total,
              w,
              query,
              bowl.gradient(query),
              first.g,
              first.noise,
              watched.losses.get(t - 1),
              hint,
              hintNoise,
              answer));
      hint = watched.hints.get(t - 1);
      hintNoise = last.noise;
    }
    return path;
  }

  /** Shortening a gradient to what the learner accepts, and rounding it, count as noise. */
  private Sample feed(
      ConversionRun<V> run, double @Primal [] point, Disturbance disturbance, double limit) {
    double @Dual [] slope = bowl.gradient(point);
    double @Dual [] noise = disturbance.at(run.steps(), ground.space.toDoubles(run.learnerPoint()));
    double @Dual [] g = Plain.gradients(1, slope, 1, noise);
    double allowed = limit * (1 - ground.rounding);
    g = ground.rounded(Euclid.norm(g) > allowed ? Euclid.times(allowed / Euclid.norm(g), g) : g);
    run.step(ground.space.of(g));
    return new Sample(g, Plain.gradients(1, g, -1, slope));
  }

  /** Returns one ledger for each comparator worth trying. A pathwise bound allows hindsight. */
  List<Ledger> ledgers(List<Round> path, int seed) {
    double @Dual [] sum = Euclid.zeros(ground.dimension);
    for (Round round : path) {
      sum = Plain.gradients(1, sum, round.alpha(), round.slope());
    }
    double @Primal [] far =
        ground.bounded() ? ground.against(sum) : ground.towards(Euclid.unit(sum, sum), -8);
    return List.of(
        new Ledger(this, ground.anywhere(new Dice(seed, 3)), path),
        new Ledger(this, best(), path),
        new Ledger(this, far, path));
  }

  /** Returns a good comparator that does not depend on the noise. */
  double @Primal [] best() {
    double @Primal [] centre = ground.towards(Plain.points(1, bowl.centre, -1, ground.start), 1);
    double @Primal [] corner = ground.bounded() ? ground.against(bowl.gradient(centre)) : centre;
    return bowl.value(corner) < bowl.value(centre) ? corner : centre;
  }
}
