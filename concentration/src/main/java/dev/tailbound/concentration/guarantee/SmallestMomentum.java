package dev.tailbound.concentration.guarantee;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.OptionalLong;

/**
 * A planned run with the paper's output rule: its answer is the iterate w_t whose ‖m_t‖ is smallest
 * after the burn-in, and the earliest of equals. After T steps, {@link Guarantee#outputBound}
 * bounds its gradient. The rule needs no true gradient, and costs two arrays and a copy a step.
 * Outside the paper's setting it goes by {@link MomentumRun#alignment}.
 */
public final class SmallestMomentum<V> implements Optimizer<V> {
  private final MomentumRun<V> run;
  private final Space<V> space;
  private final double firstStep;
  private @Primal V best;
  private @Primal V spare;
  private long bestStep;
  private double smallest = Double.POSITIVE_INFINITY;

  private SmallestMomentum(Guarantee guarantee, Norm<V> norm, @Primal V point) {
    this.run = guarantee.plan().start(norm, point);
    this.space = norm.space();
    this.firstStep = guarantee.firstStep();
    this.best = space.copy(point);
    this.spare = space.copy(point);
  }

  /**
   * Starts the guarantee's plan at a copy of the point.
   *
   * @throws IllegalArgumentException if the burn-in outlasts the run, so that there is no answer
   */
  public static <V> SmallestMomentum<V> start(Guarantee guarantee, Norm<V> norm, @Primal V point) {
    if (guarantee.plan().scheduled() || guarantee.plan().planner().weightDecay() > 0) {
      throw new IllegalArgumentException(
          "the output rule has no bound under weight decay or a schedule");
    }
    if (guarantee.outputBound().isEmpty()) {
      throw new IllegalArgumentException(
          "the burn-in of " + guarantee.burnIn() + " steps outlasts the run; raise alpha or T");
    }
    return new SmallestMomentum<>(guarantee, norm, point);
  }

  @Override
  public @Primal V query() {
    return run.query();
  }

  @Override
  public void step(@Dual V gradient) {
    // m_t belongs to w_t, which the step overwrites.
    space.setPrimal(spare, 1, run.iterate());
    run.step(gradient);
    if (run.steps() >= firstStep && run.alignment() < smallest) {
      @Primal V previous = best;
      best = spare;
      spare = previous;
      smallest = run.alignment();
      bestStep = run.steps();
    }
  }

  /** Returns the chosen iterate, or the latest one while the burn-in lasts. */
  @Override
  public @Primal V iterate() {
    return bestStep == 0 ? run.iterate() : best;
  }

  /** Returns the t of the chosen iterate, or nothing while the burn-in lasts. */
  public OptionalLong chosenStep() {
    return bestStep == 0 ? OptionalLong.empty() : OptionalLong.of(bestStep);
  }
}
