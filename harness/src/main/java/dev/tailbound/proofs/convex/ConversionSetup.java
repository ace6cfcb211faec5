package dev.tailbound.proofs.convex;

import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.common.RecordingLearner;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;

/** A conversion of some learner on a test function, ready to run under any noise. */
public record ConversionSetup<V>(
    StartedDomain<V> region,
    Learner<V> learner,
    Method method,
    Weights weights,
    ConvexFunction function) {
  /**
   * Starts a conversion, which may be your own. In each round it must update the learner once,
   * after one gradient or after two.
   */
  public interface Method {
    <V> Optimizer<V> start(Learner<V> learner, Weights weights, @Primal V point);
  }

  /** The noise of a gradient, which may depend on the past through the learner's point. */
  public interface Disturbance {
    double @Dual [] at(long step, double @Primal [] w);
  }

  @SuppressWarnings("ArrayRecordComponent") // Samples are read, and never compared.
  private record Sample(double @Dual [] g, double @Dual [] noise) {}

  public List<Round> run(int rounds, Disturbance disturbance) {
    Space<V> space = region.space();
    RecordingLearner<V> recorder = new RecordingLearner<V>(learner);
    Optimizer<V> run = method.<V>start(recorder, weights, space.of(region.start()));
    long steps = 0;
    List<Round> path = new ArrayList<>();
    double total = 0;
    double @Dual [] hint = Vectors.zeros(region.dimension());
    double @Dual [] hintNoise = hint;
    for (int t = 1; t <= rounds; t++) {
      double alpha = weights.at(t);
      total += alpha;
      double @Primal [] w = recorder.point();
      double @Primal [] query = space.toDoubles(run.query());
      Sample first =
          feed(run, disturbance.at(steps++, w), learner.lossBound() / Math.max(1, alpha));
      double @Primal [] answer = space.toDoubles(run.iterate());
      Sample last = first;
      if (recorder.losses().size() < t) {
        // The conversion wants a second gradient for its hint.
        last = feed(run, disturbance.at(steps++, recorder.point()), Double.POSITIVE_INFINITY);
      }
      path.add(
          new Round(
              t,
              alpha,
              total,
              w,
              query,
              function.gradient(query),
              first.g,
              first.noise,
              recorder.losses().get(t - 1),
              hint,
              hintNoise,
              answer));
      hint = recorder.hints().get(t - 1);
      hintNoise = last.noise;
    }
    return path;
  }

  /** Shortening a gradient to what the learner accepts, and rounding it, count as noise. */
  private Sample feed(Optimizer<V> run, double @Dual [] noise, double limit) {
    double @Dual [] slope = function.gradient(region.space().toDoubles(run.query()));
    double @Dual [] g = Vectors.gradients(1, slope, 1, noise);
    double allowed = limit * (1 - region.rounding());
    g = region.rounded(Vectors.norm(g) > allowed ? Vectors.times(allowed / Vectors.norm(g), g) : g);
    run.step(region.space().of(g));
    return new Sample(g, Vectors.gradients(1, g, -1, slope));
  }

  /** Returns the sums against each comparator worth trying. A pathwise bound allows hindsight. */
  public List<PathSums> sums(List<Round> path, int seed) {
    double @Dual [] sum = Vectors.zeros(region.dimension());
    for (Round round : path) {
      sum = Vectors.gradients(1, sum, round.alpha(), round.slope());
    }
    double @Primal [] far =
        region.bounded() ? region.against(sum) : region.towards(Vectors.unit(sum, sum), -8);
    return List.of(
        new PathSums(this, region.anywhere(new RandomChoices(seed, 3)), path),
        new PathSums(this, best(), path),
        new PathSums(this, far, path));
  }

  /** Returns a good comparator that does not depend on the noise. */
  public double @Primal [] best() {
    double @Primal [] centre =
        region.towards(Vectors.points(1, function.centre, -1, region.start()), 1);
    double @Primal [] corner =
        region.bounded() ? region.against(function.gradient(centre)) : centre;
    return function.value(corner) < function.value(centre) ? corner : centre;
  }
}
