package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.models.internal.shared.Dataset;
import dev.tailbound.models.internal.shared.SparseRows;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Makes a data set of a CSV file: chooses columns, leaves out incomplete rows, encodes words. */
final class CsvData {
  private CsvData() {}

  static DataFile read(TextFile file, DataOptions options, boolean classes) {
    CsvTable table = new CsvTable(file, options.csv);
    List<Column> columns = choose(table, options);
    int rows = table.read(columns);
    Column target = columns.get(columns.size() - 1);
    List<Column> features = columns.subList(0, columns.size() - 1);

    if (classes) {
      target.requireOneKind("choose another --target");
    } else {
      target.requireNumbers(
          target.holdsTwoWords()
              ? "fit its two classes with --loss logistic"
              : "choose another --target");
    }
    List<String> warnings = new ArrayList<>(table.warnings());
    for (Column feature : features) {
      FeatureScreen.admit(feature, file.limits());
      FeatureScreen.rowCounter(feature).ifPresent(warnings::add);
      FeatureScreen.lookAlikes(feature).ifPresent(warnings::add);
    }
    int[] kept = completeRows(file.path(), columns, rows);

    List<String> names = new ArrayList<>();
    SparseRows matrix = encode(features, kept, names);
    requireDistinct(table.header(), names);
    double[] targets = new double[kept.length];
    Levels labels = new Levels(target, kept);
    for (int i = 0; i < kept.length; i++) {
      targets[i] = target.isText() ? labels.rank(kept[i]) : target.value(kept[i]);
    }
    String positive =
        classes
            ? Classes.toSigns(
                targets,
                label ->
                    target.isText() ? labels.names.get((int) label) : Numbers.format(label, 15),
                file.path(),
                "column " + BadInput.quote(target.name()))
            : null;
    return new DataFile(
        new Dataset(matrix, targets),
        DataFile.Format.CSV,
        target.name(),
        names::get,
        rows - kept.length,
        positive,
        warnings);
  }

  /** Returns the features, and then the target. */
  private static List<Column> choose(CsvTable table, DataOptions options) {
    Header header = table.header();
    BitSet dropped = find(header, "--drop", options.drop);
    BitSet categorical = find(header, "--categorical", options.categorical);
    String named = options.target;
    int target = named == null ? header.last() : header.find("--target", named);
    if (dropped.get(target)) {
      throw new BadInput(
          "--drop names the target "
              + BadInput.quote(header.names().get(target))
              + "; choose another with --target");
    }
    List<Column> columns = new ArrayList<>();
    for (int j = 0; j < header.width(); j++) {
      if (j == target || dropped.get(j)) {
        continue;
      }
      if (header.names().get(j).isEmpty()) {
        throw BadInput.at(
            header.file(),
            header.line(),
            "column " + (j + 1) + " has no name; name it, or leave it out with --drop " + (j + 1));
      }
      columns.add(table.column(j, categorical.get(j)));
    }
    if (header.width() == 1 && header.names().get(0).contains(" ")) {
      throw BadInput.at(
          header.file(),
          header.line(),
          "there is only one column; separate cells with commas, semicolons or tabs");
    }
    columns.add(table.column(target, categorical.get(target)));
    return columns;
  }

  private static BitSet find(Header header, String option, List<String> names) {
    BitSet found = new BitSet();
    for (String name : names) {
      found.set(header.find(option, name));
    }
    return found;
  }

  private static int[] completeRows(Path file, List<Column> columns, int rows) {
    BitSet complete = new BitSet();
    complete.set(0, rows);
    Column emptiest = columns.get(0);
    for (Column column : columns) {
      emptiest = column.filled() < emptiest.filled() ? column : emptiest;
      for (int i = 0; i < rows; i++) {
        if (column.isMissing(i)) {
          complete.clear(i);
        }
      }
    }
    if (complete.isEmpty()) {
      throw BadInput.in(
          file,
          "every row has an empty cell; fill them, or --drop columns such as "
              + BadInput.quote(emptiest.name()));
    }
    return complete.stream().toArray();
  }

  /** Gives each word of a text column a feature of its own, named "column=word". */
  private static SparseRows encode(List<Column> features, int[] kept, List<String> names) {
    int[] firstFeature = new int[features.size()];
    List<Levels> levels = new ArrayList<>();
    for (int j = 0; j < features.size(); j++) {
      Column column = features.get(j);
      firstFeature[j] = names.size();
      levels.add(new Levels(column, kept));
      for (String level : levels.get(j).names) {
        names.add(column.name() + "=" + level);
      }
      if (!column.isText()) {
        names.add(column.name());
      }
    }
    SparseRows.Builder matrix =
        new SparseRows.Builder(kept.length, (long) kept.length * features.size());
    for (int row : kept) {
      for (int j = 0; j < features.size(); j++) {
        if (features.get(j).isText()) {
          matrix.add(firstFeature[j] + levels.get(j).rank(row), 1);
        } else {
          matrix.add(firstFeature[j], features.get(j).value(row));
        }
      }
      matrix.endRow();
    }
    return matrix.build(0, names.size());
  }

  private static void requireDistinct(Header header, List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      if (!seen.add(name)) {
        throw BadInput.at(
            header.file(),
            header.line(),
            "two columns are named "
                + BadInput.quote(name)
                + "; rename one, or give its position to --drop");
      }
    }
  }

  /** The words of a column that occur in the kept rows, in sorted order. */
  private static final class Levels {
    private final Column column;
    private final List<String> names = new ArrayList<>();
    private final int[] ranks;

    Levels(Column column, int[] kept) {
      this.column = column;
      this.ranks = new int[column.words().size()];
      TreeMap<String, Integer> codes = new TreeMap<>();
      for (int i = 0; column.isText() && i < kept.length; i++) {
        int code = (int) column.value(kept[i]);
        codes.put(column.words().get(code), code);
      }
      for (Map.Entry<String, Integer> level : codes.entrySet()) {
        ranks[level.getValue()] = names.size();
        names.add(level.getKey());
      }
    }

    int rank(int row) {
      return ranks[(int) column.value(row)];
    }
  }
}
