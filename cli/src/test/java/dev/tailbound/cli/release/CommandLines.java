package dev.tailbound.cli.release;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs stored command lines, in which {@code inputs/NAME} is a file kept for them. */
final class CommandLines {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final Path INPUTS = Path.of("src/test/resources/release-inputs");
  private static final Path PLANS = Path.of("src/test/resources/release-plans");

  private CommandLines() {}

  /** Returns the lines that the next release will be recorded with. */
  static List<String> planned(String name) throws IOException {
    return Files.readAllLines(PLANS.resolve(name)).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .toList();
  }

  static Invocation run(String line, String... more) {
    Stream<String> words =
        Stream.of((line + " --json --kernel scalar").split(" "))
            .map(word -> word.startsWith("inputs/") ? input(word) : word);
    return Invocation.ofExactly(Stream.concat(words, Stream.of(more)).toArray(String[]::new));
  }

  /** Parses one document, or each line of JSON Lines. */
  static List<JsonNode> documents(String text) throws IOException {
    try (JsonParser parser = MAPPER.createParser(text)) {
      return MAPPER.readValues(parser, JsonNode.class).readAll();
    }
  }

  private static String input(String word) {
    return INPUTS.resolve(Path.of(word).getFileName()).toString();
  }
}
