package dev.tailbound.cli.internal.shared.report;

import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.OptionGroup;
import dev.tailbound.cli.internal.shared.OutputFile;
import dev.tailbound.cli.internal.shared.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option {@code --report}, as a mixin. */
@OptionGroup("Output and general")
public final class ReportOption {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command = CommandSpec.create();

  @Option(
      names = "--report",
      paramLabel = "FILE.html",
      order = 890,
      description = "Also write one self-contained page with plots.")
  private @Nullable Path file;

  /** Whether a report is wanted. Ask before the work: it refuses a place that cannot take one. */
  public boolean wanted() {
    Path target = file;
    if (target == null) {
      return false;
    }
    OutputFile.requireApart(command, List.<Path>of());
    OutputFile.requirePage(target, "--report");
    return true;
  }

  /** Has the content fill a page, and writes it, if a report is wanted. */
  public void write(String title, CommonOptions common, Consumer<Page> content) {
    Path target = file;
    if (target == null) {
      return;
    }
    Page page =
        new Page(
            title,
            commandLine(),
            "Tailbound "
                + CommandFrame.version()
                + ", seed "
                + common.seed()
                + ", kernel "
                + common.kernel());
    content.accept(page);
    OutputFile.write(target, page.html());
  }

  /** Returns the command, quoted so that a shell would run it again. */
  public String commandLine() {
    return Text.command(command.root().commandLine().getParseResult().originalArgs());
  }
}
