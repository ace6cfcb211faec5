package dev.tailbound.proofs.internal.shared.audit;

import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.ArrayList;
import java.util.List;

/** The causes that have a number to fit. */
final class FittedSuspects {
  static final String COUPLED = "the decay is coupled: λ·w joins the gradient (--coupled-decay)";

  private static final String EPSILON = "an epsilon in the norm: ";

  private FittedSuspects() {}

  static List<Suspect> of(Recipe recipe) {
    List<Suspect> suspects = new ArrayList<>();
    List<Knob> settings = recipe.settings();
    for (Knob knob : settings) {
      suspects.add(setting(knob));
    }
    if (settings.contains(Knob.DECAY)) {
      boolean coupled = recipe.has(Habit.COUPLED_DECAY);
      String kind = coupled ? "the decay is decoupled" : COUPLED;
      suspects.add(
          Suspect.fit("step", r -> kind + ", with " + Digits.setting(r, Knob.DECAY), Knob.DECAY)
              .given(Habit.COUPLED_DECAY, !coupled));
    }
    boolean clips = settings.contains(Knob.TAU) && Double.isFinite(recipe.get(Knob.TAU));
    if (clips) {
      suspects.add(Suspect.fit("clip", r -> EPSILON + clip(r), Knob.CLIP_EPSILON));
    }
    if (recipe.method().family() == MethodFamily.NORMALISED) {
      suspects.add(Suspect.fit("step", r -> EPSILON + step(r), Knob.NORM_EPSILON));
      suspects.add(
          Suspect.fit(
              "step",
              r ->
                  "a floor under the norm: the step divides by max(‖m‖, "
                      + value(r, Knob.NORM_FLOOR)
                      + ") (--norm-floor)",
              Knob.NORM_FLOOR));
      suspects.add(
          Suspect.fit(
                  "step",
                  r ->
                      EPSILON + "the step divides by √(‖m‖² + " + value(r, Knob.NORM_EPSILON) + ")",
                  Knob.NORM_EPSILON)
              .given(Habit.EPSILON_UNDER_ROOT, true));
      if (clips) {
        suspects.add(
            Suspect.fit(
                "",
                r -> EPSILON + clip(r) + ", and " + step(r),
                Knob.CLIP_EPSILON,
                Knob.NORM_EPSILON));
      }
    }
    return suspects;
  }

  private static Suspect setting(Knob knob) {
    return switch (knob) {
      case RATE ->
          Suspect.fit(
              "step", r -> "another step size: the steps are " + Digits.setting(r, knob), knob);
      case BETA -> another("momentum", "momentum", knob);
      case BETA2 -> another("momentum", "second decay", knob);
      case TAU -> another("clip", "clip level", knob);
      case DECAY -> another("step", "weight decay", knob);
      case INTERPOLATION -> another("query", "interpolation", knob);
      default -> another("step", "epsilon", knob);
    };
  }

  private static Suspect another(String rule, String what, Knob knob) {
    return Suspect.fit(
        rule, r -> "another " + what + ": these steps fit " + Digits.setting(r, knob), knob);
  }

  private static String clip(Recipe fitted) {
    return "the clip divides by ‖g‖ + "
        + value(fitted, Knob.CLIP_EPSILON)
        + ", as PyTorch's clip_grad_norm_ does (--clip-epsilon)";
  }

  private static String step(Recipe fitted) {
    return "the step divides by ‖m‖ + " + value(fitted, Knob.NORM_EPSILON) + " (--norm-epsilon)";
  }

  private static String value(Recipe fitted, Knob knob) {
    return Digits.brief(fitted.get(knob), 4);
  }
}
