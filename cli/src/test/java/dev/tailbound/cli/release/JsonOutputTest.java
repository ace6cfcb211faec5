package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tailbound.cli.Invocation;
import dev.tailbound.testing.release.Releases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The list has a paragraph for each run: its command line, its exit code, and its JSON's shape. */
class JsonOutputTest {
  private record Output(String line, int code, JsonShape shape) {
    String command() {
      return line.split(" ", 2)[0];
    }
  }

  @Test
  void everyReleasedFieldAndClaimIdIsKept() throws Exception {
    Releases releases = Releases.ofThisModule();
    releases.recordIfAsked("json.txt", JsonOutputTest::paragraphs);
    releases.assertKept("json.txt", JsonOutputTest::breaks);
  }

  private static List<String> breaks(Path list) throws IOException {
    List<String> breaks = new ArrayList<>();
    for (String paragraph : Files.readString(list).split("\n\n", -1)) {
      List<String> lines = paragraph.lines().toList();
      String line = lines.get(0);
      Invocation now = CommandLines.run(line);
      if (!lines.get(1).equals("exit " + now.code())) {
        breaks.add(line + ": now exits with " + now.code() + " " + now.err().strip());
        continue;
      }
      JsonShape.of(CommandLines.documents(now.out()))
          .breaks(JsonShape.parse(lines.subList(2, lines.size())))
          .forEach(lost -> breaks.add(line + ": " + lost));
    }
    return breaks;
  }

  private static List<String> paragraphs() throws IOException {
    List<Output> outputs = new ArrayList<>();
    for (String line : CommandLines.planned("json.txt")) {
      Invocation run = CommandLines.run(line);
      assertEquals("", run.err(), line);
      outputs.add(new Output(line, run.code(), JsonShape.of(CommandLines.documents(run.out()))));
    }
    List<String> lines = new ArrayList<>();
    for (Output output : outputs) {
      outputs.stream()
          .filter(other -> other.command().equals(output.command()))
          .forEach(other -> output.shape().allowTypesOf(other.shape()));
      lines.addAll(List.of("", output.line(), "exit " + output.code()));
      lines.addAll(output.shape().lines());
    }
    return lines.subList(1, lines.size());
  }
}
