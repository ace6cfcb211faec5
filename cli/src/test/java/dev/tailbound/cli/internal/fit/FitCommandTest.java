package dev.tailbound.cli.internal.fit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import dev.tailbound.cli.internal.data.DataFile;
import dev.tailbound.cli.internal.data.DataOptions;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.models.internal.shared.Convergence;
import dev.tailbound.models.internal.shared.LinearModel;
import dev.tailbound.models.internal.shared.RowLoss;
import dev.tailbound.proofs.ClaimInfo;
import dev.tailbound.proofs.ClaimResult;
import dev.tailbound.proofs.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FitCommandTest {
  private static final String SHORT = "--steps 3000 ";

  @TempDir Path folder;

  private Path save(String text) throws IOException {
    return Files.writeString(folder.resolve("data"), text);
  }

  private static JsonNode fit(Path file, String options) {
    Invocation run = Invocation.of("fit --json", file, options);
    assertEquals(0, run.code(), run.err() + run.out());
    return run.json();
  }

  private static Path real(String name) {
    String data = System.getenv("TAILBOUND_DATA");
    assumeTrue(data != null, "skipped: TAILBOUND_DATA does not name the folder of real data");
    return Path.of(data, name);
  }

  private static double coefficient(JsonNode fit, String name) {
    return fit.get("coefficients").get(name).asDouble();
  }

  private static void assertAllHold(JsonNode fit) {
    assertEquals(
        List.of("clip", "step", "lemma-1", "momentum-drift"),
        fit.get("claims").findValuesAsText("id"));
    for (JsonNode claim : fit.get("claims")) {
      assertEquals("holds", claim.get("verdict").asText(), claim.toString());
    }
  }

  /** Returns y = unit·(7 + 2e6·tiny − 3e-6·huge) exactly, beside a constant column. */
  private Path badlyScaled(double unit) throws IOException {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder("tiny,huge,same,y\n");
    for (int i = 0; i < 50; i++) {
      double a = random.nextGaussian();
      double b = 100 + random.nextGaussian();
      text.append(a * 1e-6 + "," + b * 1e6 + ",0.1," + unit * (7 + 2 * a - 3 * b) + "\n");
    }
    return save(text.toString());
  }

  @ParameterizedTest
  @CsvSource({
    "1,--method nsgd",
    "1e-60,--method nigt",
    "1e60,--method nsgd",
    "1e12,--method nigt --precision float",
    "1e-12,--method nsgd --precision float --kernel scalar",
    "1,--primal 1",
    "1,--primal 1.5 --method nigt",
    "1,--primal 3",
    "1,--primal inf --method nigt",
    "1e4,--loss log-cosh",
    "1e-9,--loss log-cosh --method nigt",
    "1e4,--loss cauchy --method nigt",
    "1,--loss cauchy --batch 1",
    "1e30,--method sgd",
    "1e-30,--method clipped-sgd",
    "1e-30,--method adam",
    "1e3,--method adam --loss log-cosh --precision float"
  })
  void defaultsRecoverTheModelInTheFilesUnits(double unit, String options) throws IOException {
    JsonNode fit = fit(badlyScaled(unit), SHORT + options);
    assertEquals(1, coefficient(fit, "tiny") / (2e6 * unit), 1e-3);
    assertEquals(1, coefficient(fit, "huge") / (-3e-6 * unit), 1e-3);
    assertEquals(0, coefficient(fit, "same"));
    // The intercept is what remains of terms of size 300.
    assertEquals(7, fit.get("intercept").asDouble() / unit, 300 * 1e-3);
    if (fit.at("/settings/method").asText().startsWith("n")) {
      assertAllHold(fit);
    }
  }

  @Test
  void aConstantColumnStandsInForAMissingIntercept() throws IOException {
    JsonNode fit = fit(save("two,x,y\n2,2001,1\n2,2002,4\n2,2003,7\n"), SHORT + "--no-intercept");
    assertEquals(0, fit.get("intercept").asDouble());
    assertEquals(-3001, coefficient(fit, "two"), 1e-2);
    assertEquals(3, coefficient(fit, "x"), 1e-5);
  }

  /** One class has three rows in four at x = 1, and one in four at x = 0. */
  @ParameterizedTest
  @ValueSource(strings = {"--method nsgd", "--method sgd", "--method nigt --no-standardise"})
  void logisticCoefficientsAreLogOdds(String options) throws IOException {
    Path file = save("1 1:1\n1 1:1\n1 1:1\n0 1:1\n1\n0\n0\n0\n");
    JsonNode fit = fit(file, SHORT + "--loss logistic " + options);
    assertEquals(-Math.log(3), fit.get("intercept").asDouble(), 1e-4);
    assertEquals(2 * Math.log(3), coefficient(fit, "1"), 1e-4);
  }

  @ParameterizedTest
  @ValueSource(strings = {"x,y\n1,5\n", "x,y\n1,5\n2,5\n", "y\n4\n6\n", "x,y\n0,4\n0,6\n"})
  void degenerateFilesGiveTheMean(String text) throws IOException {
    JsonNode fit = fit(save(text), SHORT);
    assertEquals(5, fit.get("intercept").asDouble(), 1e-9);
    fit.get("coefficients").forEach(value -> assertEquals(0, value.doubleValue()));
  }

  @Test
  void theShownSettingsAndTheSeedDecideTheRun() throws IOException {
    Path file = badlyScaled(1);
    JsonNode first = fit(file, "--steps 50");
    String same = "--steps 50 --whiten";
    for (String name : List.of("eta", "alpha", "tau", "decay", "batch")) {
      same += " --" + name + " " + first.get("settings").get(name);
    }
    assertEquals(first, fit(file, same));
    assertNotEquals(first.get("objective"), fit(file, "--steps 50 --seed 2").get("objective"));
    assertEquals(first.get("objective"), fit(file, same + " --checked-steps 0").get("objective"));
    assertEquals(50, first.at("/claims/0/cases").asInt());
  }

  @ParameterizedTest
  @ValueSource(strings = {"de", "tr"})
  void theTableIsTheSameInEveryLocale(String language) throws IOException {
    Path file = save("<script>,y\n1.5,2\nNA,1\n3,1234.5\n");
    String options = "--steps 20 --format CSV --warm-up 2";
    String plain = Invocation.of("fit", file, options).succeeded();
    assertTrue(plain.contains("1 row left out") && plain.contains("<script>"), plain);
    assertTrue(plain.contains("--warm-up 2") && plain.contains("lemma-1"), plain);
    Locale before = Locale.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag(language));
      assertEquals(plain, Invocation.of("fit", file, options).succeeded());
    } finally {
      Locale.setDefault(before);
    }
  }

  @Test
  void aWideFileListsOnlyItsNonZeroCoefficients() throws IOException {
    JsonNode fit = fit(save("1 1:1\n-1 20000:2\n"), "--steps 10 --checked-steps 2");
    assertEquals(20_000, fit.get("features").asInt());
    assertEquals(2, fit.get("coefficients").size());
  }

  @Test
  void runsThatLeaveTheRangeOfNumbersAreRefused() throws IOException {
    Invocation.of("fit", badlyScaled(1), "--method sgd --eta 1e3")
        .assertRefused("diverged", "--eta");
    Invocation.of("fit", badlyScaled(1), "--eta 1e200").assertRefused("--eta");
    Invocation.of("fit", badlyScaled(1e40), "--precision float")
        .assertRefused("--precision double");
    Invocation.of("fit", badlyScaled(1e200)).assertRefused("rescale");
  }

  @Test
  void aRunThatGetsWorseSaysSo() throws IOException {
    JsonNode fit = fit(badlyScaled(1), "--steps 3 --eta 1e3 --decay 0");
    assertTrue(fit.at("/warnings/0").asText().contains("above its start"));
  }

  @ParameterizedTest
  @CsvSource({"REFUTED,1", "HOLDS,0", "VACUOUS,0"})
  void onlyARefutedClaimFailsTheCommand(Verdict verdict, int code) throws IOException {
    DataFile file = new DataOptions().read(save("y\n1\n"), RowLoss.SQUARED);
    ClaimResult claim =
        new ClaimResult(ClaimInfo.holds("clip", ""), verdict, 1, 1, List.of(), List.of(), null, "");
    LinearModel model = LinearModel.raw(file.data(), RowLoss.SQUARED, true);
    Convergence convergence = new Convergence.Judge(model).of(model, new double[1]);
    FitOutcome outcome =
        new FitOutcome(0, 0, 1, OptionalInt.empty(), convergence, OptionalInt.empty());
    assertEquals(
        code,
        new FitReport(file, model, new double[1], outcome, Json.object(), List.of(claim))
            .exitCode());
  }

  @ParameterizedTest
  @ValueSource(strings = {"nsgd", "nigt"})
  void realDataNeedsNoTuning(String method) {
    JsonNode spending = fit(real("randhie_meddol.csv"), "--method " + method);
    assertEquals(20_190, spending.get("rows").asInt());
    assertEquals(14, spending.get("features").asInt());
    assertBetween(234_203.13, spending, 235_000);
    JsonNode heart = fit(real("heart_scale"), "--loss logistic --no-intercept --method " + method);
    assertBetween(0.3521562, heart, 0.355);
  }

  private static void assertBetween(double optimum, JsonNode fit, double goal) {
    double objective = fit.get("objective").asDouble();
    assertTrue(optimum <= objective && objective < goal, "objective " + objective);
    assertAllHold(fit);
  }
}
