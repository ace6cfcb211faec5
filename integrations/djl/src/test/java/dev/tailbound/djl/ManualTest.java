package dev.tailbound.djl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the fragments of docs/djl.md, in order, as one program. */
class ManualTest extends Offline {
  @Test
  void theExamplesRun(@TempDir Path folder) throws Exception {
    String page =
        Files.readString(Path.of(System.getProperty("tailbound.root", "../.."), "docs/djl.md"));
    StringBuilder imports = new StringBuilder();
    StringBuilder body = new StringBuilder();
    Matcher fragments = Pattern.compile("(?s)```java fragment\\R(.*?)```").matcher(page);
    while (fragments.find()) {
      for (String line : fragments.group(1).lines().toList()) {
        (line.startsWith("import ") ? imports : body).append(line).append('\n');
      }
    }
    String source =
        """
        %s
        public class Manual {
          public static float run(java.nio.file.Path folder) throws Exception {
            %s
            return loss;
          }
        }
        """
            .formatted(imports, body);
    Path file = Files.writeString(folder.resolve("Manual.java"), source);
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", file.toString()));
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      float loss =
          (Float) loader.loadClass("Manual").getMethod("run", Path.class).invoke(null, folder);
      // The best constant has the loss 0.67.
      assertTrue(loss < 0.2, "the loss is " + loss);
    }
  }
}
