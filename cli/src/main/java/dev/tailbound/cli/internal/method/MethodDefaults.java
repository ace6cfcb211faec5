package dev.tailbound.cli.internal.method;

import dev.tailbound.models.internal.shared.FitDefaults;
import dev.tailbound.models.internal.shared.SuggestedSettings;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;

/** The settings that a method takes where the user gives none. */
public final class MethodDefaults {
  private static final SuggestedSettings USUAL_MOMENTUM = SuggestedSettings.NONE.withAlpha(1 - 0.9);

  private MethodDefaults() {}

  /** Returns them where there is no data to take them from. */
  public static SuggestedSettings plain(NamedMethod method) {
    return switch (method.family()) {
      case NORMALISED -> USUAL_MOMENTUM.withTau(Double.POSITIVE_INFINITY);
      case GRADIENT -> SuggestedSettings.NONE.withAlpha(1);
      case PER_COORDINATE -> USUAL_MOMENTUM;
      case RELATIVE -> USUAL_MOMENTUM.withEpsilon(1e-6);
      case CONVERSION -> SuggestedSettings.NONE;
    };
  }

  /** Returns them for a linear model. */
  public static SuggestedSettings from(FitDefaults data, NamedMethod method) {
    return switch (method.family()) {
      case NORMALISED -> data.normalised();
      case GRADIENT -> data.sgd();
      case PER_COORDINATE -> data.adam();
      case RELATIVE -> data.lamb();
      case CONVERSION -> data.convex();
    };
  }
}
