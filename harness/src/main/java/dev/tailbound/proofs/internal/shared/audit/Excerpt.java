package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.Replay;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** Consecutive steps of a run, kept so that they can be replayed under other recipes. */
public record Excerpt(Recipe recipe, Memory before, List<LoggedStep> steps) {
  /** Returns how many steps in a row obey the changed recipe. */
  int explained(UnaryOperator<Recipe> change) {
    Recipe changed = change.apply(recipe);
    Replay replay = Replay.of(changed, before);
    int count = 0;
    while (count < steps.size() && replay.step(step(count, changed)).breach() == null) {
      count++;
    }
    return count;
  }

  boolean obeys(UnaryOperator<Recipe> change) {
    return explained(change) == steps.size();
  }

  DoubleStream residuals(UnaryOperator<Recipe> change) {
    Recipe changed = change.apply(recipe);
    Replay replay = Replay.rough(changed, before);
    DoubleStream.Builder residuals = DoubleStream.builder();
    for (int i = 0; i < steps.size(); i++) {
      replay.step(step(i, changed)).residuals().forEach(residuals);
    }
    return residuals.build();
  }

  Excerpt first(int count) {
    return new Excerpt(recipe, before, steps.subList(0, Math.min(count, steps.size())));
  }

  /** Returns the number of gradient entries, which is what a replay costs. */
  long entries() {
    return (long) steps.size() * recipe.layout().dimension();
  }

  private LoggedStep step(int index, Recipe changed) {
    int source = index - (int) changed.get(Knob.RATE_LAG);
    boolean known = source >= 0 && source < steps.size();
    return steps.get(index).withRate(known ? steps.get(source).rate : Double.NaN);
  }
}
