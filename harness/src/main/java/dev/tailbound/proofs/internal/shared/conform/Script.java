package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Optimizer;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** One case to play against an optimiser: its settings, a start, and the gradients to feed it. */
public final class Script {
  /** The settings that a program is told. An infinite τ clips nothing. */
  public record Told(double eta, double beta, double tau) {}

  public final Told told;
  public final List<MatrixShape> blocks;
  public final double[] start;
  public final List<double[]> gradients;

  /** Keeps the arrays. */
  public Script(Told told, List<MatrixShape> blocks, double[] start, List<double[]> gradients) {
    this.told = told;
    this.blocks = blocks;
    this.start = start;
    this.gradients = gradients;
  }

  public Script withGradients(List<double[]> others) {
    return new Script(told, blocks, start, others);
  }

  /** Feeds every gradient to a run that has just started, and holds it to the recipe. */
  public Auditor play(Optimizer<double[]> run, Recipe claimed) {
    Space<double[]> space = Space.doubles();
    Recipe recipe = claimed.with(Knob.BETA, told.beta()).with(Knob.TAU, told.tau());
    Auditor auditor = new Auditor(recipe, space.of(start));
    for (double[] gradient : gradients) {
      double @Primal [] query = space.toDoubles(run.query());
      run.step(space.of(gradient));
      auditor.accept(
          new LoggedStep(
              query, space.of(gradient), null, space.toDoubles(run.iterate()), told.eta()));
    }
    return auditor;
  }

  @Override
  public String toString() {
    return "eta "
        + told.eta()
        + ", beta "
        + told.beta()
        + ", tau "
        + told.tau()
        + ", start "
        + Arrays.toString(start)
        + ", gradients "
        + gradients.stream().<String>map(Arrays::toString).collect(Collectors.joining(", "));
  }
}
