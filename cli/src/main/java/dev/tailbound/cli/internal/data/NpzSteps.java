package dev.tailbound.cli.internal.data;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import dev.tailbound.qual.Fresh;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads the steps of a run from NumPy's .npz. A field is one array, or the arrays field.0, field.1
 * and so on for its tensors. The first axis counts the steps.
 */
final class NpzSteps implements StepLog {
  private final Path path;
  private final ZipFile zip;
  private final Map<String, List<NpyArray>> fields = new HashMap<>();
  private long step;

  NpzSteps(Path path) {
    this.path = path;
    try {
      this.zip = new ZipFile(path.toFile());
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  @Override
  public @Nullable LoggedStep next() {
    try {
      if (fields.isEmpty()) {
        openFields();
      }
      if (step++ >= arrays("gradient").get(0).rows) {
        return null;
      }
      double rate = arrays("lr").isEmpty() ? Double.NaN : read("lr")[0];
      if (!arrays("lr").isEmpty() && !(rate >= 0 && Double.isFinite(rate))) {
        throw BadInput.in(path, "\"lr\" is " + rate + " at step " + step + "; log that step's η");
      }
      return new LoggedStep(
          arrays("query").isEmpty() ? null : read("query"),
          read("gradient"),
          arrays("momentum").isEmpty() ? null : read("momentum"),
          read("iterate"),
          rate);
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }

  private void openFields() throws IOException {
    for (String field : List.of("gradient", "iterate", "query", "momentum", "lr")) {
      List<NpyArray> arrays = new ArrayList<>();
      fields.put(field, arrays);
      boolean more = !open(field, arrays);
      while (more) {
        more = open(field + "." + arrays.size(), arrays);
      }
    }
    for (String field : List.of("gradient", "iterate")) {
      if (arrays(field).isEmpty()) {
        throw BadInput.in(
            path,
            "the array \""
                + field
                + "\" is missing; save it under that name, or as "
                + field
                + ".0, "
                + field
                + ".1 and so on");
      }
    }
    long rows = arrays("gradient").get(0).rows;
    for (Map.Entry<String, List<NpyArray>> field : fields.entrySet()) {
      long due =
          field.getKey().equals("lr") ? 1 : Math.min(size("gradient"), JsonVector.MOST_ENTRIES);
      for (NpyArray array : field.getValue()) {
        if (array.rows != rows || size(field.getKey()) != due) {
          throw BadInput.in(
              path,
              "\""
                  + array.name
                  + "\" has "
                  + Numbers.count(array.rows, "step")
                  + " and its field "
                  + size(field.getKey())
                  + " entries in each, where "
                  + rows
                  + " and "
                  + due
                  + " are due; stack every field along a first axis of steps");
        }
      }
    }
  }

  private boolean open(String name, List<NpyArray> arrays) throws IOException {
    ZipEntry entry = zip.getEntry(name + ".npy");
    InputStream data = entry == null ? null : zip.getInputStream(entry);
    try {
      return data != null && arrays.add(new NpyArray(name, data));
    } catch (IllegalArgumentException e) {
      throw BadInput.in(path, "\"" + name + "\" " + e.getMessage());
    }
  }

  private List<NpyArray> arrays(String field) {
    return fields.getOrDefault(field, List.of());
  }

  private long size(String field) {
    return arrays(field).stream().mapToLong(array -> array.shape.size()).sum();
  }

  private double @Fresh [] read(String field) throws IOException {
    double @Fresh [] vector = new double @Fresh [(int) size(field)];
    int from = 0;
    for (NpyArray array : arrays(field)) {
      array.read(vector, from);
      from += array.shape.size();
    }
    return vector;
  }

  @Override
  public List<MatrixShape> tensors() {
    return arrays("gradient").stream().<MatrixShape>map(array -> array.shape).toList();
  }

  @Override
  public void close() {
    try {
      zip.close();
    } catch (IOException e) {
      throw BadInput.of(path, e);
    }
  }
}
