package dev.tailbound.cli.internal.audit;

import dev.tailbound.cli.internal.method.ConversionSettings;
import dev.tailbound.cli.internal.method.MethodDefaults;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import dev.tailbound.proofs.internal.shared.replay.Allowances;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Habit;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.TensorLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that say what somebody's optimiser claims to be, and its declared conventions. */
@OptionGroup("How the implementation computes")
final class RecipeOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Mixin OptimiserOptions optimiser = OptimiserOptions.forOthers();

  @Option(
      names = "--direction-precision",
      paramLabel = "NAME",
      description = "That of a matrix's direction, such as bfloat16 for PyTorch's Muon.")
  private @Nullable String directionPrecision;

  @Option(
      names = "--torch-momentum",
      description = "For sgd: m = beta m + g, as in PyTorch and optax.")
  private boolean torchMomentum;

  @Option(
      names = "--coupled-decay",
      description = "The decay joins the clipped gradient, as in PyTorch's SGD and Adam.")
  private boolean coupledDecay;

  @Option(
      names = "--undecayed",
      paramLabel = "N",
      split = ",",
      description = "The blocks without weight decay, counted from 1.")
  private int[] undecayed = {};

  @Option(
      names = "--clip-epsilon",
      paramLabel = "X",
      description = "The clip divides by the norm plus X.")
  private double clipEpsilon;

  @Option(
      names = "--norm-epsilon",
      paramLabel = "X",
      description = "The direction divides by the norm plus X.")
  private double normEpsilon;

  @Option(
      names = "--norm-floor",
      paramLabel = "X",
      description = "The direction divides by the norm, or by X if that is more.")
  private double normFloor;

  boolean given(String... options) {
    return Arrays.stream(options)
        .anyMatch(command.commandLine().getParseResult()::hasMatchedOption);
  }

  /** Returns the method, having refused every option that it would ignore. */
  NamedMethod method() {
    NamedMethod method = optimiser.method();
    boolean normalised = method.family() == MethodFamily.NORMALISED;
    refuse("--torch-momentum", method.family() == MethodFamily.GRADIENT);
    refuse("--direction-precision", optimiser.geometry().hasMatrixNorm());
    refuse("--norm-epsilon", normalised);
    refuse("--norm-floor", normalised);
    for (String option : List.of("--coupled-decay", "--undecayed", "--clip-epsilon")) {
      refuse(option, !method.isConversion());
    }
    return method;
  }

  private void refuse(String option, boolean used) {
    if (given(option) && !used) {
      throw new BadInput(
          "--method " + optimiser.method() + " does not use " + option + " here; leave it out");
    }
  }

  FloatFormat format() {
    return format("--precision", optimiser.precision());
  }

  private static FloatFormat format(String option, String name) {
    return FloatFormat.named(name)
        .orElseThrow(
            () ->
                new BadInput(
                    option
                        + " "
                        + BadInput.quote(name)
                        + " is unknown; choose double, float, bfloat16 or float16"));
  }

  /** Completes the options. Unless it is told otherwise, nothing clips. */
  MethodSettings settings(List<MatrixShape> blocks, long horizon) {
    return optimiser.settings(blocks, horizon, MethodDefaults.plain(method()));
  }

  Recipe recipe(MethodSettings chosen, FloatFormat format) {
    NamedMethod method = chosen.method();
    Geometry geometry = chosen.geometry();
    String ofDirection = directionPrecision;
    Allowances allowances =
        Allowances.of(
            format, ofDirection == null ? format : format("--direction-precision", ofDirection));
    Recipe recipe = new Recipe(method, TensorLayout.of(geometry, chosen.dimension()), allowances);
    if (method.isConversion()) {
      ConversionSettings conversion = new ConversionSettings(chosen);
      return recipe
          .with(conversion.parts())
          .with(Knob.TAU, chosen.optionalTau())
          .with(
              Knob.INTERPOLATION,
              method.uses(Setting.INTERPOLATION) ? conversion.interpolation() : 0);
    }
    return recipe
        .with(Knob.BETA, Math.min(chosen.beta(), Math.nextDown(1.0)))
        .with(Knob.BETA2, method.uses(Setting.SECOND_DECAY) ? chosen.beta2() : 0)
        .with(Knob.ADAM_EPSILON, method.uses(Setting.EPSILON) ? chosen.epsilon() : 0)
        .with(Knob.TAU, chosen.optionalTau())
        .with(Knob.DECAY, geometry.weightDecay())
        .with(Knob.CLIP_EPSILON, Require.nonNegative("--clip-epsilon", clipEpsilon))
        .with(Knob.NORM_EPSILON, Require.nonNegative("--norm-epsilon", normEpsilon))
        .with(Knob.NORM_FLOOR, Require.nonNegative("--norm-floor", normFloor))
        .with(Habit.NESTEROV, geometry.nesterov())
        .with(Habit.TORCH_MOMENTUM, torchMomentum)
        .with(Habit.COUPLED_DECAY, coupledDecay)
        .with(Habit.FREE_AT_ZERO, geometry.plain())
        .withUndecayed(undecayed(recipe.layout().tensors().size()));
  }

  private Set<Integer> undecayed(int blocks) {
    Set<Integer> indices = new TreeSet<>();
    for (int number : undecayed) {
      if (number < 1 || number > blocks) {
        throw new BadInput(
            "--undecayed names block "
                + number
                + " of "
                + blocks
                + "; count from 1, and give --blocks");
      }
      indices.add(number - 1);
    }
    return indices;
  }
}
