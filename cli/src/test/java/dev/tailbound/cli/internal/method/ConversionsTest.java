package dev.tailbound.cli.internal.method;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.ConversionRun;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The convex methods in trace, fit, validate and the report of check. */
class ConversionsTest {
  private static final double[][] GRADIENTS = {{3, 4}, {-1, 2}, {0.5, -6}, {2, 2}, {-3, 1}};
  private static final Path SIGNALS = Path.of("../docs/examples/signals.libsvm");

  @TempDir Path folder;
  private Path gradients;

  @BeforeEach
  void writeGradients() throws IOException {
    List<String> rows = Arrays.stream(GRADIENTS).map(g -> g[0] + "," + g[1]).toList();
    gradients = Files.write(folder.resolve("g.csv"), rows);
  }

  private Invocation trace(String options) {
    return Invocation.of("trace --start 0.5,0 --gradients", gradients, "--method " + options);
  }

  private void assertTraces(String options, Conversion<double[]> method) {
    List<JsonNode> lines = trace(options).jsonLines();
    ConversionRun<double[]> run = method.start(new double[] {0.5, 0});
    for (int t = 0; t < GRADIENTS.length; t++) {
      for (int i = 0; i < 2; i++) {
        assertEquals(run.query()[i], lines.get(t).get("query").get(i).asDouble(), 0, options);
        assertEquals(
            run.learnerPoint()[i], lines.get(t).get("learner").get(i).asDouble(), 0, options);
      }
      run.step(GRADIENTS[t]);
      assertEquals(run.iterate()[1], lines.get(t).get("iterate").get(1).asDouble(), 0, options);
    }
  }

  @Test
  void traceRunsTheLibrarysMethods() {
    Domain<double[]> ball = Domain.ball(Space.doubles(), 2);
    Domain<double[]> whole = Domain.whole(Space.doubles());
    Learner<double[]> adaptive = Learner.adaGradNorm(ball);
    Weights one = Weights.uniform();
    Weights t = Weights.linear();
    assertTraces("averaged --radius 2", Conversion.averaged(adaptive, one));
    assertTraces("anytime --radius 2", Conversion.anytime(adaptive, one));
    assertTraces("optimistic --radius 2", Conversion.optimistic(adaptive, t));
    assertTraces("look-ahead --radius 2", Conversion.lookAhead(adaptive, t));
    assertTraces("accelerated --radius 2", Conversion.accelerated(adaptive, t));
    assertTraces("accelerated --radius 2 --z0 9", Conversion.accelerated(adaptive, t, 8, 9));
    assertTraces("clipped-anytime --radius 2 --tau 3", Conversion.clippedAnytime(adaptive, one, 3));
    assertTraces("clipped-anytime --radius 2 --tau inf", Conversion.anytime(adaptive, one));
    assertTraces(
        "clipped-anytime --radius 2 --G 4", Conversion.clippedAnytime(adaptive, one, 4, 2, 0.05));
    assertTraces(
        "clipped-anytime --radius 2 --G 4 --moment 1.5 --delta 0.1",
        Conversion.clippedAnytime(adaptive, one, 4, 1.5, 0.1));
    assertTraces(
        "anytime --eta 0.5 --weights linear", Conversion.anytime(Learner.fixedStep(whole, 0.5), t));
    assertTraces(
        "optimistic --learner decaying --eta 1 --radius 2 --weights uniform",
        Conversion.optimistic(Learner.decayingStep(ball, 1), one));
    assertTraces(
        "anytime --learner coin-betting --loss-bound 7 --wealth 3",
        Conversion.anytime(Learner.coinBetting(whole, 7, 3), one));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "anytime | needs --radius",
        "anytime --radius 0.25 | lies outside the ball",
        "anytime --radius 1 --beta 0.9 | does not use --beta",
        "anytime --radius 1 --G 1 | choose one of clipped-anytime",
        "anytime --radius 1 --z0 1 | choose one of accelerated",
        "anytime --radius 1 --learner adagrad --eta 1 | adagrad does not use --eta",
        "anytime --radius 1 --wealth 1 | adagrad does not use --wealth",
        "anytime --eta 1 --loss-bound 1 | fixed does not use --loss-bound",
        "anytime --learner decaying | needs --eta",
        "anytime --eta 0 | --eta must be positive",
        "anytime --eta 1e308 | step 1 overflows",
        "anytime --learner coin-betting | needs --loss-bound",
        "anytime --learner coin-betting --loss-bound 1 | above the learner's bound",
        "anytime --learner hedge | is unknown",
        "anytime --radius 1 --weights cubic | is unknown",
        "accelerated --eta 1 | needs --radius",
        "clipped-anytime --radius 1 | give --G",
        "clipped-anytime --radius 1 --tau 1 --G 1 | one or the other",
        "clipped-anytime --radius 1 --G 1 --delta 0.6 | --delta must be",
        "clipped-anytime --radius 1 --G 1 --moment 1 | --moment must be",
        "nsgd --eta 1 --weights linear | does not use --weights"
      })
  void traceRefuses(String options, String words) {
    trace(options).assertRefused(words);
  }

  private static JsonNode fit(Path file, String options) {
    return Invocation.of("fit", file, "--json --loss logistic --no-intercept --method " + options)
        .json();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "averaged",
        "anytime",
        "optimistic",
        "look-ahead",
        "accelerated",
        "clipped-anytime"
      })
  void fitNeedsNoStepSizeAndChecksItsRun(String method) {
    double optimum = fit(SIGNALS, "sgd --batch 60 --steps 500").get("objective").asDouble();
    JsonNode fit = fit(SIGNALS, method + " --batch 60 --steps 2000");
    assertEquals(optimum, fit.get("objective").asDouble(), 1e-3);
    assertFalse(fit.get("settings").has("eta"));
    assertEquals(List.of("holds"), fit.get("claims").findValuesAsText("verdict"));
    assertEquals(256, fit.get("claims").get(0).get("applicable").asInt());
    assertEquals(0, fit.get("warnings").size());
  }

  @Test
  void fitWarnsOfABallThatIsTooSmall() {
    assertTrue(
        fit(SIGNALS, "optimistic --radius 0.1 --steps 100")
            .get("warnings")
            .toString()
            .contains("raise --radius"));
  }

  @Test
  void fitChecksNoConvexClaimOnALossThatIsNotConvex() {
    String options = "--loss cauchy --method anytime --steps 100 --json";
    assertEquals(0, Invocation.of("fit", SIGNALS, options).json().get("claims").size());
    Invocation.of("fit", SIGNALS, options, "--checked-steps 5").assertRefused("convex loss");
  }

  @Test
  void fitReportsDivergence() {
    Invocation.of("fit", SIGNALS, "--method anytime --eta 1e300 --radius 1e300")
        .assertRefused("diverged", "lower --eta");
  }

  @Test
  void optimisticFitsHeartScaleWithNoStepSize() {
    String data = System.getenv("TAILBOUND_DATA");
    assumeTrue(data != null, "skipped: TAILBOUND_DATA does not name the folder of real data");
    assertTrue(fit(Path.of(data, "heart_scale"), "optimistic").get("objective").asDouble() < 0.355);
  }

  @Test
  void validateTakesAConvexProblemByDefault() {
    JsonNode result =
        Invocation.of("validate --json --method optimistic --noise none --steps 100 --radius 7")
            .json();
    assertEquals("log-cosh", result.get("campaign").get("problem").asText());
    assertEquals(7, result.get("settings").get("radius").asDouble());
    assertEquals(List.of("holds"), result.get("claims").findValuesAsText("verdict"));
  }

  @Test
  void validateOnSquaredLossIsNotGuaranteed() {
    String options = "--json --method clipped-anytime --steps 100 --trials 2 --loss";
    assertTrue(
        Invocation.of("validate --data", SIGNALS, options, "logistic")
            .json()
            .get("guaranteed")
            .asBoolean());
    assertFalse(
        Invocation.of("validate --data", SIGNALS, options, "squared")
            .json()
            .get("guaranteed")
            .asBoolean());
    Invocation.of("validate --data", SIGNALS, options, "cauchy")
        .assertRefused("needs a convex problem");
  }

  @ParameterizedTest
  @CsvSource({
    "anytime --problem cosine, needs a convex problem",
    "anytime --primal 1.5, does not use --primal",
    "anytime --eta 1 --alpha 0.1, sets its own steps",
    "anytime --radius 1, the radius must be at least 6.32",
    "clipped-anytime --delta 0.6, delta must be",
    "nsgd --radius 1, a radius is for"
  })
  void validateRefuses(String options, String words) {
    Invocation.of("validate --method " + options).assertRefused(words);
  }

  @Test
  void theReportPlotsTheSlopesBesideAConversion() throws IOException {
    Path page = folder.resolve("report.html");
    Invocation.of("check optimistic --case 1 --report", page);
    assertTrue(Files.readString(page).contains("anytime, weights t, no hints: -0.58"));
    Invocation.of("check stability:printed --report", page);
    assertFalse(Files.readString(page).contains("Measured rates"));
  }
}
