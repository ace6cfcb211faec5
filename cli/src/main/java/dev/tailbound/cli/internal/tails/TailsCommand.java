package dev.tailbound.cli.internal.tails;

import dev.tailbound.cli.internal.data.CsvOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.concentration.TailIndex;
import dev.tailbound.concentration.internal.shared.TailDiagnosis;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.Require;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says how heavy the tail of one column is, and how well its mean is known. */
@Command(
    name = "tails",
    description = "Estimate a column's tail index, and its mean with a confidence radius.")
public final class TailsCommand implements Callable<Integer> {
  @Parameters(paramLabel = "FILE", description = "A CSV file.")
  private Path file = Path.of("");

  @Option(
      names = "--column",
      paramLabel = "NAME",
      description = "The column, by name or position (default: the last).")
  private @Nullable String column;

  @Option(
      names = "--k",
      paramLabel = "K",
      split = ",",
      description = "Numbers of largest values for Hill's estimate (default: 10, 20, 50, ...).")
  private int @Nullable [] ks;

  @Option(
      names = "--centre",
      paramLabel = "C",
      description =
          "Measure tails, G and the clip from C (default: 0, but the middle of the data for an estimated G and clip).")
  private @Nullable Double givenCentre;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "The tail to measure: upper, lower or both (the default).")
  private TailSide side = TailSide.BOTH;

  @Mixin private MeanOptions mean = new MeanOptions();
  @Mixin private CsvOptions csv = new CsvOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    mean.validate();
    double centre = givenCentre == null ? 0 : Require.finite("--centre", givenCentre);
    Kernel kernel = common.kernel();
    CsvOptions.NumberColumn data = csv.readColumn(file, "--column", column);
    double[] sample = new double[data.values().length];
    for (int i = 0; i < sample.length; i++) {
      sample[i] = Require.finite("a value less --centre", data.values()[i] - centre);
    }
    double[] tail = side.select(sample);
    Optional<TailDiagnosis> diagnosis = TailDiagnosis.of(tail);
    if (diagnosis.isEmpty()) {
      throw BadInput.in(
          file,
          "column "
              + BadInput.quote(data.name())
              + " needs at least two values "
              + side.relation()
              + " "
              + Numbers.format(centre)
              + "; add rows, or choose another --column"
              + (side == TailSide.BOTH ? "" : ", --side or --centre"));
    }
    int[] chosen = chooseKs(tail);
    // The mean depends on both tails, whichever is shown.
    TailDiagnosis both =
        side == TailSide.BOTH ? diagnosis.get() : TailDiagnosis.of(sample).orElseThrow();
    TailsReport report =
        new TailsReport(
            data,
            centre,
            side,
            chosen,
            TailIndex.hill(tail, chosen),
            diagnosis.get(),
            mean.estimate(data.values(), givenCentre, both, kernel));
    if (common.json()) {
      common.print(report.addTo(common.document()));
    } else {
      report.print(common.out());
    }
    return Exit.DONE;
  }

  private int[] chooseKs(double[] sample) {
    int[] given = ks;
    if (given == null) {
      return TailDiagnosis.usualKs(sample);
    }
    int largest = TailDiagnosis.nonZero(sample) - 1;
    for (int k : given) {
      if (k < 1 || k > largest) {
        throw new BadInput("--k " + k + " is out of range for this column; give 1 to " + largest);
      }
    }
    return given;
  }
}
