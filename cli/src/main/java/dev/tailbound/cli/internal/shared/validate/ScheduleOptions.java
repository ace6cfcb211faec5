package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.method.RateOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.Lion;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.method.Setting;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The three ways to choose a theorem's α and η: by b and s, by tuning those, or outright. */
@OptionGroup("Step size and momentum")
public final class ScheduleOptions {
  @Option(names = "--b", paramLabel = "X", description = "The factor in the paper's alpha.")
  private @Nullable Double b;

  @Option(names = "--s", paramLabel = "X", description = "The factor in the paper's eta.")
  private @Nullable Double s;

  @Option(names = "--tune", description = "Take the b and s that give the smallest bound.")
  private boolean tune;

  @Option(names = "--eta", paramLabel = "X", description = "A step size, in place of b and s.")
  private @Nullable Double eta;

  @Option(names = "--alpha", paramLabel = "X", description = "The momentum's weight, with --eta.")
  private @Nullable Double alpha;

  @Option(names = "--beta", paramLabel = "X", description = "1 - alpha, or Lion's first beta.")
  private @Nullable Double beta;

  @Option(names = "--beta2", paramLabel = "X", description = "The decay of Lion's momentum.")
  private @Nullable Double beta2;

  @Option(
      names = "--constants",
      paramLabel = "NAME",
      description = "The bound to tune for: sharp (the default), log-free or paper.")
  private String constants = "sharp";

  @Mixin private RateOptions shape = new RateOptions();

  public boolean tune() {
    return tune;
  }

  /**
   * Returns the options that were given, as fields of a campaign. With --eta, a method has its own
   * betas.
   */
  public Campaign fields(NamedMethod method) {
    OptimiserOptions.allow(method, Setting.SECOND_DECAY, "--beta2", beta2 != null);
    boolean scales = b != null || s != null;
    boolean rates = eta != null || alpha != null || beta != null || beta2 != null;
    if ((tune && (scales || rates)) || (scales && rates)) {
      throw new BadInput("give only one of --tune, --b with --s, and --eta with --alpha");
    }
    if (alpha != null && beta != null) {
      throw new BadInput("--alpha is 1 - beta; give only one of --alpha and --beta");
    }
    Double weight = alpha;
    if (beta != null) {
      weight = 1 - Require.decay("--beta", beta);
    }
    Campaign own = method.preset();
    if (weight == null && rates && own.has("beta")) {
      weight = 1 - own.real("beta");
    }
    Campaign fields = with(with(with(shape.fields(method), "b", b), "s", s), "eta", eta);
    if (weight != null && own.has("beta2")) {
      Settings slow =
          Settings.ofBeta(Schedule.constant(0), beta2 == null ? own.real("beta2") : beta2, 1);
      fields =
          fields.with(
              "gradientShare",
              Lion.of(Space.doubles(), slow, beta == null ? 1 - weight : beta).gradientShare());
      weight = slow.alpha();
    }
    return with(
        constants.equals("sharp") ? fields : fields.with("constants", constants), "alpha", weight);
  }

  private static Campaign with(Campaign fields, String name, @Nullable Double value) {
    return value == null ? fields : fields.with(name, value.doubleValue());
  }
}
