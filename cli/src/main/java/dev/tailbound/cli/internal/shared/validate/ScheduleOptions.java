package dev.tailbound.cli.internal.shared.validate;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The three ways to choose a theorem's α and η: by b and s, by tuning those, or outright. */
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

  @Option(names = "--beta", paramLabel = "X", description = "1 - alpha.")
  private @Nullable Double beta;

  public boolean tune() {
    return tune;
  }

  /** Returns the options that were given, as fields of a campaign. */
  public Campaign fields() {
    boolean scales = b != null || s != null;
    boolean rates = eta != null || alpha != null || beta != null;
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
    return with(with(with(with(Campaign.empty(), "b", b), "s", s), "eta", eta), "alpha", weight);
  }

  private static Campaign with(Campaign fields, String name, @Nullable Double value) {
    return value == null ? fields : fields.with(name, value.doubleValue());
  }
}
