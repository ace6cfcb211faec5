package dev.tailbound.cli.internal.trace;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceCommandTest {
  @TempDir Path folder;

  private Invocation trace(String gradients, String options) throws IOException {
    return Invocation.of(
        "trace", options, "--gradients", Files.writeString(folder.resolve("g.csv"), gradients));
  }

  private static double[] vector(JsonNode line, String field) {
    return line.get(field).valueStream().mapToDouble(JsonNode::doubleValue).toArray();
  }

  /** F = (w₁² + 2w₂²)/2, with each gradient taken where the trace says that it was asked for. */
  @ParameterizedTest
  @CsvSource({"nsgd,1.836256033,1.236995605", "nigt,1.714148451,1.297171781"})
  void followsTheWorkedExample(String method, double first, double second) throws IOException {
    String options = "--start 3,4 --beta 0.5 --eta 1 --tau 5 --method " + method;
    String gradients = "";
    for (int t = 0; t < 3; t++) {
      double[] query = vector(trace(gradients + "0,0\n", options).jsonLines().get(t), "query");
      gradients += query[0] + "," + 2 * query[1] + "\n";
    }
    JsonNode last = trace(gradients, options).jsonLines().get(2);
    assertEquals(3, last.get("t").asInt());
    assertArrayEquals(new double[] {first, second}, vector(last, "iterate"), 1e-9);
  }

  @Test
  void blocksShareOneNorm() throws IOException {
    JsonNode line = trace("3,4", "--start 0,0 --eta 1 --beta 0 --tau 1 --blocks 1,1").json();
    assertArrayEquals(new double[] {0.6, 0.8}, vector(line, "momentum"), 1e-15);
  }

  @Test
  void hugeFloatsAreClippedAndNotLost() throws IOException {
    JsonNode line =
        trace("3e20,4e20", "--start 0,0 --eta 1 --beta 0 --tau 1 --precision float").json();
    assertArrayEquals(new double[] {0.6, 0.8}, vector(line, "momentum"), 1e-7);
    assertEquals((double) 3e20f, vector(line, "gradient")[0]);
  }

  @Test
  void measuresInTheChosenNorm() throws IOException {
    JsonNode line = trace("3,-4", "--start 0,0 --eta 1 --primal 1.5").json();
    assertArrayEquals(new double[] {-0.44485135, 0.79084685}, vector(line, "iterate"), 1e-8);
  }

  @ParameterizedTest
  @CsvSource({
    "--warm-up 4,0.25 0.5 0.75 1",
    "--burn-in 2,0 0 1 1",
    "--decay 1,0.75 0.5 0.25 0",
    "--decay 1 --steps 8 --warm-up 2,0.5 1 0.625 0.5",
    "--decay 2 --decay-after 1,1 0.25 0.0625 0",
    "--steps 2,1 1"
  })
  void stepsFollowTheSchedule(String options, String rates) throws IOException {
    assertArrayEquals(
        Arrays.stream(rates.split(" ")).mapToDouble(Double::parseDouble).toArray(),
        trace("1\n1\n1\n1\n", "--start 0 --eta 1 " + options).jsonLines().stream()
            .mapToDouble(line -> vector(line, "query")[0] - vector(line, "iterate")[0])
            .toArray(),
        1e-15);
  }

  @ParameterizedTest
  @CsvSource({"sgd,-3,-4", "sgd --beta 0.5,-1.5,-2", "clipped-sgd --tau 1,-0.6,-0.8", "adam,-1,-1"})
  void baselinesTakeTheirFirstStep(String method, double first, double second) throws IOException {
    JsonNode line = trace("3,4", "--start 0,0 --eta 1 --method " + method).json();
    assertArrayEquals(new double[] {first, second}, vector(line, "iterate"), 1e-8);
  }

  @Test
  void readsFilesAsTheyAreSaved() throws IOException {
    String options = "--start 0,0 --eta 1";
    String clean = trace("1.5,2\n3,4.25\n", options).succeeded();
    assertEquals(clean, trace("\uFEFF1.5, 2,\r\n\r\n3, 4.25,", options).succeeded());
    assertEquals(clean, trace("1,5;2\n3;4,25\n", options).succeeded());
  }

  @Test
  void aBadRowIsRefusedBeforeAnyOutput() throws IOException {
    String options = "--start 0,0 --eta 1";
    trace("1,2\n\n3,NaN\n", options).assertRefused("line 3", "step 2", "index 1");
    trace("1,2\n3\n", options).assertRefused("line 2", "--start has 2");
    trace("a,b\n1,2\n", options).assertRefused("line 1", "no header");
    trace("1e39,1\n", options + " --precision float").assertRefused("finite floats");
    trace("", options).assertRefused("empty");
  }

  @ParameterizedTest
  @CsvSource({
    "'',needs --eta",
    "--eta 1 --tau 0,--tau must be positive",
    "--eta 1 --beta 1,--beta must be in",
    "--eta 1 --beta 0.5 --alpha 0.5,not both",
    "--eta 1 --primal 0.5,--primal must be",
    "--eta 1 --blocks 3,add up to 3",
    "--eta 1 --decay-after 3,--decay 1",
    "--eta 1 --radius 1,does not use --radius",
    "--eta 1 --beta2 0.5,does not use --beta2",
    "--eta 1 --method anytime --tau 1,does not use --tau",
    "--eta 1 --method adam --primal 1.5,does not use --primal",
    "--eta 1 --method clipped-sgd,needs --tau",
    "--eta 1e308 --method sgd,overflows",
    "--method newton,choose one of nsgd"
  })
  void refusesBadSettings(String options, String message) throws IOException {
    trace("3,4", "--start 0,0 " + options).assertRefused(message);
  }
}
