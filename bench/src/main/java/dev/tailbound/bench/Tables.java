package dev.tailbound.bench;

import static dev.tailbound.bench.Contender.FIRST_PASS;
import static dev.tailbound.bench.Contender.FLOOR;
import static dev.tailbound.bench.Contender.JAX;
import static dev.tailbound.bench.Contender.OPTAX;
import static dev.tailbound.bench.Contender.PLAIN;
import static dev.tailbound.bench.Contender.PYTORCH;
import static dev.tailbound.bench.Contender.REAL_VECTOR;
import static dev.tailbound.bench.Contender.SCALAR_KERNEL;
import static dev.tailbound.bench.Contender.SPARSE;
import static dev.tailbound.bench.Contender.TAILBOUND;
import static dev.tailbound.bench.Contender.TORCH_MUON;
import static dev.tailbound.bench.Contender.TWO_PASSES;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** The results as Markdown, and their place in the page. */
final class Tables {
  static final String BEGIN = "<!-- bench/run writes from here -->\n";
  static final String END = "<!-- to here -->";

  private final StringBuilder text = new StringBuilder();

  private Tables() {}

  static String of(List<Row> rows, String setting) {
    Tables tables = new Tables();
    tables.text.append(setting).append('\n');
    tables.peers(rows);
    tables.against("Against PyTorch's own Muon", rows, List.of(TORCH_MUON));
    tables.against(
        "Against Java",
        rows.stream().filter(row -> !row.work.isFresh()).toList(),
        List.of(PLAIN, REAL_VECTOR, SCALAR_KERNEL));
    tables.against(
        "A whole run in a new JVM",
        rows.stream().filter(row -> row.work.isFresh()).toList(),
        List.of(SCALAR_KERNEL));
    tables.sparse(rows);
    tables.floor(rows);
    return tables.text.toString();
  }

  static String placeIn(String page, String tables) {
    int begin = page.indexOf(BEGIN);
    int end = page.indexOf(END);
    if (begin < 0 || end < begin) {
      throw new IllegalArgumentException("the page has lost the line " + BEGIN + "or " + END);
    }
    return page.substring(0, begin + BEGIN.length()) + tables + "\n" + page.substring(end);
  }

  private void peers(List<Row> rows) {
    List<Contender> columns = List.of(TAILBOUND, PYTORCH, OPTAX, JAX);
    head("Against PyTorch and JAX", columns, "Speed-up over the fastest");
    for (Row row : rows) {
      if (row.contenders.contains(JAX)) {
        line(row, columns, ratio(row.ratio(row.fastestPeer(), TAILBOUND)));
      }
    }
  }

  private void against(String title, List<Row> rows, List<Contender> others) {
    head(title, List.of(), "Other", "Its time", "Tailbound's speed-up");
    for (Row row : rows) {
      for (Contender other : others) {
        if (row.contenders.contains(other)) {
          line(row, List.of(), other.title, time(row, other), ratio(row.ratio(other, TAILBOUND)));
        }
      }
    }
  }

  private void sparse(List<Row> rows) {
    head("Sparse against dense", List.of(), "Dense step", SPARSE.title, "Speed-up");
    for (Row row : rows) {
      if (row.contenders.contains(SPARSE)) {
        line(row, List.of(TAILBOUND, SPARSE), ratio(row.ratio(TAILBOUND, SPARSE)));
      }
    }
  }

  private void floor(List<Row> rows) {
    List<Contender> columns = List.of(FIRST_PASS, TWO_PASSES, FLOOR);
    head("The passes, and the floor", columns, "Whole step over the floor");
    for (Row row : rows) {
      if (row.contenders.contains(FLOOR)) {
        line(row, columns, ratio(row.ratio(TAILBOUND, FLOOR)));
      }
    }
  }

  private void head(String title, List<Contender> columns, String... more) {
    List<String> cells = new ArrayList<>(List.of("Work"));
    for (Contender column : columns) {
      cells.add(column.title);
    }
    cells.addAll(List.of(more));
    text.append("\n### ").append(title).append("\n\n");
    cells(cells);
    text.append("|---".repeat(cells.size())).append("|\n");
  }

  private void line(Row row, List<Contender> columns, String... more) {
    List<String> cells = new ArrayList<>(List.of(row.work.title()));
    for (Contender column : columns) {
      cells.add(row.contenders.contains(column) ? time(row, column) : "");
    }
    cells.addAll(List.of(more));
    cells(cells);
  }

  private void cells(List<String> cells) {
    text.append("| ").append(String.join(" | ", cells)).append(" |\n");
  }

  static String time(Row row, Contender contender) {
    Row.Spread nanos = row.time(contender);
    int unit = nanos.median() < 1e3 ? 0 : nanos.median() < 1e6 ? 1 : 2;
    return digits(nanos.median() / Math.pow(1000, unit))
        + List.of(" ns", " µs", " ms").get(unit)
        + (" ±" + Math.round(50 * (nanos.most() - nanos.least()) / nanos.median()) + "%");
  }

  private static String ratio(Row.Spread ratio) {
    return "**"
        + digits(ratio.median())
        + "×**"
        + (" (" + digits(ratio.least()) + "–" + digits(ratio.most()) + ")");
  }

  private static String digits(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
