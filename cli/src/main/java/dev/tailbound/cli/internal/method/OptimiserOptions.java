package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.SuggestedSettings;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import java.util.Iterator;
import java.util.OptionalLong;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that choose a method and its settings, as the user gave them. */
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
      names = "--primal",
      paramLabel = "A",
      description = "Measure iterates in l_A and gradients in its dual; 1 to inf (default: 2).")
  private double primal = 2;

  @Option(names = "--precision", paramLabel = "NAME", description = "double (default) or float.")
  private String precision = "double";

  @Option(
      names = "--blocks",
      paramLabel = "SIZE",
      split = ",",
      description = "Sizes of the parameter blocks, in order.")
  int[] blocks = {};

  @Option(names = "--radius", paramLabel = "R", description = "Radius of a convex method's ball.")
  @Nullable Double radius;

  @Option(names = "--warm-up", paramLabel = "N", description = "Raise the step size over N steps.")
  @Nullable Long warmUp;

  @Option(names = "--burn-in", paramLabel = "N", description = "Stand still for N steps.")
  @Nullable Long burnIn;

  @Option(
      names = "--decay",
      paramLabel = "P",
      description = "Multiply the step size by (1 - t/T)^P; 0 keeps it constant.")
  @Nullable Double decay;

  @Option(
      names = "--decay-after",
      paramLabel = "N",
      description = "Decay only after step N (default: the end of warm-up and burn-in).")
  @Nullable Long decayAfter;

  @Option(
      names = "--beta2",
      paramLabel = "X",
      description = "Decay of Adam's second moment (default: 0.999).")
  @Nullable Double beta2;

  @Option(names = "--adam-epsilon", paramLabel = "X", description = "Adam's epsilon.")
  @Nullable Double epsilon;

  @Mixin ConvexOptions convex = new ConvexOptions();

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
    allow(chosen, Setting.PRIMAL, "--primal", primal != 2);
    allow(chosen, Setting.BLOCKS, "--blocks", blocks.length > 0);
    allow(chosen, Setting.RADIUS, "--radius", radius != null);
    allow(chosen, Setting.SCHEDULE, "--warm-up", warmUp != null);
    allow(chosen, Setting.SCHEDULE, "--burn-in", burnIn != null);
    allow(chosen, Setting.SCHEDULE, "--decay", decay != null);
    allow(chosen, Setting.SCHEDULE, "--decay-after", decayAfter != null);
    allow(chosen, Setting.SECOND_MOMENT, "--beta2", beta2 != null);
    allow(chosen, Setting.SECOND_MOMENT, "--adam-epsilon", epsilon != null);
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

  private static void allow(NamedMethod method, Setting setting, String option, boolean given) {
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

  public OptionalLong steps() {
    return steps == null
        ? OptionalLong.empty()
        : OptionalLong.of(Require.atLeast("--steps", steps, 1));
  }

  public double primalExponent() {
    return Require.that(primal >= 1, "--primal", primal, "from 1 to inf");
  }

  public Space<?> space(Kernel kernel) {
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
    return new MethodSettings(this, dimension, horizon, defaults);
  }
}
