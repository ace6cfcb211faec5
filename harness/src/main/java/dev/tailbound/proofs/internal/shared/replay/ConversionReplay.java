package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The replay of a conversion. Its learner is hidden, so the run is followed from its start, and the
 * allowance grows with the steps. Projected steps and averages never magnify an error; for a
 * learner that may, as coin betting does, a twin with jittered gradients measures by how much.
 */
final class ConversionReplay extends Replay {
  /** A step adds, projects and averages, and each rounds a weight, a product and a sum. */
  private static final int ROUNDOFFS = 9;

  private static final int TWIN_MARGIN = 8;

  private final ConversionParts parts;
  private final List<ConversionRun<double[]>> runs = new ArrayList<>();
  private final Jitter jitter;
  private double drift;
  private double twinDistance;

  ConversionReplay(Recipe recipe, Memory memory) {
    super(recipe, memory);
    this.parts = recipe.conversion().orElseThrow();
    this.jitter = Jitter.of(allowances.format());
  }

  @Override
  void follow(LoggedStep step, StepFinding finding) {
    double @Primal @Nullable [] from = memory.before(step);
    if (from == null) {
      throw new IllegalArgumentException(
          "a conversion is followed from its first point; log \"query\", or give --start");
    }
    while (runs.size() < 2) {
      Conversion<double[]> conversion = parts.build(recipe.get(Knob.INTERPOLATION));
      double @Primal [] start = from.clone();
      conversion.project(start);
      runs.add(conversion.start(start));
      drift = allowances.ofNorm(from, 2, Sides.length(from), 1) * Sides.length(from);
    }
    ConversionRun<double[]> run = runs.get(0);
    double[] query = step.query;
    if (query != null) {
      finding.limit(
          "query", "the query is off the conversion's", distance(query, run.query()), allowance());
      finding.weigh(run.query(), query, from, allowances.unit());
    }
    double[] learnerBefore = run.learnerPoint().clone();
    double[] before = run.iterate().clone();
    double[] gradient = Vectors.times(rateFactor(step.rate), step.gradient);
    double ofNorm = allowances.ofNorm(gradient, 2, Sides.length(gradient), 1);
    memory = new Memory(memory.lines + 1, 0, memory.momentum, memory.root, step.iterate, null);
    try {
      run.step(Sides.any(gradient));
      runs.get(1).step(Vectors.times(jitter.scalar(1, ofNorm), jitter.stored(gradient, 0)));
    } catch (ArithmeticException | NonFiniteGradientException outOfRange) {
      finding.breaks("step", "the step that is due overflows", Set.of());
      return;
    }
    finding.clipped = run.clipFactor() < 1;

    double moved = distance(before, run.iterate());
    double learnerSize = Sides.length(run.learnerPoint());
    boolean bounded = Double.isFinite(parts.learner().domain().diameter());
    // An adaptive step size comes from a sum with a term for every step.
    drift +=
        (ROUNDOFFS * allowances.unit() + (bounded ? ofNorm : 0))
                * Math.max(learnerSize, Sides.length(run.iterate()))
            + (ofNorm + memory.lines * allowances.wideUnit())
                * (moved + distance(learnerBefore, run.learnerPoint()))
            + from.length * allowances.underflow();
    twinDistance = Math.max(twinDistance, distance(run.learnerPoint(), runs.get(1).learnerPoint()));
    finding.limit(
        "step",
        "the iterate is off the conversion's",
        distance(step.iterate, run.iterate()),
        allowance());
    finding.sharpen(allowance() / moved);
    finding.weigh(run.iterate(), step.iterate, from, allowances.unit());
  }

  private double allowance() {
    return drift + TWIN_MARGIN * twinDistance;
  }

  private double rateFactor(double rate) {
    if (Double.isNaN(parts.eta()) || Double.isNaN(rate)) {
      return 1;
    }
    if (!parts.followsRate() && rate != parts.eta() && parts.method() == recipe.method()) {
      throw new IllegalArgumentException(
          "--method "
              + parts.method()
              + " has one η, but the log's \"lr\" is "
              + rate
              + " at step "
              + (memory.lines + 1)
              + ", and not "
              + parts.eta());
    }
    return rate / parts.eta() * recipe.get(Knob.RATE);
  }

  private static double distance(double[] x, double[] y) {
    return Sides.length(Vectors.points(1, Sides.any(x), -1, Sides.any(y)));
  }
}
