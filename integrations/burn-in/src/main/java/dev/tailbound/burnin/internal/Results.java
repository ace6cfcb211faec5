package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.NonNull;

/** The folder of one experiment. Every file is replaced in one move. See docs/burn-in.md. */
final class Results {
  private static final int VERSION = 1;
  private static final String DESIGN = "experiment.json";
  private static final int MOST_BYTES = 1 << 24;
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** Work that writes to the folder. */
  interface Job {
    void run() throws IOException;
  }

  private final Path folder;

  private Results(Path folder) {
    this.folder = folder;
  }

  /** Starts a folder, or opens one that was started on the same text and design. */
  static Results open(Path folder, String text, Design design) throws IOException {
    ObjectNode wanted = Json.object().put("version", VERSION).put("text", text);
    wanted.setAll(JSON.<ObjectNode>valueToTree(design));
    Path file = folder.resolve(DESIGN);
    Optional<JsonNode> saved = read(file, JsonNode.class);
    if (saved.isPresent()) {
      requireSame(file, saved.get(), wanted);
    } else {
      requireNoResults(folder);
      Files.createDirectories(folder);
      write(file, wanted);
    }
    Files.createDirectories(folder.resolve("runs"));
    return new Results(folder);
  }

  private static void requireNoResults(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw BadInput.in(folder, "this is a file; give --out a folder");
    }
    if (Files.exists(folder.resolve("runs")) || Files.exists(folder.resolve(Report.PAGE))) {
      throw BadInput.in(folder, "it holds results but no " + DESIGN + "; give --out a new folder");
    }
  }

  private static void requireSame(Path file, JsonNode saved, ObjectNode wanted) {
    for (Map.Entry<String, JsonNode> field : wanted.properties()) {
      JsonNode before = saved.path(field.getKey());
      JsonNode now = field.getValue();
      boolean numbers = before.isNumber() && now.isNumber();
      if (numbers ? before.doubleValue() != now.doubleValue() : !before.equals(now)) {
        throw BadInput.in(
            file,
            "its "
                + field.getKey()
                + " is "
                + (before.isMissingNode() ? "missing" : BadInput.quote(before.asText()))
                + ", but this experiment's is "
                + BadInput.quote(now.asText())
                + "; repeat the first command, or give --out a new folder");
      }
    }
  }

  Path folder() {
    return folder;
  }

  Optional<TrainingCurve> curve(Cell cell) throws IOException {
    return read(file(cell, ".json"), TrainingCurve.class);
  }

  /** Returns the curve of a run that has finished or diverged. */
  Optional<TrainingCurve> outcome(Cell cell) throws IOException {
    return curve(cell).filter(curve -> curve.status() != TrainingCurve.Status.RUNNING);
  }

  Optional<Probe> probe(Cell cell) throws IOException {
    return read(file(cell, ".probe.json"), Probe.class);
  }

  void save(Cell cell, TrainingCurve curve) throws IOException {
    write(file(cell, ".json"), curve);
  }

  void save(Cell cell, Probe probe) throws IOException {
    write(file(cell, ".probe.json"), probe);
  }

  Path checkpoint(Cell cell) {
    return file(cell, ".ckpt");
  }

  /**
   * Runs the job while no other process works on the cell. If one does, it waits or else skips the
   * job. The system releases the lock of a process that is killed.
   */
  void exclusively(Cell cell, boolean wait, Job job) throws IOException {
    try (FileChannel channel =
        FileChannel.open(
            file(cell, ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      if ((wait ? channel.lock() : channel.tryLock()) != null) {
        job.run();
      }
    }
  }

  private Path file(Cell cell, String ending) {
    return folder.resolve("runs").resolve(cell.name() + ending);
  }

  private static <T extends @NonNull Object> Optional<T> read(Path file, Class<T> type)
      throws IOException {
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    T value;
    try {
      value = Files.size(file) > MOST_BYTES ? null : JSON.readValue(file.toFile(), type);
    } catch (JacksonException e) {
      value = null;
    }
    if (value == null) {
      throw BadInput.in(
          file, "it is damaged, or not a file of this experiment; restore it or delete it");
    }
    return Optional.of(value);
  }

  private static void write(Path file, Object value) throws IOException {
    byte[] bytes = JSON.writeValueAsBytes(value);
    AtomicFile.write(
        file,
        out -> {
          out.write(bytes);
          out.write('\n');
        });
  }
}
