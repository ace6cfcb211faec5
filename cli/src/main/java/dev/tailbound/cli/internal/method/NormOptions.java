package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Converters;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.MethodFamily;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.NormName;
import dev.tailbound.proofs.internal.shared.method.Setting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of a {@link Geometry}, which every command with a method shares. */
@OptionGroup("Norm and update")
public final class NormOptions {
  @Option(
      names = "--primal",
      paramLabel = "A",
      description = "The same as --norm lA, for A from 1 to inf.")
  private @Nullable Double primal;

  @Option(
      names = "--norm",
      paramLabel = "NAME",
      split = ",",
      description =
          "The iterates' norm: l2 (default), l1.5, linf, spectral or schatten1.5. A list, or a matrix norm, applies block by block.")
  private List<String> norms = new ArrayList<>();

  @Option(
      names = "--blocks",
      paramLabel = "SHAPE",
      split = ",",
      description = "The parameter blocks in order, as in 3x2,4. A matrix is stored by rows.")
  private List<String> blocks = new ArrayList<>();

  @Option(
      names = "--radii",
      paramLabel = "R",
      split = ",",
      description = "The blocks' radii (default: 1).")
  private double[] radii = {};

  @Option(
      names = "--across",
      paramLabel = "A",
      description = "The exponent that joins the blocks (default: inf).")
  private @Nullable Double across;

  @Option(
      names = "--direction",
      paramLabel = "NAME",
      description = "A spectral block's direction: exact (default), muon or convergent.")
  private @Nullable String direction;

  @Option(
      names = "--iterations",
      paramLabel = "N",
      description = "Of that direction (default: 5 for muon, 20 for convergent).")
  private @Nullable Integer iterations;

  @Option(
      names = "--clip-norm",
      paramLabel = "NAME",
      description = "The norm of tau: dual, or l2 (default for muon, scion and lion).")
  private @Nullable String clipNorm;

  @Option(
      names = "--nesterov",
      negatable = true,
      description = "PyTorch's Nesterov momentum (default for muon).")
  private @Nullable Boolean nesterov;

  @Option(
      names = "--weight-decay",
      paramLabel = "X",
      description = "Multiply w by 1 - eta_t X too (default: 0, but 0.1 for muon).")
  private @Nullable Double weightDecay;

  private boolean wideBaselines;

  /** Lets every baseline take blocks and weight decay, and SGD Nesterov's momentum. */
  void widenBaselines() {
    wideBaselines = true;
  }

  /** Returns the method's geometry, having refused every option that it would ignore. */
  public Geometry geometry(NamedMethod method) {
    Campaign fields = fields();
    boolean wide = wideBaselines && !method.hasBound();
    OptimiserOptions.allow(
        method,
        Setting.NORM,
        primal == null ? "--norm" : "--primal",
        fields.has("norm") || fields.real("primal", 2) != 2);
    OptimiserOptions.allow(method, Setting.NORM, "--radii", radii.length > 0);
    OptimiserOptions.allow(method, Setting.NORM, "--across", across != null);
    OptimiserOptions.allow(method, Setting.NORM, "--direction", direction != null);
    OptimiserOptions.allow(method, Setting.NORM, "--iterations", iterations != null);
    OptimiserOptions.allow(method, Setting.BLOCKS, "--blocks", !blocks.isEmpty() && !wideBaselines);
    OptimiserOptions.allow(method, Setting.CLIP_NORM, "--clip-norm", clipNorm != null);
    OptimiserOptions.allow(
        method,
        Setting.NESTEROV,
        "--nesterov",
        Boolean.TRUE.equals(nesterov) && !(wide && method.family() == MethodFamily.GRADIENT));
    OptimiserOptions.allow(
        method, Setting.WEIGHT_DECAY, "--weight-decay", fields.real("weightDecay", 0) > 0 && !wide);
    if (!method.uses(Setting.NORM) && method.preset().has("norm")) {
      OptimiserOptions.allow(method, Setting.NORM, "--norm", primal != null || !norms.isEmpty());
    }
    // Without its own, a method's preset norm would prevail over a stated l2.
    boolean statedL2 =
        method.preset().has("norm") && !fields.has("norm") && fields.real("primal", 0) == 2;
    return new Geometry(method, statedL2 ? fields.with("norm", "l2") : fields);
  }

  /** Whether an option gives the coordinates a meaning of their own. */
  boolean namesCoordinates() {
    return primal != null || !norms.isEmpty() || !blocks.isEmpty() || radii.length > 0;
  }

  private Campaign fields() {
    Campaign fields = norm();
    fields =
        blocks.isEmpty()
            ? fields
            : fields.with(
                "blocks", joined(blocks.stream().<MatrixShape>map(NormOptions::shape).toList()));
    for (double radius : radii) {
      Require.positive("each radius in --radii", radius);
    }
    fields =
        radii.length == 0
            ? fields
            : fields.with("radii", joined(Arrays.stream(radii).boxed().toList()));
    fields =
        across == null
            ? fields
            : fields.with(
                "across",
                Double.toString(Require.that(across >= 1, "--across", across, "from 1 to inf")));
    fields = direction == null ? fields : fields.with("direction", direction);
    fields = iterations == null ? fields : fields.with("iterations", iterations.longValue());
    fields = clipNorm == null ? fields : fields.with("clipNorm", clipNorm);
    fields = nesterov == null ? fields : fields.with("nesterov", nesterov ? 1 : 0);
    return weightDecay == null
        ? fields
        : fields.with("weightDecay", Require.nonNegative("--weight-decay", weightDecay));
  }

  /** Gives a finite l_a as the field primal, under which campaign files know it. */
  private Campaign norm() {
    Double exponent = primal;
    if (exponent != null && !norms.isEmpty()) {
      throw new BadInput("--primal A is --norm lA; give only one of them");
    }
    List<NormName> names =
        exponent == null
            ? norms.stream().<NormName>map(NormName::parse).toList()
            : List.of(
                new NormName(
                    false, Require.that(exponent >= 1, "--primal", exponent, "from 1 to inf")));
    if (names.size() == 1 && !names.get(0).matrix() && Double.isFinite(names.get(0).exponent())) {
      return Campaign.empty().with("primal", names.get(0).exponent());
    }
    return names.isEmpty() ? Campaign.empty() : Campaign.empty().with("norm", joined(names));
  }

  private static MatrixShape shape(String text) {
    List<String> sides = List.of(text.split("[xX×]", -1));
    if (sides.size() > 2) {
      throw new BadInput(
          "--blocks "
              + BadInput.quote(text)
              + " has more than two sides; flatten all but the first");
    }
    try {
      int first = Converters.toInt(sides.get(0));
      Require.atLeast("each size in --blocks", first, 1);
      return sides.size() == 1
          ? MatrixShape.row(first)
          : new MatrixShape(first, Converters.toInt(sides.get(1)));
    } catch (TypeConversionException e) {
      throw new BadInput(
          "--blocks "
              + BadInput.quote(text)
              + " is neither a size such as 4 nor a shape such as 3x2");
    }
  }

  private static String joined(List<? extends Object> entries) {
    return entries.stream().<String>map(String::valueOf).collect(Collectors.joining(","));
  }
}
