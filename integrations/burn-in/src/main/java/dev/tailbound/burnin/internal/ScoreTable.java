package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.TextTable;
import java.util.List;
import java.util.stream.IntStream;

/** The final scores of an experiment, as a table with notes, and as JSON. */
interface ScoreTable {
  /** The first columns say which runs a row is about, and the rest hold their scores. */
  List<String> header();

  int firstScoreColumn();

  List<List<String>> rows();

  List<String> notes();

  ObjectNode addTo(ObjectNode document);

  default void print(CommonOptions terminal) {
    if (terminal.json()) {
      terminal.print(addTo(terminal.document()));
      return;
    }
    TextTable table =
        TextTable.withHeader(header().toArray(new String[0]))
            .alignRight(IntStream.range(firstScoreColumn(), header().size()).toArray());
    for (List<String> row : rows()) {
      table.row(row.toArray(new String[0]));
    }
    table.print(terminal.out());
    terminal.out().println();
    notes().forEach(terminal.out()::println);
  }
}
