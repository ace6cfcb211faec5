package dev.tailbound.catalogue.internal.formal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The Coq files as text, so that these tests need no Coq. CI has Coq accept the same files. */
final class CoqSources {
  private static final Path FOLDER =
      Path.of(System.getProperty("tailbound.root"), "proofs-as-tests/src/main/coq");

  private CoqSources() {}

  /** Returns the matches, outside comments, in the files whose names end so. */
  static List<MatchResult> find(String ending, String linePattern) throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.filter(each -> each.toString().endsWith(ending)).toList()) {
        text.append(Files.readString(file).replaceAll("(?s)\\(\\*.*?\\*\\)", ""));
      }
    }
    return Pattern.compile(linePattern, Pattern.MULTILINE).matcher(text).results().toList();
  }
}
