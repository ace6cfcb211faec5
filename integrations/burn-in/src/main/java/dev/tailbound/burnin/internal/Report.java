package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.cli.internal.shared.report.Plot;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;

/** Writes each figure to a file of its own, and all of them to one page, below the scores. */
final class Report {
  static final String PAGE = "report.html";

  private final Path folder;
  private final Page page;
  private final ScoreTable scores;

  Report(Path folder, Page page, ScoreTable scores) {
    this.folder = folder;
    this.page = page;
    this.scores = scores;
    page.table(scores.header(), scores.rows());
    for (String note : scores.notes()) {
      page.paragraph(note);
    }
  }

  void section(String heading) {
    page.section(heading);
  }

  void add(String name, Plot plot, String caption) throws IOException {
    page.figure(plot, caption);
    save(name + ".svg", plot.svg());
  }

  /** Writes the page, and prints the scores. */
  void publish(CommonOptions terminal) throws IOException {
    save(PAGE, page.html());
    scores.print(terminal);
    if (!terminal.json()) {
      terminal.out().println("The figures are in " + folder.resolve(PAGE) + ".");
    }
  }

  private void save(String name, String text) throws IOException {
    AtomicFile.write(folder.resolve(name), out -> out.write(text.getBytes(UTF_8)));
  }
}
