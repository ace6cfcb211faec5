package dev.tailbound.cli.internal.shared.validate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValidateCommandTest {
  private static final String BRIEF = "validate --steps 300 ";

  @TempDir Path folder;

  private Path data() throws IOException {
    return Files.writeString(
        folder.resolve("<b>.csv"), "x,z,y\n1,4,0\n2,1,1\n3,5,0\n4,2,1\n5,NA,1\n6,3,1\n");
  }

  @Test
  void anInformativeBoundHolds() {
    JsonNode result =
        Invocation.of(
                "validate --json --steps 3e4 --method nigt --noise none --moment 2 --delta 0.5 --trials 32")
            .json();
    JsonNode claim = result.at("/claims/0");
    assertEquals(32, result.get("trials").asLong());
    assertEquals("theorem-5:sharp", claim.get("id").asText());
    assertEquals("holds", claim.get("verdict").asText());
    assertTrue(claim.get("informative").asBoolean());
    assertEquals(
        claim.get("quantile").asDouble() / claim.get("bound").asDouble(),
        claim.get("ratio").asDouble());
    assertTrue(claim.get("failureRateUpperLimit").asDouble() <= 0.5);
    assertEquals("vacuous", result.at("/claims/1/verdict").asText());
  }

  @Test
  void threadsAndResumingChangeNothing() {
    Path file = folder.resolve("campaign.json");
    JsonNode whole = Invocation.of(BRIEF + "--json --trials 50 --threads 1").json();
    Invocation.of(BRIEF + "--trials 21 --campaign", file).succeeded();
    JsonNode resumed =
        Invocation.of(BRIEF + "--json --trials 50 --threads 3 --campaign", file).json();
    assertEquals(21, resumed.get("trialsResumed").asLong());
    assertEquals(whole.get("claims"), resumed.get("claims"));
  }

  @Test
  void oneTrialReplaysAlone() {
    double largest =
        Invocation.of(BRIEF + "--json --trials 3").json().at("/claims/0/largest").asDouble();
    double alone = 0;
    for (int trial = 1; trial <= 3; trial++) {
      alone =
          Math.max(
              alone,
              Invocation.of(BRIEF + "--json --trial " + trial)
                  .json()
                  .at("/claims/0/largest")
                  .asDouble());
    }
    assertEquals(largest, alone);
  }

  @Test
  void aSweepFindsTheStatedRate() {
    JsonNode sweep =
        Invocation.of("validate --json --steps 1e5 --trials 4 --sweep 1e4,3e4,1e5")
            .json()
            .get("sweep");
    assertEquals(0.8 / 3.4, sweep.get("statedRate").asDouble(), 1e-15);
    assertEquals(0.8 / 3.4, sweep.get("rate").asDouble(), 0.05);
    assertEquals(3, sweep.get("quantiles").size());
  }

  @Test
  void theReportHasEveryPlotAndKeepsNamesAsText() throws IOException {
    Path page = folder.resolve("report.html");
    JsonNode result =
        Invocation.of(
                BRIEF + "--json --trials 9 --compare 50 --loss cauchy --data",
                data(),
                "--report",
                page)
            .json();
    assertEquals(
        List.of("nsgd", "nigt", "sgd", "clipped-sgd", "adam", "nsgd"),
        result.get("comparison").findValuesAsText("method"));
    for (JsonNode method : result.at("/comparison/methods")) {
      assertTrue(method.at("/finalGap/median").asDouble() < result.at("/settings/gap").asDouble());
    }
    String html = Files.readString(page);
    assertEquals(5, html.split("<svg", -1).length - 1);
    assertTrue(html.contains("&lt;b&gt;.csv") && html.contains("seed 1"));
    assertFalse(html.contains("<b>") || html.contains("NaN"));
  }

  @Test
  void onlyABoundedLossGivesAGuarantee() throws IOException {
    JsonNode logistic =
        Invocation.of(BRIEF + "--json --trials 2 --loss logistic --data", data()).json();
    assertTrue(logistic.get("guaranteed").asBoolean());
    assertEquals(Math.sqrt(3), logistic.at("/settings/G").asDouble(), 1e-12);
    assertTrue(logistic.get("notes").toString().contains("1 row left out"));
    JsonNode squared = Invocation.of(BRIEF + "--json --trials 2 --data", data()).json();
    assertFalse(squared.get("guaranteed").asBoolean());
    assertTrue(squared.get("notes").toString().contains("only measured along the path"));
  }

  @Test
  void heartScaleIsInformativeFromAboutTenMillionSteps() {
    String data = System.getenv("TAILBOUND_DATA");
    assumeTrue(data != null, "skipped: TAILBOUND_DATA is not set");
    JsonNode claim =
        Invocation.of(
                BRIEF + "--json --trials 2 --loss logistic --data", Path.of(data, "heart_scale"))
            .json()
            .at("/claims/0");
    assertEquals(7, Math.log10(claim.get("informativeFrom").asDouble()), 0.3);
  }

  @Test
  void theCsvHasEveryTrialEvenAfterResuming() throws IOException {
    Path whole = folder.resolve("whole.csv");
    Path resumed = folder.resolve("resumed.csv");
    Path campaign = folder.resolve("campaign.json");
    JsonNode claim =
        Invocation.of(BRIEF + "--json --trials 40 --threads 1 --csv", whole).json().at("/claims/0");
    Invocation.of(BRIEF + "--trials 21 --campaign", campaign).succeeded();
    Invocation.of(BRIEF + "--trials 40 --threads 3 --campaign", campaign, "--csv", resumed)
        .succeeded();
    List<String> lines = Files.readAllLines(whole);
    assertEquals(lines, Files.readAllLines(resumed));
    assertTrue(
        lines.get(0).startsWith("trial,broken," + claim.get("id").asText() + ","), lines.get(0));
    double largest = 0;
    assertEquals(41, lines.size());
    for (int trial = 1; trial <= 40; trial++) {
      String[] cells = lines.get(trial).split(",", -1);
      assertEquals("" + trial, cells[0]);
      largest = Math.max(largest, Double.parseDouble(cells[2]));
    }
    assertEquals(claim.get("largest").asDouble(), largest);
  }

  @Test
  void eachFigureHasItsNumbersBesideIt() throws Exception {
    Path figures = folder.resolve("new/figures");
    JsonNode sweep =
        Invocation.of(BRIEF + "--json --trials 4 --compare 20 --figures", figures)
            .json()
            .get("sweep");
    try (Stream<Path> files = Files.list(figures)) {
      List<Path> pictures = files.filter(file -> file.toString().endsWith(".svg")).toList();
      assertEquals(5, pictures.size());
      for (Path picture : pictures) {
        assertEquals(
            "svg",
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(picture.toFile())
                .getDocumentElement()
                .getTagName());
        assertTrue(
            Files.readAllLines(Path.of(picture.toString().replace(".svg", ".csv"))).size() > 1);
      }
    }
    String numbers = Files.readString(figures.resolve("rate.csv"));
    for (JsonNode quantile : sweep.get("quantiles")) {
      assertTrue(numbers.contains("," + quantile.asDouble() + "\n"), numbers);
    }
  }

  @Test
  void rowsAndFiguresNeverReplaceData() throws IOException {
    Path data = data();
    String before = Files.readString(data);
    Invocation.of(BRIEF + "--csv", data).assertRefused("--csv");
    Invocation.of(BRIEF + "--figures", data).assertRefused("--figures");
    Path rate = Files.move(data, folder.resolve("rate.csv"));
    Invocation.of(BRIEF + "--figures", folder).assertRefused("rate.csv");
    assertEquals(before, Files.readString(rate));
  }

  @Test
  void aReportOfVacuousBoundsSaysSoInItsTitle() throws IOException {
    Path page = folder.resolve("report.html");
    Invocation.of(BRIEF + "--trials 2 --compare 10 --report", page).succeeded();
    String html = Files.readString(page);
    assertTrue(html.contains("<h1>Every bound is vacuous"), html);
    assertFalse(html.contains("validated"), html);
  }

  @Test
  void aConstantTargetLeavesNothingToBound() throws IOException {
    Path flat = Files.writeString(folder.resolve("flat.csv"), "x,y\n1,2\n3,2\n");
    Invocation.of("validate --loss cauchy --data", flat).assertRefused("every target is the same");
  }

  @Test
  void aSlipOfTheCampaignFileCostsNoData() throws IOException {
    Path data = data();
    String before = Files.readString(data);
    Invocation.of(BRIEF + "--campaign", data).assertRefused("not a whole campaign file");
    assertEquals(before, Files.readString(data));
    Invocation.of(BRIEF + "--campaign", folder.resolve("no/such.json")).assertRefused("such.json");
  }

  @ParameterizedTest
  @CsvSource({
    "--moment 1.9, infinite",
    "--primal 3, smooth",
    "--problem bowl, log-square",
    "--noise loud, pareto",
    "--dimension 2e9, dimension",
    "--trials 0, --trials",
    "--trials 9e18, --trials must be at most 1e15",
    "--threads 0, threads",
    "--steps 0, steps",
    "--method adam, nsgd",
    "--loss logistic, --data",
    "--data x --noise none, built-in",
    "--sweep 100, two",
    "--compare 0, --compare",
    "--trial 0, --trial",
    "--delta 0, delta"
  })
  void refusesBadOptionsBeforeAnyTrial(String options, String fragment) {
    Invocation.of("validate " + options).assertRefused(fragment);
  }
}
