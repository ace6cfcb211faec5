package dev.tailbound.cli.internal.data;

import dev.tailbound.models.internal.shared.Dataset;
import java.util.List;
import java.util.function.IntFunction;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A data set, with what its file called things.
 *
 * @param featureName a function, so that a million LIBSVM features need no million strings
 * @param rowsLeftOut rows with a missing value in a used column
 * @param positiveClass the label that became +1, if the targets are classes
 */
public record DataFile(
    Dataset data,
    Format format,
    String targetName,
    IntFunction<String> featureName,
    int rowsLeftOut,
    @Nullable String positiveClass,
    List<String> warnings) {

  public enum Format {
    CSV,
    LIBSVM
  }
}
