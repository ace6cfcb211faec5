package dev.tailbound.cli.release;

import static dev.tailbound.cli.release.CampaignSample.TRIALS;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignFilesTest {
  private static final String SAMPLES = "dev.tailbound.cli.release.CampaignSample#all";
  private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

  @TempDir Path folder;

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void aReleasedCampaignIsResumedWhole(CampaignSample sample) throws IOException {
    Path file = copy(sample);
    JsonNode resumed = sample.run(TRIALS, file);
    Figures.assertSame(sample.figures(), resumed);
    // Every finished batch replaces the file, and a repeated one might write the same bytes.
    assertEquals(LONG_AGO, Files.getLastModifiedTime(file), "a trial was run again");
    assertArrayEquals(sample.campaignFile(), Files.readAllBytes(file));
  }

  @ParameterizedTest
  @MethodSource(SAMPLES)
  void anExtendedCampaignEqualsAFreshOne(CampaignSample sample) throws IOException {
    Path file = copy(sample);
    int stored = campaignsIn(file);
    Figures.assertSame(sample.runAfresh(TRIALS + 2), sample.run(TRIALS + 2, file));
    assertNotEquals(LONG_AGO, Files.getLastModifiedTime(file), "the new trials were not saved");
    assertEquals(stored, campaignsIn(file), "a campaign was begun anew");
  }

  private Path copy(CampaignSample sample) throws IOException {
    Path file = Files.write(folder.resolve("campaign.json"), sample.campaignFile());
    return Files.setLastModifiedTime(file, LONG_AGO);
  }

  private static int campaignsIn(Path file) throws IOException {
    return CommandLines.documents(Files.readString(file)).get(0).get("campaigns").size();
  }
}
