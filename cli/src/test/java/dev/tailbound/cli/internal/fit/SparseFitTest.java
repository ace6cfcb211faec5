package dev.tailbound.cli.internal.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparseFitTest {
  private Path file;

  /** Writes 200 rows of 1,500 features, with none, one or two non-zeros each. */
  @BeforeEach
  void writeWideFile(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("1 1500:1\n0\n");
    for (int i = 2; i < 200; i++) {
      text.append(random.nextGaussian() + " " + random.nextInt(1, 20) + ":" + random.nextDouble());
      text.append(" " + random.nextInt(20, 1500) + ":" + random.nextDouble() + "\n");
    }
    file = Files.writeString(folder.resolve("wide.libsvm"), text);
  }

  private JsonNode fit(String options) {
    Invocation run = Invocation.of("fit --json --kernel scalar", file, options);
    assertEquals(0, run.code(), run.err() + run.out());
    return run.json();
  }

  @ParameterizedTest
  @ValueSource(strings = {"--method nsgd", "--method nigt --primal 1.5", "--precision float"})
  void sparseStepsGiveTheDenseFitAndItsClaimsHold(String options) {
    String common = options + " --steps 200 --batch 32 --eta 0.002 --checked-steps 40";
    JsonNode sparse = fit(common);
    JsonNode dense = fit(common + " --step-kind dense");
    assertEquals("sparse", sparse.at("/settings/stepKind").asText());
    assertEquals("dense", dense.at("/settings/stepKind").asText());
    double gain = dense.get("startObjective").asDouble() - dense.get("objective").asDouble();
    assertTrue(gain > 0.01);
    // Each step errs by at most 2^−26 of its length when sparse, and 2^−24 of w in floats.
    double allowed = 200 * (options.endsWith("float") ? 0x1p-24 : 0x1p-26) * gain;
    assertEquals(dense.get("objective").asDouble(), sparse.get("objective").asDouble(), allowed);
    assertEquals(
        List.of("holds", "holds", "holds", "holds"),
        sparse.get("claims").findValuesAsText("verdict"));
    assertEquals(40, sparse.at("/claims/0/cases").asInt());
    JsonNode unchecked = fit(common.replace("checked-steps 40", "checked-steps 0"));
    assertEquals(sparse.get("coefficients"), unchecked.get("coefficients"));
    assertTrue(unchecked.get("claims").isEmpty());
  }

  @Test
  void theDefaultBatchIsSmallOnlyWhenStepsAreSparse() {
    assertEquals(32, fit("--steps 2").at("/settings/batch").asInt());
    assertEquals(200, fit("--steps 2 --step-kind dense").at("/settings/batch").asInt());
  }

  @ParameterizedTest
  @ValueSource(strings = {"--batch 100", "--primal 1", "--method sgd"})
  void stepsAreDenseWhereSparseOnesWouldNotPay(String options) {
    assertFalse(fit("--steps 2 " + options).get("settings").has("stepKind"));
  }

  @Test
  void badChoicesAreRefused() {
    Invocation.of("fit", file, "--step-kind thin").assertRefused("dense or sparse");
    Invocation.of("fit", file, "--step-kind sparse --method adam").assertRefused("nsgd and nigt");
    Invocation.of("fit", file, "--eta 1e307 --checked-steps 0 --steps 50")
        .assertRefused("diverged");
  }
}
