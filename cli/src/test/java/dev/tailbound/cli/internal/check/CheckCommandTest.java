package dev.tailbound.cli.internal.check;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.catalogue.Catalogue;
import dev.tailbound.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
  @Test
  void jsonHasTheFieldsThatScriptsRelyOn() {
    JsonNode document = Invocation.of("check lemma-1 --cases 2e1 --kernel scalar --json").json();
    assertEquals("scalar", document.at("/kernel/name").asText());
    assertEquals(1, document.get("seed").asInt());
    assertEquals(1, document.get("claims").size());
    JsonNode claim = document.at("/claims/0");
    assertEquals("lemma-1", claim.get("id").asText());
    assertEquals("holds", claim.get("expect").asText());
    assertEquals("holds", claim.get("verdict").asText());
    assertEquals(20, claim.get("cases").asInt());
    assertEquals(20, claim.get("applicable").asInt());
    assertEquals(1, claim.get("tightness").asDouble(), 1e-6);
    assertEquals(6, claim.get("mutants").asInt());
    assertEquals(6, claim.get("mutantsCaught").asInt());
    assertTrue(claim.has("formal"));
  }

  @Test
  void aCaseDependsOnTheSeedAlone() {
    String replay = "check lemma-1 --case 51 --json --seed ";
    JsonNode first = Invocation.of(replay + 7).json().get("claims");
    assertEquals(1, first.at("/0/cases").asInt());
    assertEquals(first, Invocation.of(replay + 7).json().get("claims"));
    assertNotEquals(first, Invocation.of(replay + 8).json().get("claims"));
  }

  @Test
  void listsEveryClaimWithoutCheckingIt() {
    JsonNode claims = Invocation.of("check --list --json").json().get("claims");
    assertEquals(Catalogue.claims().size(), claims.size());
    assertFalse(claims.get(0).has("verdict"));
    assertTrue(Invocation.of("check --list").succeeded().contains("momentum-drift"));
  }

  @Test
  void refusesWhatItCannotDo() {
    Invocation.of("check lemma-99").assertRefused("lemma-99", "--list");
    Invocation.of("check --cases 0").assertRefused("--cases", "at least 1");
    Invocation.of("check clip step --case 3").assertRefused("--case", "one claim");
  }

  @Test
  void theReportSaysHowItWasMade(@TempDir Path folder) throws IOException {
    Path page = folder.resolve("<b> it's.html");
    Invocation.of("check clip --cases 5 --seed 42 --report", page).succeeded();
    String html = Files.readString(page);
    assertTrue(html.contains("./tailbound check clip --cases 5 --seed 42 --report '"), html);
    assertTrue(html.contains("&lt;b&gt; it'\\''s.html'"), html);
    assertTrue(html.contains("seed 42, kernel simd"), html);
    assertTrue(html.contains("Tightness of each claim"), html);
    assertFalse(html.contains("src=") || html.contains("href="), "the page must stand alone");
  }

  @Test
  void theReportNeverReplacesData(@TempDir Path folder) throws IOException {
    Path data = Files.writeString(folder.resolve("data.csv"), "a,b");
    Invocation.of("check clip --report", data).assertRefused("data.csv", ".html");
    assertEquals("a,b", Files.readString(data));
    Invocation.of("check clip --report", folder.resolve("no/page.html")).assertRefused("folder");
  }
}
