package dev.tailbound.cli.internal.shared.validate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.cli.Invocation;
import dev.tailbound.cli.Main;
import dev.tailbound.core.Kernel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stored trials are neither lost nor taken for those of another campaign. */
class StoredWorkTest {
  private static final String BRIEF = "validate --steps 300 --trials 2 ";
  private static final String ON_DATA =
      "validate --json --loss log-cosh --steps 1e4 --trials 20 --data";

  /** At the start, log cosh gives every row the same gradient in both files. */
  private static final String SORTED = "x,y\n1,-200\n2,-100\n3,0\n4,100\n5,200\n";

  private static final String SWAPPED = "x,y\n1,-100\n2,-200\n3,0\n4,200\n5,100\n";

  @TempDir Path folder;

  @Test
  void otherDataIsAnotherCampaignButAnotherSpellingIsNot() throws IOException {
    JsonNode sorted = onData(SORTED);
    JsonNode swapped = onData(SWAPPED);
    assertEquals(sorted.at("/campaign/problem"), swapped.at("/campaign/problem"));
    assertEquals(0, swapped.get("trialsResumed").asLong());
    assertEquals(0.849, sorted.at("/claims/0/quantile").asDouble(), 5e-4);
    assertEquals(0.727, swapped.at("/claims/0/quantile").asDouble(), 5e-4);
    JsonNode respelt = onData(SORTED.replace(",", ";").replace("\n", "\r\n"));
    assertEquals(20, respelt.get("trialsResumed").asLong());
  }

  @Test
  void trialsOfVersionOneServeOnlyTheirOwnData() throws IOException {
    onData(SORTED);
    Files.writeString(
        campaign(),
        Files.readString(campaign())
            .replace("\"version\":2", "\"version\":1")
            .replaceAll(",\"(data|checksum)\":\"\\w+\"|,\"vectorBits\":\\d+", ""));
    JsonNode swapped = onData(SWAPPED);
    assertEquals(0, swapped.get("trialsResumed").asLong());
    assertTrue(swapped.get("notes").toString().contains("kept, but not used"));
    JsonNode sorted = onData(SORTED);
    assertEquals(20, sorted.get("trialsResumed").asLong());
    assertTrue(sorted.get("notes").toString().contains("run again and agrees"));
  }

  private JsonNode onData(String rows) throws IOException {
    Path data = Files.writeString(folder.resolve("d.csv"), rows);
    return Invocation.of(ON_DATA, data, "--campaign", campaign()).json();
  }

  private Path campaign() {
    return folder.resolve("c.json");
  }

  @Test
  void anEditedFileIsRefused() throws IOException {
    Invocation.of(BRIEF + "--campaign", campaign()).succeeded();
    String text = Files.readString(campaign());
    for (String edited :
        new String[] {
          text.replace("\"seed\":1", "\"seed\":2"), text.replaceFirst("\"max\":\"", "\"max\":\"1")
        }) {
      assertNotEquals(text, edited);
      Files.writeString(campaign(), edited);
      Invocation.of(BRIEF + "--campaign", campaign()).assertRefused("checksum");
      assertEquals(edited, Files.readString(campaign()));
    }
  }

  @Test
  void theWidthIsPartOfASimdCampaignAlone() {
    JsonNode simd = Invocation.of(BRIEF + "--json --kernel simd").json().get("campaign");
    assertEquals(Kernel.simd().vectorBits(), simd.get("vectorBits").asInt());
    JsonNode scalar = Invocation.of(BRIEF + "--json --kernel scalar").json().get("campaign");
    assertFalse(scalar.has("vectorBits"));
  }

  @Test
  void aSecondCommandIsRefusedUntilTheFirstIsKilled() throws Exception {
    Process first =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "validate",
                "--steps=1e8",
                "--threads=1",
                "--campaign=" + campaign())
            .start();
    try {
      while (first.isAlive() && !Files.exists(campaign())) {
        Thread.sleep(20);
      }
      Invocation.of(BRIEF + "--seed 2 --campaign", campaign()).assertRefused("another run");
    } finally {
      first.destroyForcibly().waitFor();
    }
    Invocation.of(BRIEF + "--seed 2 --campaign", campaign()).succeeded();
    assertEquals(1, folder.toFile().list().length, "a lock file was left behind");
  }

  @Test
  void noOutputTakesThePlaceOfAnotherFileOfTheCommand() throws IOException {
    Path page = folder.resolve("x.html");
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), page);
    Path around = Files.createSymbolicLink(folder.resolve("here"), folder).resolve("./x.html");
    for (Path spelling : new Path[] {page, link, around}) {
      Invocation.of(BRIEF + "--campaign", page, "--report", spelling).assertRefused("both");
      Invocation.of("check lemma-1 --junit", page, "--report", spelling).assertRefused("both");
    }
    Invocation.of(BRIEF + "--campaign", folder.resolve("rate.csv"), "--figures", folder)
        .assertRefused("both");
    assertFalse(Files.exists(page));
    Files.writeString(page, SORTED);
    Invocation.of(BRIEF + "--data", page, "--report", link).assertRefused("both");
    assertEquals(SORTED, Files.readString(page));
  }

  @Test
  void aReportReplacesNeitherAnEarlierCampaignNorDataBehindALink() throws IOException {
    Path page = folder.resolve("x.html");
    Invocation.of(BRIEF + "--campaign", page).succeeded();
    Invocation.of(BRIEF + "--report", page).assertRefused("campaign file");
    Path data = Files.writeString(folder.resolve("d.csv"), SORTED);
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), data);
    Invocation.of(BRIEF + "--report", link).assertRefused("not a page");
  }
}
