package dev.tailbound.cli.internal.audit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import dev.tailbound.cli.internal.audit.StrangersRun.Slip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditCommandTest {
  private static final String ONE_STEP = "--eta 1 --beta 0.5 --tau 5 --start 3,4 --json";
  private static final String GOOD = "{\"t\": 1, \"gradient\": [6, 8], \"iterate\": [2.4, 3.2]}";

  @TempDir Path folder;

  private Invocation audit(String text, String options) throws IOException {
    return Invocation.of("audit", Files.writeString(folder.resolve("run.jsonl"), text), options);
  }

  private Invocation audit(StrangersRun run, int steps, String more) throws IOException {
    return audit(String.join("\n", run.log(steps)), run.options() + " " + more);
  }

  @ParameterizedTest
  @CsvSource({
    "true, false, true, 2, 0.9, 7",
    "true, true, false, 2, 0.999, 40",
    "true, true, false, 1.5, 0.99, 7",
    "true, false, false, 3, 0.9, 7",
    "true, true, true, 1.1, 0.5, 7",
    "false, true, false, 1.3, 0.99, 7"
  })
  void acceptsLongHonestRuns(
      boolean single, boolean nigt, boolean momentum, double primal, double beta, int dimension)
      throws IOException {
    StrangersRun run = new StrangersRun();
    run.single = single;
    run.nigt = nigt;
    run.logMomentum = momentum;
    run.primal = primal;
    run.beta = beta;
    run.dimension = dimension;
    Invocation result = audit(run, 3000, "");
    JsonNode verdict = result.json();
    assertEquals("conforms", verdict.get("verdict").asText(), result.out());
    assertEquals(0, result.code());
    assertEquals(3000, verdict.get("steps").asInt());
    assertEquals(single ? "float" : "double", verdict.get("precision").asText());
    assertEquals(0, verdict.get("notChecked").size(), result.out());
  }

  @ParameterizedTest
  @CsvSource({
    "NO_CLIP, 2, 7, clip, no clipping",
    "COORDINATE_CLIP, 2, 7, clip, per-coordinate clipping",
    "LAYER_CLIP, 2, 7, clip, 'per-layer clipping (blocks [3, 4])'",
    "LATE_CLIP, 2, 7, clip, clipping after momentum",
    "BIAS_CORRECTED_STEP, 2, 1, step, bias correction",
    "EPSILON_IN_STEP, 2, 1, step, the step divides by ‖m‖ + 0.0001",
    "EUCLIDEAN_CLIP, 1.5, 7, clip, the wrong dual norm: l_2 is used in the clip",
    "PRIMAL_AS_DUAL, 1.5, 1, step, the wrong dual norm: l_1.5 is used throughout",
    "FLIPPED_EXTRAPOLATION, 2, 2, query, flipped extrapolation",
    "NO_EXTRAPOLATION, 2, 2, query, no extrapolation",
    "ASCENT, 2, 1, step, ascent",
    "DOUBLED_ETA, 2, 1, step, 2 times η"
  })
  void namesTheStepTheRuleAndTheMistake(
      Slip slip, double primal, int step, String rule, String diagnosis) throws IOException {
    for (int form = 0; form < 4; form++) {
      StrangersRun run = new StrangersRun();
      run.slip = slip;
      run.primal = primal;
      run.nigt = true;
      run.single = form % 2 == 0;
      run.logMomentum = form < 2;
      assertDeviates(audit(run, 200, ""), step, rule, diagnosis);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "BIAS_CORRECTED_MOMENTUM, 1, momentum, bias correction",
    "SWAPPED_WEIGHTS, 1, momentum, swapped",
    "EPSILON_IN_CLIP, 7, clip, the clip divides by ‖g‖ + 0.001"
  })
  void aLoggedMomentumShowsMoreMistakes(Slip slip, int step, String rule, String diagnosis)
      throws IOException {
    StrangersRun run = new StrangersRun();
    run.slip = slip;
    assertDeviates(audit(run, 200, ""), step, rule, diagnosis);
  }

  private static void assertDeviates(Invocation result, int step, String rule, String diagnosis) {
    JsonNode verdict = result.json();
    assertEquals(1, result.code(), result.out());
    assertEquals("deviates", verdict.get("verdict").asText());
    assertEquals(step, verdict.get("step").asInt(), result.out());
    assertEquals(rule, verdict.get("rule").asText(), result.out());
    assertTrue(verdict.get("diagnosis").asText().contains(diagnosis), result.out());
  }

  @Test
  void nestedArraysNameTheLayers() throws IOException {
    // Clipped layer by layer, the second gradient is (3, 4, 5, 1, 2), of norm √55.
    double[] moved =
        Arrays.stream(new double[] {3, 4, 5, 1, 2}).map(g -> -g / Math.sqrt(55)).toArray();
    String log =
        "{\"gradient\": [[0, 0], [0], [0, 0]], \"iterate\": [0, 0, 0, 0, 0]}\n"
            + "{\"gradient\": [[6, 8], [7], [1, 2]], \"iterate\": "
            + Arrays.toString(moved)
            + "}";
    assertDeviates(
        audit(log, "--eta 1 --beta 0.5 --tau 5 --json"),
        2,
        "clip",
        "per-layer clipping (blocks [2, 1, 2])");
  }

  @Test
  void aStatedPrecisionIsHeldTo() throws IOException {
    StrangersRun run = new StrangersRun();
    run.single = true;
    assertEquals(1, audit(run, 5, "--precision double").code());
    assertEquals(0, audit(run, 5, "--precision float").code());
  }

  @Test
  void saysWhatALogDidNotPutToTheTest() throws IOException {
    StrangersRun run = new StrangersRun();
    run.nigt = true;
    run.logQuery = false;
    String gaps = audit(run, 5, "").json().get("notChecked").toString();
    assertTrue(gaps.contains("the clip") && gaps.contains("the extrapolation"), gaps);
  }

  @Test
  void readsLogsAsPeopleWriteThem() throws IOException {
    for (String text :
        List.of(
            "\uFEFF\r\n" + GOOD + "\r\n\r\n",
            "[\n" + GOOD.replace(", ", ",\n  ") + "\n]",
            GOOD.replace("\"t\": 1", "\"t\": 0, \"loss\": 3, \"momentum\": null"),
            GOOD.replace("\"t\": 1, ", "").replace("[6, 8]", "[[6], [8]]"))) {
      assertEquals("conforms", audit(text, ONE_STEP).json().get("verdict").asText(), text);
    }
  }

  @Test
  void aRunThatEndsInNaNDeviates() throws IOException {
    String log = GOOD.replace("2.4", "NaN") + "\n{\"gradient\": [NaN, 1], \"iterate\": [NaN, NaN]}";
    assertDeviates(audit(log, ONE_STEP), 1, "step", "NaN or an infinity");
  }

  @Test
  void aLogCutOffAnywhereIsAuditedUpToThere() throws IOException {
    String second = "{\"t\": 2, \"lr\": 1e-0, \"gradient\": [-6, NaN], \"iterate\": [2.4, 3.2]}";
    for (int length = 1; length < second.length(); length++) {
      Invocation result = audit(GOOD + "\n" + second.substring(0, length), ONE_STEP);
      assertEquals(2, result.json().path("cutOffLine").asInt(), result.out());
      assertEquals(1, result.json().path("steps").asInt());
    }
    assertFalse(audit(GOOD + "\n" + second, ONE_STEP).json().has("cutOffLine"));
  }

  @Test
  void aGradientThatIsNotFiniteMustBeSkipped() throws IOException {
    String skipped = "{\"gradient\": [Infinity, 1], \"iterate\": [3, 4]}\n";
    JsonNode verdict = audit(skipped + GOOD.replace("1", "2"), ONE_STEP).json();
    assertEquals("conforms", verdict.get("verdict").asText());
    assertEquals(1, verdict.get("skippedSteps").asInt());
    assertDeviates(audit(GOOD.replace("8", "Infinity"), ONE_STEP), 1, "step", "should be skipped");
  }

  @Test
  void stepsThatRoundingHidesAreInconclusive() throws IOException {
    String log = "{\"gradient\": [6, 8], \"iterate\": [300, 400]}";
    Invocation result = audit(log, "--eta 1e-6 --start 300,400 --precision float --json");
    assertEquals("inconclusive", result.json().get("verdict").asText());
    assertEquals(0, result.code());
    assertEquals(1, audit(log, "--eta 1e-6 --start 300,400 --precision double").code());
  }

  @Test
  void anErrorThatIsCalledDetectableIsDetected() throws IOException {
    StrangersRun run = new StrangersRun();
    run.single = true;
    run.logMomentum = false;
    String log = String.join("\n", run.log(60));
    JsonNode detectable = audit(log, run.options()).json().get("detectable");
    for (String setting : List.of("eta", "beta", "tau")) {
      double error = detectable.get(setting).asDouble();
      assertTrue(error > 0 && error < 1e-3, detectable.toString());
      String[] words = run.options().split(" ");
      int at = List.of(words).indexOf("--" + setting) + 1;
      words[at] = String.valueOf(Double.parseDouble(words[at]) * (1 - error));
      assertEquals(1, audit(log, String.join(" ", words)).code(), setting);
    }
  }

  @Test
  void refusesWhatItCannotJudge() throws IOException {
    audit("", ONE_STEP).assertRefused("no steps");
    audit("{\"gradient\": [1,", ONE_STEP).assertRefused("line 1", "not JSON");
    audit(GOOD + "\n{\"gradient\": [1,\n" + GOOD, ONE_STEP).assertRefused("line 2");
    audit(GOOD + "\nloss 0.3", ONE_STEP).assertRefused("line 2", "not JSON");
    audit(GOOD + "\n" + GOOD, ONE_STEP).assertRefused("line 2", "2 is due");
    audit(GOOD.replace("iterate", "w"), ONE_STEP).assertRefused("line 1", "\"iterate\" is missing");
    audit(GOOD.replace("2.4, ", ""), ONE_STEP).assertRefused("line 1", "1 entries");
    audit(GOOD.replace("6", "\"6\""), ONE_STEP).assertRefused("line 1", "bare numbers");
    audit(GOOD.replace("\"t\": 1", "\"lr\": [1, 2]"), ONE_STEP).assertRefused("several rates");
    audit(GOOD.replace("\"t\": 1", "\"lr\": -1"), ONE_STEP).assertRefused("0 or more");
    audit(GOOD, "--eta 1 --start 1").assertRefused("--start");
    audit(GOOD, "--eta 1 --method muon").assertRefused("--blocks");
    audit(GOOD, "--eta 1 --torch-momentum").assertRefused("does not use --torch-momentum");
    audit(GOOD, "--eta 1 --precision half").assertRefused("bfloat16 or float16");
    audit(GOOD, "--eta 1 --method anytime").assertRefused("--start");
    audit(GOOD, "--eta 1 --undecayed 2").assertRefused("block 2 of 1");
    audit(GOOD, "--eta 1 --decay 1").assertRefused("--steps");
  }
}
