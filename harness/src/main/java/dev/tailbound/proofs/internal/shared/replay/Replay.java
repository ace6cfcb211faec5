package dev.tailbound.proofs.internal.shared.replay;

import java.util.Set;

/** Follows somebody's run, and holds each step to a {@link Recipe}. */
public abstract sealed class Replay permits MomentumReplay, ConversionReplay {
  final Recipe recipe;
  final Allowances allowances;
  Memory memory;

  Replay(Recipe recipe, Memory memory) {
    this.recipe = recipe;
    this.allowances = recipe.allowances();
    this.memory = memory;
  }

  /** A conversion can be followed only from its first step. */
  public static Replay of(Recipe recipe, Memory memory) {
    return recipe.conversion().isPresent()
        ? new ConversionReplay(recipe, memory)
        : new MomentumReplay(recipe, memory, true);
  }

  /** Returns a faster replay, of which only the residuals count. */
  public static Replay rough(Recipe recipe, Memory memory) {
    return recipe.conversion().isPresent()
        ? of(recipe, memory)
        : new MomentumReplay(recipe, memory, false);
  }

  public final Memory memory() {
    return memory;
  }

  public final StepFinding step(LoggedStep step) {
    StepFinding finding = new StepFinding();
    if (step.hasFiniteGradient()) {
      follow(step, finding);
      return finding;
    }
    // Mixed-precision training meets such gradients as a matter of course, and skips them.
    double[] from = memory.before(step);
    finding.skipped = true;
    if (from != null && Enclosure.logged(from, allowances).worstEntry(step.iterate) >= 0) {
      finding.breaks(
          "step", "the gradient holds NaN or an infinity, and yet the iterate changed", Set.of());
    }
    memory = memory.afterSkip(step);
    return finding;
  }

  /** Judges a step with a finite gradient, and moves {@link #memory} past it. */
  abstract void follow(LoggedStep step, StepFinding finding);
}
