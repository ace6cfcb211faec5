package dev.tailbound.cli.internal.shared;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Columns of text, each as wide as its widest cell. */
public final class TextTable {
  private final List<String[]> rows = new ArrayList<>();
  private final boolean[] rightAligned;

  private TextTable(int columns) {
    rightAligned = new boolean[columns];
  }

  public static TextTable withHeader(String... names) {
    return new TextTable(names.length).row(names);
  }

  public static TextTable withoutHeader(int columns) {
    return new TextTable(columns);
  }

  /** Takes columns counted from 0. */
  public TextTable alignRight(int... columns) {
    for (int column : columns) {
      rightAligned[column] = true;
    }
    return this;
  }

  public TextTable row(String... cells) {
    if (cells.length != rightAligned.length) {
      throw new IllegalStateException(
          "a row of " + cells.length + " cells in a table of " + rightAligned.length + " columns");
    }
    String[] row = cells.clone();
    for (int i = 0; i < row.length; i++) {
      row[i] = Text.oneLine(row[i]);
    }
    rows.add(row);
    return this;
  }

  public void print(PrintWriter out) {
    int[] widths = new int[rightAligned.length];
    for (String[] row : rows) {
      for (int i = 0; i < row.length; i++) {
        widths[i] = Math.max(widths[i], width(row[i]));
      }
    }
    for (String[] row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.length; i++) {
        String padding = " ".repeat(widths[i] - width(row[i]));
        line.append(rightAligned[i] ? padding + row[i] : row[i] + padding).append("  ");
      }
      out.println(line.toString().stripTrailing());
    }
  }

  private static int width(String cell) {
    return cell.codePointCount(0, cell.length());
  }
}
