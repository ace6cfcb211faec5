package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.report.Page;
import dev.tailbound.cli.internal.shared.report.Plot;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes each figure to a file of its own, and all of them to one page. */
final class Report {
  static final String PAGE = "report.html";

  private final Path folder;
  private final Page page;

  private Report(Path folder, Page page) {
    this.folder = folder;
    this.page = page;
  }

  static void write(Path folder, Page page, GridSummary summary, Design design) throws IOException {
    Report report = new Report(folder, page);
    List<Outcomes> all = summary.outcomes();
    page.table(GridSummary.HEADER, summary.rows());
    for (String note : summary.notes()) {
      page.paragraph(note);
    }
    report.add(
        "leads",
        Figures.leads(all),
        "Means over seeds, with one standard error. Runs with one seed share weights and batches.");
    report.add("rates", Figures.rates(all), "One run each. A rate that diverged leaves a gap.");
    for (Outcomes one : all) {
      if (one.tuned().isPresent()) {
        report.add(one, one.tuned().get().rate(), design);
      }
    }
    report.save(PAGE, page.html());
  }

  private void add(Outcomes one, double rate, Design design) throws IOException {
    page.section(one.title());
    add(
        "accuracy-" + one.method().key + "-" + one.size(),
        Figures.accuracy(one, rate),
        "Means over seeds. The bands span the seeds of warm-up and of the longest burn-in.");
    if (!one.probes().isEmpty()) {
      add(
          "momentum-" + one.size(),
          Figures.momentumError(one, design.warmUp()),
          "The first seed. A momentum of clipped gradients is never longer than τ.");
      add(
          "alignment-" + one.size(),
          Figures.alignment(one, design.warmUp()),
          "The first seed. A normalised step depends on the momentum's direction alone.");
      add(
          "tails-" + one.size(),
          Figures.tails(one),
          "The first seed, under warm-up. Moments of an order below the index are finite.");
    }
  }

  private void add(String name, Plot plot, String caption) throws IOException {
    page.figure(plot, caption);
    save(name + ".svg", plot.svg());
  }

  private void save(String name, String text) throws IOException {
    AtomicFile.write(folder.resolve(name), out -> out.write(text.getBytes(UTF_8)));
  }
}
