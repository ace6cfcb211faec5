package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.online.Weights;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.replay.Allowances;
import dev.tailbound.proofs.internal.shared.replay.ConversionParts;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.proofs.internal.shared.replay.Memory;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.StepFinding;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.PlainNorm;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The causes to try on a step that deviates. Within each stage, the more common come first. */
record Suspects(
    Recipe recipe,
    Memory before,
    LoggedStep step,
    StepFinding.Breach breach,
    long offset,
    boolean ratesVary) {
  /** A lost momentum can go unseen for a few steps, in a coarse precision. */
  private static final int RESET_STEPS = 8;

  private static final int MOST_TENSORS = 64;

  List<List<Suspect>> stages() {
    List<Suspect> known = new ArrayList<>();
    Optional<ConversionParts> conversion = recipe.conversion();
    if (conversion.isPresent()) {
      addConversions(conversion.get(), known);
    } else {
      addMistakes(known);
      addTensors(known);
      addHabits(known);
      known.addAll(recipe.layout().hasMatrixNorm() ? MatrixSuspects.all() : List.<Suspect>of());
      addResets(known);
    }
    List<Knob> settings = recipe.settings();
    List<Suspect> together =
        settings.size() < 2
            ? List.<Suspect>of()
            : List.of(Suspect.fit("", this::changedSettings, settings.toArray(new Knob[0])));
    return List.of(known, FittedSuspects.of(recipe), together, lastResorts());
  }

  private String changedSettings(Recipe fitted) {
    return recipe.settings().stream()
        .filter(knob -> fitted.get(knob) != recipe.get(knob))
        .<String>map(knob -> Digits.setting(fitted, knob))
        .collect(Collectors.joining(", ", "other settings: these steps fit ", ""));
  }

  private boolean normalised() {
    return recipe.method().family() == MethodFamily.NORMALISED;
  }

  /** Whether the direction is that of one norm, with no blocks. */
  private boolean whole() {
    return normalised() && recipe.layout().parts().size() <= 1 && !recipe.layout().hasMatrixNorm();
  }

  private void addMistakes(List<Suspect> known) {
    List<Mistake> mistakes = new ArrayList<>(Mistake.usual());
    List<Double> exponents = new ArrayList<>(List.of(2.0, 1.0, Double.POSITIVE_INFINITY));
    if (recipe.layout().norm() instanceof PlainNorm lp) {
      exponents.add(PlainNorm.conjugate(lp.primalExponent()));
    }
    for (double a : exponents) {
      mistakes.addAll(Mistake.wrongNorm(a));
    }
    for (Mistake mistake : mistakes) {
      if (mistake.equals(Mistake.ASCENT) || mistake.equals(Mistake.NO_STEP)) {
        double factor = mistake.equals(Mistake.ASCENT) ? -1 : 0;
        known.add(Suspect.of("step", mistake.description(), r -> r.with(Knob.RATE, factor)));
      } else if (applies(mistake)) {
        known.add(Suspect.of(mistake));
      }
    }
  }

  private boolean applies(Mistake mistake) {
    return switch (mistake.rule()) {
      case "clip" -> Double.isFinite(recipe.get(Knob.TAU));
      case "momentum" ->
          !(mistake.equals(Mistake.DROPPED_ALPHA)
              && recipe.choices().contains(Habit.TORCH_MOMENTUM));
      default -> whole();
    };
  }

  private void addTensors(List<Suspect> known) {
    if (!(recipe.layout().clipNorm() instanceof PlainNorm)) {
      return;
    }
    List<Integer> stated = recipe.layout().sizes();
    for (List<Integer> sizes :
        stated.size() > 1 ? List.of(stated) : Layers.guesses(recipe, before, step)) {
      List<Mistake> mistakes = byTensor(sizes);
      for (int k = 0; k < mistakes.size(); k++) {
        int index = k;
        // Other runs of the same code may have other tensors.
        UnaryOperator<Recipe> change =
            r -> {
              List<Mistake> own =
                  r.layout().equals(recipe.layout()) ? mistakes : byTensor(r.layout().sizes());
              return index < own.size() ? r.with(own.get(index)) : r;
            };
        if (applies(mistakes.get(k))) {
          known.add(Suspect.of(mistakes.get(k).rule(), mistakes.get(k).description(), change));
        }
      }
    }
  }

  private static List<Mistake> byTensor(List<Integer> sizes) {
    List<Mistake> mistakes = new ArrayList<>(Mistake.perLayer(sizes));
    for (int k = 0; k < Math.min(sizes.size(), MOST_TENSORS); k++) {
      mistakes.add(Mistake.unclipped(sizes, k));
    }
    return mistakes;
  }

  private void addHabits(List<Suspect> known) {
    if (recipe.choices().contains(Habit.NESTEROV)) {
      known.add(
          flipped(
              "momentum",
              Habit.NESTEROV,
              "the momentum is Nesterov's",
              "the momentum is not Nesterov's"));
    }
    if (recipe.choices().contains(Habit.TORCH_MOMENTUM)) {
      known.add(
          flipped(
              "momentum",
              Habit.TORCH_MOMENTUM,
              Mistake.DROPPED_ALPHA.description() + " (--torch-momentum)",
              "the momentum is an average: m = β·m + α·g"));
      known.add(
          Suspect.of(
              "momentum",
              Mistake.WARM_START.description(),
              r -> r.with(Habit.TORCH_MOMENTUM, false).with(Mistake.WARM_START)));
    }
    if (recipe.get(Knob.DECAY) > 0) {
      known.add(
          flipped(
              "step",
              Habit.COUPLED_DECAY,
              FittedSuspects.COUPLED,
              "the decay is decoupled: it multiplies w, and is not in the gradient"));
      known.add(
          Suspect.of(
              "step",
              "the decay comes after the step, where it should come before",
              Habit.LATE_DECAY,
              true));
      known.add(
          Suspect.of(
              "step",
              "the decay ignores the rate: w is multiplied by 1 − λ",
              Habit.UNSCALED_DECAY,
              true));
      addUndecayed(known);
    }
    if (recipe.method().uses(Setting.EPSILON)) {
      known.add(Suspect.of("step", "no bias correction", Habit.NO_BIAS_CORRECTION, true));
      known.add(
          Suspect.of(
              "step",
              "ε is under the root: the divisor is √(v̂ + ε)",
              Habit.EPSILON_UNDER_ROOT,
              true));
      known.add(
          Suspect.of(
              "step",
              "ε joins √v before the bias correction, as in Keras",
              Habit.EARLY_EPSILON,
              true));
    }
    if (normalised()) {
      known.add(
          Suspect.of(
              "momentum",
              "the stored momentum is normalised in place: each step leaves it with norm 1",
              Habit.NORMALISED_IN_PLACE,
              true));
    }
    // A shifted log lacks one rate, and whatever fits that step is taken for it.
    if (ratesVary) {
      known.add(
          Suspect.of(
                  "step",
                  "the rate lags the log by one step: each step uses the rate of the line before",
                  r -> r.with(Knob.RATE_LAG, 1))
              .asLastResort());
      known.add(
          Suspect.of(
                  "step",
                  "the rate leads the log by one step: each step uses the rate of the next line",
                  r -> r.with(Knob.RATE_LAG, -1))
              .asLastResort());
    }
  }

  private Suspect flipped(String rule, Habit habit, String ifMade, String ifDropped) {
    return Suspect.of(rule, recipe.has(habit) ? ifDropped : ifMade, habit, !recipe.has(habit));
  }

  private void addUndecayed(List<Suspect> known) {
    // Biases often start at zero, where a decay does not show.
    Set<Integer> vectors = new TreeSet<>(breach.tensors());
    List<MatrixShape> tensors = recipe.layout().tensors();
    for (int k = 0; k < tensors.size(); k++) {
      if (tensors.get(k).rows() == 1) {
        vectors.add(k);
      }
    }
    for (Set<Integer> spared : List.of(breach.tensors(), vectors)) {
      Set<Integer> all = new TreeSet<>(spared);
      all.addAll(recipe.undecayed());
      String numbers =
          all.stream().<String>map(k -> String.valueOf(k + 1)).collect(Collectors.joining(","));
      if (!spared.isEmpty() && all.size() < tensors.size()) {
        known.add(
            Suspect.of(
                "step",
                "some blocks are not decayed (--undecayed " + numbers + ")",
                r -> r.withUndecayed(all)));
      }
    }
  }

  private void addResets(List<Suspect> known) {
    for (long t = before.lines() + 1; t > Math.max(1, before.lines() + 1 - RESET_STEPS); t--) {
      double at = (double) t;
      String when =
          "lost state: %s reset at step "
              + (t + offset)
              + ", as by a resume that does not restore it";
      UnaryOperator<Recipe> reset = r -> r.with(Knob.RESET_STEP, at);
      known.add(Suspect.of("momentum", when.formatted("the momentum was"), reset));
      if (recipe.method().uses(Setting.EPSILON)) {
        known.add(
            Suspect.of("momentum", when.formatted("the momentum, but not the count, was"), reset)
                .given(Habit.RESET_KEEPS_COUNT, true));
        known.add(
            Suspect.of("step", when.formatted("the count of the bias correction was"), reset)
                .given(Habit.RESET_KEEPS_MOMENTS, true));
      }
    }
  }

  private void addConversions(ConversionParts parts, List<Suspect> known) {
    List<NamedMethod> others =
        NamedMethod.where(
            m ->
                m.isConversion()
                    && (m == parts.method() || parts.with(m, parts.weights()).needsNoMore()));
    for (NamedMethod other : others) {
      for (boolean linear : new boolean[] {false, true}) {
        Weights weights = linear ? Weights.linear() : Weights.uniform();
        String options = "--method " + other + " --weights " + (linear ? "linear" : "uniform");
        known.add(
            Suspect.of(
                "",
                "another conversion: these steps fit " + options,
                r -> r.with(parts.with(other, weights))));
      }
    }
  }

  private List<Suspect> lastResorts() {
    List<Suspect> resorts = new ArrayList<>();
    Allowances stated = recipe.allowances();
    for (FloatFormat coarser : FloatFormat.values()) {
      if (recipe.layout().hasMatrixNorm() && coarser.compareTo(stated.directionFormat()) > 0) {
        resorts.add(
            coarser(
                "the direction is taken in " + coarser + " (--direction-precision)",
                Allowances.of(stated.format(), coarser)));
      }
    }
    if (recipe.conversion().isEmpty()) {
      resorts.add(
          Suspect.of(
              "step",
              "another schedule: the directions are right, but the rates are not; log \"lr\"",
              Habit.FREE_RATE,
              true));
    }
    if (stated.format() == FloatFormat.DOUBLE) {
      resorts.add(
          coarser(
              "some step is taken in float, or too few digits are written (--precision)",
              Allowances.of(FloatFormat.FLOAT, FloatFormat.FLOAT)));
    }
    return resorts.stream().<Suspect>map(Suspect::asLastResort).toList();
  }

  private static Suspect coarser(String what, Allowances allowances) {
    return Suspect.of(
        "", "coarser arithmetic: these steps fit if " + what, r -> r.with(allowances));
  }
}
