package dev.tailbound.cli.internal.tails;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TailsCommandTest {
  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "tails", ".csv"), text);
  }

  /** Writes 1,000 evenly spaced quantiles of a Pareto law. */
  private Path pareto(double index) throws IOException {
    return column(1000, i -> Math.pow((i + 0.5) / 1000, -1 / index));
  }

  private Path column(int count, IntToDoubleFunction value) throws IOException {
    StringBuilder text = new StringBuilder("x\n");
    for (int i = 0; i < count; i++) {
      text.append(value.applyAsDouble(i)).append('\n');
    }
    return file(text.toString());
  }

  private static JsonNode tails(Path file, String options) {
    return Invocation.of("tails --json", file, options).json();
  }

  private static void assertWarns(JsonNode result, String fragment) {
    assertTrue(result.get("warnings").toString().contains(fragment), result::toString);
  }

  @Test
  void agreesWithAnIndependentHillIndexOnMedicalSpending() {
    String data = System.getenv("TAILBOUND_DATA");
    assumeTrue(data != null, "skipped: TAILBOUND_DATA does not name the folder of real data");
    JsonNode result = tails(Path.of(data, "randhie_meddol.csv"), "--column meddol --k 50,200,1e3");
    // From Python's csv module and math.fsum, rounded to ten decimals.
    double[] expected = {2.1340204672, 1.5869516095, 1.4536083694};
    for (int i = 0; i < expected.length; i++) {
      assertEquals(expected[i], result.get("hill").get(i).get("index").asDouble(), 1e-10);
    }
    assertEquals(20_190, result.get("count").asInt());
    assertEquals(171.57, result.get("mean").asDouble(), 0.005);
  }

  @Test
  void aKnownMomentGivesTheRadiusOfLemma9() throws IOException {
    Path file = file("name;x;y\na;11;1\nb;NA;1\nc;8;1\nd;110,0;1\ne;14;1\n");
    JsonNode result = tails(file, "--column x --centre 10 --moment 2 --G 60 --tau 5 --delta 0.1");
    assertEquals(4, result.get("count").asInt());
    assertEquals(1, result.get("rowsLeftOut").asInt());
    assertEquals(35.75, result.get("mean").asDouble());
    assertEquals(12, result.get("clippedMean").asDouble(), 1e-12);
    assertEquals(1, result.get("clipped").asInt());
    assertEquals(1 / Math.log(25), result.get("hill").get(0).get("index").asDouble(), 1e-12);
    double x = Math.log(20);
    double radius = 2 * 5 * x / 12 + 3600 / 20.0 + 60 * Math.sqrt(2 * x / 4);
    assertEquals(radius, result.get("radius").asDouble(), 1e-12 * radius);
    assertFalse(result.get("radiusIsEstimate").asBoolean());
  }

  @Test
  void saysThatARadiusFromTheDataIsAnEstimate() throws IOException {
    JsonNode result = tails(pareto(1.8), "");
    assertEquals(0, result.get("warnings").size());
    assertTrue(result.get("radiusIsEstimate").asBoolean());
    assertEquals(1.8 / 0.8, result.get("clippedMean").asDouble(), result.get("radius").asDouble());
    assertTrue(result.get("delta").isNull());
    String text = Invocation.of("tails", pareto(1.8)).succeeded();
    assertTrue(text.contains("itself an estimate") && !text.contains("delta"), text);
    assertEquals(0.05, tails(pareto(1.8), "--moment 1.5 --G 4").get("delta").asDouble());
  }

  @ParameterizedTest
  @CsvSource({"1.2,100", "1.5,100", "1.2,1000"})
  void anEstimatedRadiusSeldomMissesTheMeanOfAHeavyTail(double index, int count)
      throws IOException {
    Random random = new Random(1);
    int misses = 0;
    for (int sample = 0; sample < 200; sample++) {
      JsonNode result =
          tails(column(count, i -> Math.pow(1 - random.nextDouble(), -1 / index)), "");
      boolean none = result.get("radius").isNull();
      assertTrue(none || result.at("/tailIndex/lowerLimit").asDouble() > 1);
      double error = Math.abs(result.get("clippedMean").asDouble() - index / (index - 1));
      misses += !none && error > result.get("radius").asDouble() ? 1 : 0;
    }
    assertTrue(misses <= 0.05 * 200, misses + " misses");
  }

  @Test
  void theMeanIsCentredUnlessAnOptionIsMeasuredFromZero() throws IOException {
    Path file = column(1001, i -> i % 2 == 0 ? 99 : 101);
    JsonNode result = tails(file, "");
    assertEquals(0, result.get("centre").asDouble());
    assertEquals(result.get("mean").asDouble(), result.get("clipCentre").asDouble(), 1e-12);
    // The mean is 0.001 from 100, which moves G by a millionth.
    assertEquals(
        tails(file, "--centre 100").get("radius").asDouble(),
        result.get("radius").asDouble(),
        1e-6);
    assertEquals(0.135, result.get("radius").asDouble(), 0.001);
    assertEquals(50, tails(file, "--tau 50").get("clippedMean").asDouble(), 1e-12);
    assertEquals(1, tails(column(5, i -> 1), "").get("clippedMean").asDouble());
  }

  @Test
  void anOffsetDoesNotHideThatTheMeanMayNotExist() throws IOException {
    JsonNode result = tails(column(1000, i -> 1e4 + Math.tan(Math.PI * (i - 499.5) / 1000)), "");
    assertWarns(result, "measured from the median");
    assertTrue(result.get("radius").isNull());
  }

  @Test
  void eachSideHasItsOwnIndexButTheMeanDependsOnBoth() throws IOException {
    Path file =
        column(
            400, i -> i < 200 ? Math.cbrt(200 / (i + 0.5)) : -Math.pow(200 / (i - 199.5), 1 / 1.5));
    JsonNode upper = tails(file, "--side upper");
    JsonNode lower = tails(file, "--side lower");
    // On evenly spaced quantiles Hill's estimate errs by less than one of its 34 terms.
    assertEquals(3, upper.at("/tailIndex/index").asDouble(), 3.0 / 34);
    assertEquals(1.5, lower.at("/tailIndex/index").asDouble(), 1.5 / 34);
    assertEquals(tails(file, "").get("radius"), upper.get("radius"));
    Invocation.of("tails", pareto(2), "--side lower").assertRefused("below 0", "--side");
  }

  @Test
  void capsTiesAndAPlotThatNeverLevelsGetWarnings() throws IOException {
    JsonNode capped = tails(column(300, i -> Math.min(5, Math.pow(300 / (i + 0.5), 1 / 1.5))), "");
    assertWarns(capped, "look capped");
    assertWarns(capped, "could be 1 or less");
    assertWarns(tails(column(500, i -> Math.floor(Math.sqrt(500 / (i + 0.5)))), ""), "ties");
    assertWarns(
        tails(column(1000, i -> Math.sqrt(1000 / (i + 0.5)) * (i < 7 ? 1e4 : 1)), ""), "no level");
  }

  @Test
  void warnsWhenNoMomentMayBeFinite() throws IOException {
    JsonNode result = tails(pareto(0.7), "");
    assertWarns(result, "suggest that no moment above 1 is finite");
    assertTrue(result.get("radius").isNull());
    assertEquals(100, result.get("clipped").asInt());
    assertTrue(Invocation.of("tails", pareto(0.7)).succeeded().contains("warning: "));
    assertWarns(tails(pareto(1.1), ""), "may be that no moment above 1 is finite");
  }

  @Test
  void warnsWhenTheDataContradictTheOptions() throws IOException {
    assertWarns(tails(pareto(1.5), "--moment 2"), "--moment is not below");
    assertWarns(tails(pareto(3), "--moment 2 --G 1"), "above --G");
  }

  @Test
  void aConstantColumnHasNoTail() throws IOException {
    JsonNode result = tails(file("x\n" + "1.5e308\n".repeat(20)), "");
    assertTrue(result.get("tailIndex").get("index").isNull());
    assertEquals(1.5e308, result.get("mean").asDouble(), 1e294);
    assertWarns(result, "all equal");
  }

  @Test
  void refusesWithTheRemedy() throws IOException {
    Path file = file("x\n1\n2\n0\n3\n");
    Invocation.of("tails", file("x\n0\n5\n")).assertRefused("'x'", "two values");
    Invocation.of("tails", file, "--column y").assertRefused("--column", "'y'");
    Invocation.of("tails", file("Costs\nx\n1\n2\n"), "--column x").assertRefused("line 1", "title");
    Invocation.of("tails", file, "--k 3").assertRefused("--k 3", "1 to 2");
    Invocation.of("tails", file, "--k 0").assertRefused("--k 0");
    Invocation.of("tails", file, "--G 3").assertRefused("--moment");
    for (String option : new String[] {"--moment", "--delta", "--tau", "--G", "--centre"}) {
      Invocation.of("tails", file, option, "inf").assertRefused(option + " must be");
    }
  }
}
