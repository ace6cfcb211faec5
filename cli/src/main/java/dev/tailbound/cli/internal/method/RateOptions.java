package dev.tailbound.cli.internal.method;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.RateShape;
import dev.tailbound.proofs.internal.shared.method.Setting;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options of a {@link RateShape}. */
@OptionGroup("Schedule")
public final class RateOptions {
  @Option(names = "--warm-up", paramLabel = "N", description = "Raise the step size over N steps.")
  private @Nullable Long warmUp;

  @Option(names = "--burn-in", paramLabel = "N", description = "Stand still for N steps.")
  private @Nullable Long burnIn;

  @Option(
      names = "--decay",
      paramLabel = "P",
      description = "Multiply the step size by (1 - t/T)^P; 0 keeps it constant.")
  private @Nullable Double decay;

  @Option(names = "--cosine", description = "Lower the step size to 0 along half a cosine wave.")
  private boolean cosine;

  @Option(
      names = "--decay-after",
      paramLabel = "N",
      description = "Decay only after step N (default: the end of warm-up and burn-in).")
  private @Nullable Long decayAfter;

  /** Returns those that were given, having refused them for a method that has no schedule. */
  public Campaign fields(NamedMethod method) {
    Campaign fields = with(Campaign.empty(), method, "--warm-up", "warmUp", warmUp);
    fields = with(fields, method, "--burn-in", "burnIn", burnIn);
    fields = with(fields, method, "--decay-after", "decayAfter", decayAfter);
    OptimiserOptions.allow(method, Setting.SCHEDULE, "--decay", decay != null);
    OptimiserOptions.allow(method, Setting.SCHEDULE, "--cosine", cosine);
    fields = decay == null ? fields : fields.with("decay", Require.nonNegative("--decay", decay));
    if (cosine && fields.real("decay", 0) > 0) {
      throw new BadInput("--cosine and --decay are two ways to lower the step size; give only one");
    }
    return cosine ? fields.with("cosine", 1) : fields;
  }

  private static Campaign with(
      Campaign fields, NamedMethod method, String option, String field, @Nullable Long steps) {
    OptimiserOptions.allow(method, Setting.SCHEDULE, option, steps != null);
    return steps == null ? fields : fields.with(field, Require.atLeast(option, steps, 0));
  }
}
