package dev.tailbound.cli.internal.shared.validate;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.OutputFile;
import dev.tailbound.cli.internal.shared.report.Figure;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What {@code validate --figures} writes: each plot as SVG, with its numbers as CSV beside it. */
record FigureFolder(Path folder) {
  private static final List<String> HEADER = List.of("series", "x", "y");

  /** Makes the folder, and returns the files for these names, unless one is somebody else's. */
  List<Path> prepare(List<String> names) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw BadInput.in(folder, "this cannot be made a folder; give --figures another place");
    }
    List<Path> files = new ArrayList<>();
    for (String name : names) {
      files.add(folder.resolve(name + ".csv"));
      files.add(folder.resolve(name + ".svg"));
      OutputFile.requireOurs(
          folder.resolve(name + ".csv"), "--figures", String.join(",", HEADER) + "\n");
      OutputFile.requireOurs(folder.resolve(name + ".svg"), "--figures", Figure.START);
    }
    return files;
  }

  void write(String name, Figure figure) {
    StringWriter text = new StringWriter();
    try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(text)) {
      csv.writeRecord(HEADER);
      for (Figure.Point point : figure.points()) {
        csv.writeRecord(point.series(), cell(point.x()), cell(point.y()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    OutputFile.write(folder.resolve(name + ".svg"), figure.svg());
    OutputFile.write(folder.resolve(name + ".csv"), text.toString());
  }

  private static String cell(double value) {
    return Double.isNaN(value) ? "" : Double.toString(value);
  }
}
