package dev.tailbound.cli.internal.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvergenceTest {
  /** Slope 5/2, intercept −2/3 and objective 1/36. */
  private static final String CLEAN = "x,y/1,2/2,4/3,7";

  @TempDir Path folder;

  private Path save(String lines) throws IOException {
    return Files.writeString(folder.resolve("data"), lines.replace('/', '\n'));
  }

  private JsonNode fit(String lines, String options) throws IOException {
    Invocation run = Invocation.of("fit --json", save(lines), options);
    assertEquals(0, run.code(), run.err() + run.out());
    return run.json();
  }

  private static String rows(int from, int to, IntFunction<String> row) {
    return IntStream.rangeClosed(from, to).mapToObj(row).collect(Collectors.joining("/"));
  }

  /** Returns x, x², …, each followed by a comma. */
  private static String powers(int x, int degree) {
    return rows(1, degree, k -> Math.pow(x, k) + ",").replace("/", "");
  }

  private static void assertConverged(JsonNode fit) {
    assertTrue(fit.get("converged").booleanValue(), fit::toString);
    assertEquals("[]", fit.get("warnings").toString());
  }

  private static void assertNotConverged(JsonNode fit, String warning) {
    assertEquals("false", fit.get("converged").toString(), fit::toString);
    assertTrue(fit.get("warnings").toString().contains(warning), fit::toString);
  }

  /** NIST's Wampler1: y = 1 + x + … + x⁵ at x = 0, …, 20. */
  private static String wampler() {
    return "a,b,c,d,e,y/"
        + rows(0, 20, x -> powers(x, 5) + (1 + x * (1 + x * (1 + x * (1 + x * (1 + x))))));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "--method nigt", "--method sgd", "--precision float"})
  void aQuinticComesOutWithEveryCoefficientOne(String options) throws IOException {
    JsonNode fit = fit(wampler(), options);
    assertConverged(fit);
    // Targets of 3e6 are held to 5e-10, and the fit may magnify that by the number of rows.
    assertEquals(1, fit.get("intercept").asDouble(), 1e-8);
    fit.get("coefficients").forEach(slope -> assertEquals(1, slope.asDouble(), 1e-8));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--eta 1e4",
        "--tau 1e9",
        "--primal 2",
        "--no-standardise",
        "--no-whiten",
        "--method anytime --radius 1e7"
      })
  void anOptionInTheOldCoordinatesTurnsWhiteningOffAndTheFitSaysItFellShort(String options)
      throws IOException {
    JsonNode fit = fit(wampler(), "--steps 5000 --checked-steps 0 " + options);
    assertFalse(fit.at("/settings/whiten").asBoolean());
    assertNotConverged(fit, "has not converged");
  }

  @Test
  void aParabolaInYearsIsExact() throws IOException {
    JsonNode fit =
        fit("a,b,y/" + rows(2003, 2007, t -> powers(t, 2) + (t - 2005) * (t - 2005)), "");
    assertConverged(fit);
    // A square of 4e6 is standardised to a relative 2^−53, which moves a residual by about 1e-12.
    assertEquals(1, fit.at("/coefficients/b").asDouble(), 1e-11);
    assertEquals(-4010, fit.at("/coefficients/a").asDouble(), 4010 * 1e-11);
    assertEquals(4020025, fit.get("intercept").asDouble(), 4020025 * 1e-11);
  }

  @Test
  void directionsLostInRoundingAreNotCertified() throws IOException {
    String data = "a,b,c,d,e,f,g,y/" + rows(1990, 2019, t -> powers(t, 7) + Math.sin(t / 2.0));
    assertNotConverged(fit(data, ""), "collinear");
  }

  @Test
  void categoriesBesideAnInterceptAreNoCauseForDoubt() throws IOException {
    JsonNode fit = fit("a,u,1/b,v,2/a,v,4/b,u,3/a,u,2/b,v,5", "--no-header");
    assertConverged(fit);
    assertEquals(3, fit.get("rank").asInt());
    assertEquals(19.0 / 36, fit.get("objective").asDouble(), 1e-4 * 19 / 36);
    // The shortest solution shares a difference equally between two levels.
    assertEquals(
        0, fit.at("/coefficients/1=a").asDouble() + fit.at("/coefficients/1=b").asDouble(), 1e-12);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 10, 30, 100, 1000})
  void theVerdictAndTheGapAreThoseOfTheTrueOptimum(int steps) throws IOException {
    JsonNode fit = fit(CLEAN, "--steps " + steps);
    double gap = fit.get("objective").asDouble() - 1.0 / 36;
    assertEquals(gap, fit.get("gap").asDouble(), 1e-14);
    assertEquals(gap <= 0.01 / 36, fit.get("converged").booleanValue());
    assertEquals(gap <= 0.01 / 36, fit.get("warnings").isEmpty());
  }

  /** Both groups are symmetric about their optimum, or have odds of 3 to 1. */
  @ParameterizedTest
  @CsvSource({"log-cosh,1e-20", "log-cosh,1", "log-cosh,1e9", "logistic,1"})
  void theGapIsSoundAndCloseForTheOtherConvexLosses(String loss, double unit) throws IOException {
    boolean classes = loss.equals("logistic");
    String data =
        "x,y/"
            + (classes
                ? "0,0/0,0/0,0/0,1/1,0/1,1/1,1/1,1"
                : rows(0, 5, i -> i / 3 + "," + unit * (i % 3 + 10 * (i / 3))));
    double logCosh =
        unit > 1 ? unit - Math.log(2) : Math.log1p(2 * Math.pow(Math.sinh(unit / 2), 2));
    double optimum = classes ? Math.log(4) - 0.75 * Math.log(3) : logCosh * 2 / 3;
    JsonNode early = fit(data, "--steps 1 --loss " + loss);
    double lower = early.get("objective").asDouble() - early.get("gap").asDouble();
    assertTrue(lower <= optimum * (1 + 1e-12) && lower >= optimum * (1 - 1e-6), early::toString);
    assertNotConverged(early, "has not converged");
    assertConverged(fit(data, "--steps 3000 --loss " + loss));
  }

  @Test
  void leastSquaresWithLittleNoiseEndsWithinATenthOfAPerCent() throws IOException {
    // Each x comes with the noises ±1e-6, so the plane is the optimum.
    String data =
        "a,b,y/"
            + rows(
                0,
                19_999,
                i -> {
                  Random random = new Random(i / 2 * 7919L);
                  double a = random.nextGaussian();
                  double b = random.nextGaussian();
                  return a + "," + b + "," + (2 * a - b + (i % 2 == 0 ? 1e-6 : -1e-6));
                });
    JsonNode fit = fit(data, "--checked-steps 0");
    assertConverged(fit);
    assertEquals(0.5e-12, fit.get("objective").asDouble(), 0.5e-15);
  }

  @Test
  void aDesignTooWideToWhitenStillGetsItsBound() throws IOException {
    String data = rows(0, 1199, i -> (i / 2 % 7 + i % 2) + " " + (i / 2 + 1) + ":1");
    JsonNode fit = fit(data, "--steps 2 --checked-steps 0");
    assertTrue(fit.get("rank").isNull());
    assertNotConverged(fit, "has not converged");
    assertEquals(0.125, fit.get("objective").asDouble() - fit.get("gap").asDouble(), 1e-12);
    Invocation.of("fit --whiten", save(data)).assertRefused("--whiten");
  }

  @Test
  void theCauchyLossHasNoVerdictAndNoWarning() throws IOException {
    JsonNode fit = fit(CLEAN, "--loss cauchy --steps 3");
    assertTrue(fit.get("converged").isNull() && fit.get("gap").isNull());
    assertEquals("[]", fit.get("warnings").toString());
  }

  @ParameterizedTest
  @CsvSource({
    "'x,y/1,0/2,0/3,1/4,1',feature 'x'",
    "'c,y/a,0/a,1/b,1/b,1/d,0/d,1',feature 'c=b'",
    "'x,y/0,1/0,1/1,0/1,1',feature 'x'",
    "'a,b,y/0,1,0/2,3,0/1,0,1/3,2,1',separable",
    "'a,b,y/0,1,0/2,3,0/1,0,1/3,2,1/1,1,0/1,1,1/2,2,0/2,2,1/2,2,1',separable"
  })
  void separableClassesHaveNoMinimiser(String data, String warning) throws IOException {
    JsonNode fit = fit(data, "--loss logistic --steps 100");
    assertNotConverged(fit, "separable");
    assertNotConverged(fit, warning);
  }

  @ParameterizedTest
  @CsvSource({
    "'x,y/1,0/2,0/3,1/4,1',--no-intercept",
    "'x,y/1,0/2.001,0/2,1/4,1',''",
    "'x,y/1,0/2,1/3,0/4,1/1e6,1',''"
  })
  void classesThatOverlapAreNotCalledSeparable(String data, String options) throws IOException {
    assertFalse(
        fit(data, "--loss logistic --steps 100 " + options).toString().contains("separable"));
  }

  @Test
  void aSmallSparseFileIsFittedAndValidated() throws IOException {
    String data = "0 58:1/1 4:1/0 34:1";
    JsonNode fit = fit(data, "");
    assertConverged(fit);
    assertEquals(0, fit.get("objective").asDouble(), 1e-30);
    assertConverged(fit(data, "--no-whiten"));
    JsonNode runs =
        Invocation.of("validate --json --trials 2 --steps 100 --data", save(data)).json();
    assertEquals(1.5, runs.findValue("L").asDouble(), 1e-10);
  }

  @Test
  void squaredLossHasNoProvedGSoNoTheoremHolds() throws IOException {
    JsonNode runs =
        Invocation.of("validate --json --trials 80 --steps 2e4 --data", save(CLEAN)).json();
    assertTrue(runs.findValuesAsText("verdict").contains("inconclusive"), runs::toString);
    assertFalse(runs.findValuesAsText("verdict").contains("holds"));
  }
}
