package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.models.internal.shared.LinearModel;
import dev.tailbound.models.internal.shared.RowLoss;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that turn a file into a linear model's objective. */
@OptionGroup("Model")
public final class ModelOptions {
  /** For the statistics of a column, the optimiser's state and the copies that a check makes. */
  private static final int BYTES_PER_FEATURE = 256;

  @Option(
      names = "--loss",
      paramLabel = "NAME",
      description = "squared (the default), logistic, log-cosh or cauchy.")
  private String loss = "squared";

  @Option(names = "--no-intercept", description = "Fit no constant term.")
  private boolean noIntercept;

  @Option(names = "--no-standardise", description = "Optimise in the file's own units, from zero.")
  private boolean noStandardise;

  @Option(names = "--batch", paramLabel = "N", description = "Rows in each gradient.")
  private @Nullable Integer batch;

  @Mixin private DataOptions data = new DataOptions();

  public RowLoss loss() {
    for (RowLoss known : RowLoss.values()) {
      if (known.toString().equals(loss)) {
        return known;
      }
    }
    throw new BadInput(
        "--loss "
            + BadInput.quote(loss)
            + " is unknown; choose squared, logistic, log-cosh or cauchy");
  }

  public boolean intercept() {
    return !noIntercept;
  }

  public boolean standardise() {
    return !noStandardise;
  }

  public OptionalInt batch() {
    return batch == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) Require.atLeast("--batch", batch, 1));
  }

  public DataFile read(Path file) {
    DataFile read = data.read(file, loss());
    int width = read.data().features().width();
    if (width == 0 && noIntercept) {
      throw BadInput.in(file, "there are no features to fit; leave out --no-intercept");
    }
    long needed = (long) width * BYTES_PER_FEATURE;
    if (needed > Runtime.getRuntime().maxMemory()) {
      throw BadInput.in(
          file,
          Numbers.count(width, "feature")
              + " are past the limit of Java's memory; renumber them, or set JAVA_OPTS=-Xmx"
              + ((needed >> 30) + 2)
              + "g");
    }
    return read;
  }

  public LinearModel model(DataFile file) {
    return noStandardise
        ? LinearModel.raw(file.data(), loss(), intercept())
        : LinearModel.standardised(file.data(), loss(), intercept());
  }
}
