package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.StepFinding;
import dev.tailbound.proofs.reference.PlainNorm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Names the cause of a deviation: the suspect under which the most steps are right. Known mistakes
 * come first, then fitted settings, and last the suspects that would excuse many faults.
 */
final class Diagnosis {
  private static final int MOST_NAMED = 3;

  /** With so many entries, two causes do not fit by chance, and each try is slow. */
  private static final long AMPLE_ENTRIES = 100_000;

  private record Scored(String rule, String description, int steps, Misfit misfit) {}

  private final Excerpt deviating;
  private final List<Excerpt> evidence = new ArrayList<>();
  private final Memory before;
  private final LoggedStep step;
  private final StepFinding.Breach breach;
  private final long offset;

  Diagnosis(
      Excerpt deviating,
      List<Excerpt> others,
      Memory before,
      LoggedStep step,
      StepFinding.Breach breach,
      long offset) {
    this.offset = offset;
    this.deviating = deviating;
    this.before = before;
    this.step = step;
    this.breach = breach;
    evidence.add(deviating);
    for (Excerpt other : others) {
      evidence.add(
          other.first((int) other.steps().stream().takeWhile(LoggedStep::hasFiniteState).count()));
    }
  }

  Deviation find() {
    if (!step.hasFiniteGradient()) {
      return because(
          "a step with a gradient that is not finite was applied, and should be skipped");
    }
    if (!step.hasFiniteState()) {
      return because(
          "NaN or an infinity in the state; look for a division by a zero norm, or a norm that overflows");
    }
    int all = evidence.stream().mapToInt(excerpt -> excerpt.steps().size()).sum();
    boolean ratesVary = deviating.steps().stream().anyMatch(other -> other.rate != step.rate);
    Suspects suspects = new Suspects(deviating.recipe(), before, step, breach, offset, ratesVary);
    Optional<String> range = edgeCase();
    Misfit stated = new Misfit(List.of(upToDeviation()), recipe -> recipe);
    List<Scored> best = new ArrayList<>();
    for (List<Suspect> stage : suspects.stages()) {
      for (Suspect suspect : stage) {
        boolean needless = settles(best, all) && deviating.entries() > AMPLE_ENTRIES;
        if (!needless && !(suspect.lenient() && range.isPresent())) {
          score(suspect, stated)
              .filter(s -> !suspect.lenient() || s.steps == all)
              .ifPresent(s -> rank(s, best));
        }
      }
      if (settles(best, all)) {
        return named(best, "");
      }
    }
    return range.isPresent()
        ? because(range.get())
        : best.isEmpty() ? unexplained() : named(best, " (but later steps do not fit that)");
  }

  private static boolean settles(List<Scored> best, int all) {
    return !best.isEmpty() && best.get(0).steps == all;
  }

  Deviation unexplained() {
    return because(
        "none of the usual mistakes fits; check η, β, τ, the norm and the precision against the run's");
  }

  /** Returns nothing unless the suspect explains the step that deviates. */
  private Optional<Scored> score(Suspect suspect, Misfit stated) {
    UnaryOperator<Recipe> change =
        suspect.fitted().isEmpty()
            ? suspect.change()
            : new KnobFit(evidence, suspect.change(), suspect.fitted()).best();
    int steps = deviating.explained(change);
    if (deviating.before().lines() + steps <= before.lines()) {
      return Optional.empty();
    }
    // It must bring the steps closer, and not merely widen the allowances.
    if (!suspect.lenient() && new Misfit(List.of(upToDeviation()), change).sum >= stated.sum) {
      return Optional.empty();
    }
    for (Excerpt other : evidence.subList(1, evidence.size())) {
      steps += other.explained(change);
    }
    String description = suspect.describe().apply(change.apply(deviating.recipe()));
    return Optional.of(
        new Scored(suspect.rule(), description, steps, new Misfit(evidence, change)));
  }

  private static void rank(Scored next, List<Scored> best) {
    best.removeIf(
        other ->
            other.steps < next.steps
                || (other.steps == next.steps && !other.misfit.asGoodAs(next.misfit)));
    if (best.stream()
        .allMatch(
            other ->
                other.steps == next.steps
                    && next.misfit.asGoodAs(other.misfit)
                    && !kind(other).equals(kind(next)))) {
      best.add(next);
    }
  }

  /** A description names the kind of mistake before any detail. */
  private static String kind(Scored scored) {
    return scored.description.replaceFirst("[:(].*", "");
  }

  private Excerpt upToDeviation() {
    return deviating.first((int) (before.lines() + 1 - deviating.before().lines()));
  }

  /** Returns what is special about the steps, which is the likely cause if no suspect fits. */
  private Optional<String> edgeCase() {
    FloatFormat format = deviating.recipe().allowances().format();
    for (LoggedStep earlier : upToDeviation().steps()) {
      double size = new PlainNorm(2).dual(earlier.gradient);
      // The momentum, whose norm is taken too, starts at a small share of the gradient.
      boolean under = format.squareUnderflows(size / 100);
      if (Double.isFinite(size) && (under || format.squareOverflows(size))) {
        return Optional.of(
            "a sum of squares "
                + (under ? "underflows" : "overflows")
                + " in "
                + format
                + ", for a gradient of norm "
                + Digits.brief(size, 2)
                + "; divide by the largest entry first");
      }
    }
    Recipe recipe = deviating.recipe();
    return recipe.layout().clipNorm().dual(step.gradient) == recipe.get(Knob.TAU)
        ? Optional.of("a gradient of norm exactly τ is changed, and should pass as it is")
        : Optional.<String>empty();
  }

  private Deviation named(List<Scored> best, String doubt) {
    String causes =
        best.stream()
            .limit(MOST_NAMED)
            .<String>map(Scored::description)
            .collect(Collectors.joining("; or, fitting as well, "));
    String rule = best.get(0).rule.isEmpty() ? breach.rule() : best.get(0).rule;
    return new Deviation(before.lines() + 1 + offset, rule, breach.observation(), causes + doubt);
  }

  private Deviation because(String cause) {
    return new Deviation(before.lines() + 1 + offset, breach.rule(), breach.observation(), cause);
  }
}
