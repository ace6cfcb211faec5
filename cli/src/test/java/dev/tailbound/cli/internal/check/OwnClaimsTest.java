package dev.tailbound.cli.internal.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

/** A stranger's claims, compiled apart from this build, through --claims and --junit. */
class OwnClaimsTest {
  private static final String SERVICES = "META-INF/services/dev.tailbound.proofs.ClaimProvider";
  private static final String SOURCE =
      """
      import dev.tailbound.proofs.*;
      import java.util.List;

      public class Mine implements ClaimProvider {
        static PropertyClaim<Double> square(String id, double floor) {
          return Claim.forAll(id, Reals.between(0, 4), (x, evidence) ->
              evidence.atMost("2x <= x^2 + c & </testcase>", 2 * x, x * x + floor));
        }

        public List<Claim> claims() {
          return List.of(
              square("my-true", 1).tightAt(1.0).understated("2x <= x^2 + c & </testcase>", 0.99),
              square("my-bare", 1),
              square("my-false", 0.9),
              Claim.forAll("my-nan", Reals.between(0, 4), (x, evidence) ->
                  evidence.atMost("root", Math.sqrt(2 - x), 2)),
              Claim.forAll("my-throwing", Reals.between(0, 4), (x, evidence) -> {
                throw new ArithmeticException("bell \\u0007 <b>");
              }));
        }
      }
      """;

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void compile() throws IOException {
    classes = folder.resolve("my classes");
    provide(classes, "Mine");
    Path source = Files.writeString(folder.resolve("Mine.java"), SOURCE);
    assertEquals(
        0,
        javax.tools.ToolProvider.getSystemJavaCompiler()
            .run(
                null,
                null,
                null,
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                source.toString()));
  }

  private static Path provide(Path root, String text) throws IOException {
    Files.createDirectories(root.resolve(SERVICES).getParent());
    Files.writeString(root.resolve(SERVICES), text);
    return root;
  }

  private static Invocation check(String words) {
    return Invocation.of("check " + words + " --claims", classes);
  }

  @Test
  void theyJoinTheCatalogue() {
    assertEquals(Catalogue.claims().size() + 5, check("--list --json").json().get("claims").size());
    Invocation run = check("my-true --json");
    JsonNode claim = run.json().at("/claims/0");
    assertEquals(0, run.code());
    assertEquals(1, claim.get("mutantsCaught").asInt());
    assertEquals(1000, claim.at("/rules/0/applicable").asInt());
    assertEquals(1, claim.at("/rules/0/tightness").asDouble());
  }

  @Test
  void aJarServesAsAFolderDoes() {
    Path jar = folder.resolve("mine.jar");
    assertEquals(
        0,
        java.util.spi.ToolProvider.findFirst("jar")
            .orElseThrow()
            .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."));
    assertEquals(
        check("my-true --json").json().get("claims"),
        Invocation.of("check my-true --json --claims", jar).json().get("claims"));
  }

  @Test
  void aClaimWithNoMutantsSaysSo() {
    assertTrue(check("my-bare").succeeded().contains("no mutants"));
  }

  @ParameterizedTest
  @CsvSource({"my-false, exceeds", "my-nan, NaN", "my-throwing, ArithmeticException"})
  void aFailureComesWithACommandThatReplaysIt(String id, String fragment) {
    Invocation run = check(id);
    assertEquals(1, run.code(), run.err());
    assertTrue(run.out().contains(fragment), run.out());
    Matcher replay =
        Pattern.compile("tailbound check (.*--case \\d+.*) --claims '.*my classes'")
            .matcher(run.out());
    assertTrue(replay.find(), run.out());
    JsonNode again = check(replay.group(1) + " --json").json().at("/claims/0");
    assertEquals(1, again.get("cases").asInt());
    assertEquals(
        check(id + " --json").json().at("/claims/0/counterexample"), again.get("counterexample"));
  }

  @Test
  void theXmlHasACaseForEachAndKeepsTextAsText() throws Exception {
    Path file = folder.resolve("claims.xml");
    assertEquals(1, Invocation.of("check my-* --claims", classes, "--junit", file).code());
    Element suite =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(file.toFile())
            .getDocumentElement();
    assertEquals(
        List.of("5", "2", "1"),
        Stream.of("tests", "failures", "errors").map(suite::getAttribute).toList());
    assertEquals(5, suite.getElementsByTagName("testcase").getLength());
    String failure = suite.getElementsByTagName("failure").item(0).getTextContent();
    assertTrue(
        failure.contains("2x <= x^2 + c & </testcase>") && failure.contains("--case"), failure);
  }

  @Test
  void badSourcesAreRefusedWithTheCause() throws IOException {
    Invocation.of("check --claims", folder.resolve("none.jar")).assertRefused("no such jar");
    Invocation.of("check --claims", folder).assertRefused("provides no claim", SERVICES);
    Invocation.of("check --claims", provide(folder.resolve("typo"), "Mien")).assertRefused("Mien");
  }

  @Test
  void theXmlNeverReplacesAPom() throws IOException {
    Path pom = Files.writeString(folder.resolve("pom.xml"), "<project/>");
    Invocation.of("check clip --cases 5 --junit", pom).assertRefused("pom.xml");
    assertEquals("<project/>", Files.readString(pom));
  }
}
