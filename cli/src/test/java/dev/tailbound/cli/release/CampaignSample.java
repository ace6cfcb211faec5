package dev.tailbound.cli.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tailbound.testing.release.Releases;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A campaign file that a release wrote, with the figures that it gave. Both are compressed, since a
 * comparison stores 160 pilot campaigns.
 */
record CampaignSample(Path release, String name, String recipe) {
  static final int TRIALS = 3;

  private static final String LIST = "campaigns.txt";

  static List<CampaignSample> all() throws Exception {
    Releases releases = Releases.ofThisModule();
    recordIfAsked(releases);
    List<CampaignSample> samples = new ArrayList<>();
    for (Path list : releases.lists(LIST)) {
      Files.readAllLines(list).forEach(line -> samples.add(parse(list, line)));
    }
    return samples;
  }

  static void recordIfAsked(Releases releases) throws Exception {
    releases.recordIfAsked(
        LIST,
        () -> {
          List<String> lines = CommandLines.planned(LIST);
          for (String line : lines) {
            parse(releases.recorded(LIST), line).write();
          }
          return lines;
        });
  }

  private static CampaignSample parse(Path list, String line) {
    String[] parts = line.split(": ", 2);
    return new CampaignSample(list.getParent(), parts[0], parts[1]);
  }

  /** Runs the recipe with today's code, and returns its figures. */
  JsonNode run(int trials, Path campaignFile) throws IOException {
    return recipe.startsWith("library ")
        ? LibraryCampaign.run(recipe.substring("library ".length()), trials, campaignFile)
        : parseFigures(command(trials, "--campaign", campaignFile.toString()));
  }

  JsonNode runAfresh(int trials) throws IOException {
    return recipe.startsWith("library ")
        ? LibraryCampaign.run(recipe.substring("library ".length()), trials)
        : parseFigures(command(trials));
  }

  byte[] campaignFile() throws IOException {
    return unpack("campaign");
  }

  JsonNode figures() throws IOException {
    return parseFigures(new String(unpack("figures"), UTF_8));
  }

  private String command(int trials, String... more) {
    return CommandLines.run(recipe + " --trials " + trials, more).succeeded();
  }

  private static JsonNode parseFigures(String text) throws IOException {
    return CommandLines.documents(text).get(0);
  }

  private void write() throws IOException {
    Path file = Files.createTempFile("campaign", ".json");
    try {
      pack("figures", run(TRIALS, file).toString().getBytes(UTF_8));
      pack("campaign", Files.readAllBytes(file));
    } finally {
      Files.delete(file);
    }
  }

  private void pack(String part, byte[] content) throws IOException {
    Files.createDirectories(stored(part).getParent());
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(stored(part), CREATE_NEW))) {
      out.write(content);
    }
  }

  private byte[] unpack(String part) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(stored(part)))) {
      return in.readAllBytes();
    }
  }

  private Path stored(String part) {
    return release.resolve("campaigns").resolve(name + "." + part + ".json.gz");
  }

  @Override
  public String toString() {
    return name + " of " + release.getFileName();
  }
}
