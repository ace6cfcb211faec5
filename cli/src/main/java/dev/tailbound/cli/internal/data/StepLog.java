package dev.tailbound.cli.internal.data;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The steps of a run, read one at a time. */
public interface StepLog extends AutoCloseable {
  /** Reads NumPy's .npz if the name says so, and otherwise JSON Lines. */
  static StepLog open(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".npz")
        ? new NpzSteps(path)
        : new JsonSteps(path);
  }

  /** Returns the next step, or null at the end. */
  @Nullable LoggedStep next();

  /** Returns the shapes of the first gradient's tensors, once it has been read. */
  List<MatrixShape> tensors();

  /** Returns the number that the log gives its first step: 1, or 0. */
  default long firstStep() {
    return 1;
  }

  /** Returns the line in which the file ended unfinished, or 0. */
  default long cutOffLine() {
    return 0;
  }

  @Override
  void close();
}
