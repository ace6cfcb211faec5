package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.SuggestedSettings;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a method and its settings, as the user gave them. */
@OptionGroup("Optimiser")
public final class OptimiserOptions {
  @Option(
      names = "--method",
      paramLabel = "NAME",
      completionCandidates = MethodNames.class,
      description = "${COMPLETION-CANDIDATES} (default: nsgd).")
  private String method = "nsgd";

  @Option(names = "--eta", paramLabel = "X", description = "Step size.")
  @Nullable Double eta;

  @Option(names = "--beta", paramLabel = "X", description = "Momentum, in [0, 1).")
  @Nullable Double beta;

  @Option(names = "--alpha", paramLabel = "X", description = "1 - beta, in place of --beta.")
  @Nullable Double alpha;

  @Option(names = "--tau", paramLabel = "X", description = "Clip level; inf clips nothing.")
  @Nullable Double tau;

  @Option(names = "--steps", paramLabel = "T", description = "Number of gradients.")
  private @Nullable Long steps;

  @Option(
      names = "--precision",
      paramLabel = "NAME",
      description = "double (default) or float; audit and conform also take bfloat16 and float16.")
  private String precision = "double";

  @Option(names = "--radius", paramLabel = "R", description = "Radius of a convex method's ball.")
  @Nullable Double radius;

  @Option(
      names = "--beta2",
      paramLabel = "X",
      description = "Decay of Adam's second moment (default: 0.999), or of Lion's momentum (0.99).")
  @Nullable Double beta2;

  @Option(names = "--adam-epsilon", paramLabel = "X", description = "Adam's epsilon.")
  @Nullable Double epsilon;

  @Mixin private NormOptions norms = new NormOptions();
  @Mixin RateOptions rates = new RateOptions();
  @Mixin ConvexOptions convex = new ConvexOptions();

  /** Returns options for other people's code, whose baselines have more settings than ours. */
  public static OptimiserOptions forOthers() {
    OptimiserOptions options = new OptimiserOptions();
    options.norms.widenBaselines();
    return options;
  }

  /** Returns the method, having refused every option that it would ignore. */
  public NamedMethod method() {
    NamedMethod chosen =
        NamedMethod.named(method)
            .orElseThrow(
                () ->
                    new BadInput(
                        "--method "
                            + BadInput.quote(method)
                            + " is unknown; choose one of "
                            + String.join(", ", new MethodNames())));
    allow(chosen, Setting.ETA, "--eta", eta != null);
    allow(chosen, Setting.MOMENTUM, "--beta", beta != null);
    allow(chosen, Setting.MOMENTUM, "--alpha", alpha != null);
    allow(chosen, Setting.TAU, "--tau", tau != null);
    norms.geometry(chosen);
    rates.fields(chosen);
    allow(chosen, Setting.RADIUS, "--radius", radius != null);
    allow(chosen, Setting.INTERPOLATION, "--interpolation", convex.interpolation != null);
    allow(chosen, Setting.SECOND_DECAY, "--beta2", beta2 != null);
    allow(chosen, Setting.EPSILON, "--adam-epsilon", epsilon != null);
    allow(chosen, Setting.LEARNER, "--learner", convex.learner != null);
    allow(chosen, Setting.LEARNER, "--weights", convex.weights != null);
    allow(chosen, Setting.LEARNER, "--loss-bound", convex.lossBound != null);
    allow(chosen, Setting.LEARNER, "--wealth", convex.wealth != null);
    allow(chosen, Setting.FIRST_SUM, "--z0", convex.firstSum != null);
    allow(chosen, Setting.MOMENT_BOUND, "--G", convex.momentBound != null);
    allow(chosen, Setting.MOMENT_BOUND, "--moment", convex.moment != null);
    allow(chosen, Setting.MOMENT_BOUND, "--delta", convex.delta != null);
    if (alpha != null && beta != null) {
      throw new BadInput("--alpha is 1 - beta; give --alpha or --beta, not both");
    }
    return chosen;
  }

  public static void allow(NamedMethod method, Setting setting, String option, boolean given) {
    if (given && !method.uses(setting)) {
      String others = String.join(", ", NamedMethod.names(other -> other.uses(setting)));
      throw new BadInput(
          "--method "
              + method
              + " does not use "
              + option
              + "; leave it out"
              + (others.isEmpty() ? "" : ", or choose one of " + others));
    }
  }

  /** Whether a setting would mean something else after a change of coordinates. */
  public boolean fixesCoordinates() {
    return eta != null
        || tau != null
        || radius != null
        || convex.momentBound != null
        || convex.lossBound != null
        || convex.firstSum != null
        || norms.namesCoordinates()
        || geometry().weightDecay() > 0;
  }

  public OptionalLong steps() {
    return steps == null
        ? OptionalLong.empty()
        : OptionalLong.of(Require.atLeast("--steps", steps, 1));
  }

  public Geometry geometry() {
    return norms.geometry(method());
  }

  public String precision() {
    return precision;
  }

  public Space<?> space(Kernel kernel) {
    return space(precision, kernel);
  }

  public static Space<?> space(String precision, Kernel kernel) {
    if (precision.equals("double")) {
      return Space.doubles(kernel);
    }
    if (precision.equals("float")) {
      return Space.floats(kernel);
    }
    throw new BadInput(
        "--precision " + BadInput.quote(precision) + " is unknown; choose double or float");
  }

  /** All names, in the form that picocli lists in its help. */
  static final class MethodNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return NamedMethod.names(any -> true).iterator();
    }
  }

  /** Completes the options for a run of so many parameters and steps. */
  public MethodSettings settings(int dimension, long horizon, SuggestedSettings defaults) {
    return new MethodSettings(this, geometry(), dimension, horizon, defaults);
  }

  /** Likewise, for parameters of these shapes. */
  public MethodSettings settings(
      List<MatrixShape> blocks, long horizon, SuggestedSettings defaults) {
    int dimension = blocks.stream().mapToInt(MatrixShape::size).sum();
    return new MethodSettings(this, geometry().withBlocks(blocks), dimension, horizon, defaults);
  }
}
