package dev.tailbound.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambMethodTest {
  @TempDir Path folder;

  @Test
  void eachBlockHasItsOwnTrustRatio() throws IOException {
    Path gradients = Files.writeString(folder.resolve("g.csv"), "0,1\n");
    String trace = "trace --method lamb --start 3,4 --eta 0.1 --gradients";
    JsonNode whole = Invocation.of(trace, gradients).json();
    JsonNode apart = Invocation.of(trace, gradients, "--blocks 1,1").json();
    assertEquals(4 - 0.1 * 5, whole.get("iterate").get(1).asDouble(), 1e-15);
    assertEquals(4 - 0.1 * 4, apart.get("iterate").get(1).asDouble(), 1e-15);
    Invocation.of(trace, gradients, "--blocks 1,2").assertRefused("--blocks add up to 3");
    Invocation.of(trace, gradients, "--nesterov").assertRefused("does not use --nesterov");
  }

  @Test
  void fitFindsALineWithItsDefaults() throws IOException {
    Path data = Files.writeString(folder.resolve("line.csv"), "x,y\n0,10\n1,310\n2,610\n4,1210\n");
    JsonNode fit = Invocation.of("fit --json --method lamb", data).json();
    assertEquals(300, fit.get("coefficients").get("x").asDouble(), 0.3);
  }
}
