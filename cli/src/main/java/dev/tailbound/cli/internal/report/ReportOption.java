package dev.tailbound.cli.internal.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.BadInput;
import dev.tailbound.cli.internal.Commands;
import dev.tailbound.cli.internal.CommonOptions;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The option {@code --report}, as a mixin. */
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
    Path folder = target.toAbsolutePath().getParent();
    if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
      throw BadInput.in(target, "its folder is missing or read-only; give --report another place");
    }
    // A slip such as "--report data.csv" must not cost the data.
    boolean page = target.toString().toLowerCase(Locale.ROOT).matches(".*\\.html?");
    if (Files.isDirectory(target) || (Files.exists(target) && !page)) {
      throw BadInput.in(
          target, "this exists and is not a page; give --report a name ending in .html");
    }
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
                + Commands.version()
                + ", seed "
                + common.seed()
                + ", kernel "
                + common.kernel());
    content.accept(page);
    try {
      AtomicFile.write(target, out -> out.write(page.html().getBytes(UTF_8)));
    } catch (IOException e) {
      throw BadInput.of(target, e);
    }
  }

  /** Returns the command, quoted so that a shell would run it again. */
  public String commandLine() {
    StringJoiner line = new StringJoiner(" ").add("./tailbound");
    for (String word : command.root().commandLine().getParseResult().originalArgs()) {
      line.add(word.matches("[\\w.,:/=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'");
    }
    return line.toString();
  }
}
