package dev.tailbound.burnin.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Space;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A text and a model that train in a moment, and the command run in this JVM. */
final class Fixtures {
  static final String TEXT = "the quick brown fox jumps over a lazy dog\n".repeat(20);
  static final Size SIZE = new Size(1, 8, 2);
  static final Design DESIGN = new Design(30, 10, 4, 5, 0.9, 1);

  static {
    Offline.enforce();
  }

  private Fixtures() {}

  static Lab lab(Design design) {
    return new Lab(Corpus.of(TEXT), design, Space.floats());
  }

  record Output(int code, String out, String err) {
    String succeeded() {
      assertEquals(0, code, err);
      return out;
    }

    void assertRefused(String cause) {
      assertEquals(2, code, err);
      assertTrue(err.contains(cause), err);
      assertEquals(1, err.lines().count(), err);
    }
  }

  static Output run(Path text, Path folder, String options) {
    return run(List.of(), text, folder, options);
  }

  static Output run(List<String> experiment, Path text, Path folder, String options) {
    List<String> args = new ArrayList<>(experiment);
    args.addAll(List.of(text.toString(), "--out", folder.toString()));
    args.addAll(List.of(options.split(" ", -1)));
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int code = Main.run(args.toArray(new String[0]), new PrintWriter(out), new PrintWriter(err));
    return new Output(code, out.toString(), err.toString());
  }
}
