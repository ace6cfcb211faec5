package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.concentration.guarantee.Method;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.reference.Mistake;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.proofs.reference.Vectors;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** All that a run claims about its update. A diagnosis tries changed copies. Immutable. */
public final class Recipe {
  private final NamedMethod method;
  private TensorLayout layout;
  private Allowances allowances;
  private final Map<Knob, Double> knobs = new EnumMap<>(Knob.class);
  private final Set<Habit> habits = EnumSet.noneOf(Habit.class);
  private Set<Integer> undecayed = Set.of();
  private @Nullable Mistake mistake;
  private @Nullable ConversionParts conversion;

  public Recipe(NamedMethod method, TensorLayout layout, Allowances allowances) {
    this.method = method;
    this.layout = layout;
    this.allowances = allowances;
  }

  private Recipe changed(Consumer<Recipe> change) {
    Recipe copy = new Recipe(method, layout, allowances);
    copy.knobs.putAll(knobs);
    copy.habits.addAll(habits);
    copy.undecayed = undecayed;
    copy.mistake = mistake;
    copy.conversion = conversion;
    change.accept(copy);
    return copy;
  }

  public Recipe with(Knob knob, double value) {
    return changed(copy -> copy.knobs.put(knob, value));
  }

  public Recipe with(Habit habit, boolean present) {
    return present
        ? changed(copy -> copy.habits.add(habit))
        : changed(copy -> copy.habits.remove(habit));
  }

  public Recipe with(TensorLayout other) {
    return changed(copy -> copy.layout = other);
  }

  public Recipe with(Allowances other) {
    return changed(copy -> copy.allowances = other);
  }

  public Recipe with(Mistake made) {
    return changed(copy -> copy.mistake = made);
  }

  public Recipe with(ConversionParts parts) {
    return changed(copy -> copy.conversion = parts);
  }

  /** Takes the tensors, counted from 0, that weight decay leaves alone. */
  public Recipe withUndecayed(Set<Integer> tensors) {
    return changed(copy -> copy.undecayed = tensors);
  }

  public NamedMethod method() {
    return method;
  }

  public TensorLayout layout() {
    return layout;
  }

  public Allowances allowances() {
    return allowances;
  }

  public double get(Knob knob) {
    return knobs.getOrDefault(knob, knob.neutral());
  }

  public boolean has(Habit habit) {
    return habits.contains(habit);
  }

  public Set<Integer> undecayed() {
    return undecayed;
  }

  public Optional<ConversionParts> conversion() {
    return Optional.ofNullable(conversion);
  }

  /** Returns the settings that somebody's version of the method may have. */
  public List<Knob> settings() {
    List<Knob> settings = new ArrayList<>();
    ConversionParts parts = conversion;
    if (parts == null || parts.followsRate()) {
      settings.add(Knob.RATE);
    }
    if (parts == null) {
      settings.addAll(List.of(Knob.BETA, Knob.TAU));
    }
    if (parts == null && method != NamedMethod.NIGT) {
      settings.add(Knob.DECAY);
    }
    if (method.uses(Setting.SECOND_DECAY)) {
      settings.add(Knob.BETA2);
    }
    if (method.uses(Setting.EPSILON)) {
      settings.add(Knob.ADAM_EPSILON);
    }
    if (method.uses(Setting.INTERPOLATION)) {
      settings.add(Knob.INTERPOLATION);
    }
    return settings;
  }

  /** Returns the choices that it may have. */
  public List<Habit> choices() {
    return method.family() == MethodFamily.GRADIENT
        ? List.of(Habit.NESTEROV, Habit.TORCH_MOMENTUM)
        : method.uses(Setting.NESTEROV) ? List.of(Habit.NESTEROV) : List.<Habit>of();
  }

  /** Whether the mistake, if there is one, lies in this rule. */
  boolean mistakes(String rule) {
    Mistake made = mistake;
    return made != null && (made.rule().isEmpty() || made.rule().equals(rule));
  }

  /** Returns the weight that the stored momentum keeps. */
  double keep() {
    return get(method == NamedMethod.LION ? Knob.BETA2 : Knob.BETA);
  }

  /** Returns the gradient's weight in the stored momentum. */
  double gain() {
    return has(Habit.TORCH_MOMENTUM) ? 1 : 1 - keep();
  }

  /** Returns the reference in this norm, with the conventions and the mistake. */
  Reference reference(Norm<double[]> norm) {
    double tau = get(Knob.TAU);
    double epsilon = get(Knob.CLIP_EPSILON);
    Reference right =
        Reference.of(
            method.theorems().orElse(Method.NSGD),
            norm,
            Settings.ofBeta(Schedule.constant(1), keep(), tau));
    if (epsilon > 0) {
      right = right.withClip(g -> Vectors.over(g, Math.max(1, (norm.dual(g) + epsilon) / tau)));
    }
    right = has(Habit.TORCH_MOMENTUM) ? Mistake.DROPPED_ALPHA.in(right) : right;
    return mistake == null ? right : mistake.in(right);
  }
}
