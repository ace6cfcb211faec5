package dev.tailbound.proofs.internal.shared.campaign;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tailbound.core.internal.common.AtomicFile;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The finished trials of any number of campaigns, in memory or in a campaign file. The format is
 * described in docs/validate.md. Not thread-safe.
 */
public final class CampaignStore {
  private static final String FORMAT = "tailbound-campaign";
  private static final int VERSION = 1;

  record Entry(Ranges finished, Summary summary) {}

  private final Map<Campaign, Entry> entries = new LinkedHashMap<>();
  private final @Nullable Path file;

  private CampaignStore(@Nullable Path file) {
    this.file = file;
  }

  public static CampaignStore inMemory() {
    return new CampaignStore(null);
  }

  /**
   * Reads the file, or creates it.
   *
   * @throws IllegalArgumentException if it holds anything else, which is then left as it is
   */
  public static CampaignStore open(Path file) throws IOException {
    CampaignStore ledger = new CampaignStore(file);
    if (!Files.exists(file) || (Files.isRegularFile(file) && Files.size(file) == 0)) {
      AtomicFile.write(file, ledger::write);
      return ledger;
    }
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = JsonText.FACTORY.createParser(in)) {
      ledger.read(json);
    } catch (JsonProcessingException e) {
      throw foreign(file, e.getOriginalMessage(), e);
    } catch (IllegalArgumentException | CharConversionException e) {
      throw foreign(file, e.getMessage(), e);
    }
    return ledger;
  }

  private static IllegalArgumentException foreign(Path file, @Nullable String why, Exception e) {
    return new IllegalArgumentException(
        file + " is not a whole campaign file (" + why + "); name another file", e);
  }

  Entry entry(Campaign campaign) {
    return entries.computeIfAbsent(campaign, unused -> new Entry(new Ranges(), new Summary()));
  }

  /** Adds finished trials, and replaces the file in one move. */
  void add(Campaign campaign, long from, long to, Summary summary) {
    Entry entry = entry(campaign);
    entry.finished().add(from, to);
    entry.summary().merge(summary);
    if (file != null) {
      try {
        AtomicFile.write(file, this::write);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void write(OutputStream out) throws IOException {
    try (JsonGenerator json = JsonText.FACTORY.createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      json.writeStartObject();
      json.writeStringField("format", FORMAT);
      json.writeNumberField("version", VERSION);
      json.writeArrayFieldStart("campaigns");
      for (Map.Entry<Campaign, Entry> entry : entries.entrySet()) {
        write(json, entry.getKey(), entry.getValue());
      }
      json.writeEndArray();
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void write(JsonGenerator json, Campaign campaign, Entry entry) throws IOException {
    json.writeStartObject();
    json.writeFieldName("campaign");
    campaign.write(json);
    json.writeArrayFieldStart("finished");
    for (Map.Entry<Long, Long> range : entry.finished().endByStart().entrySet()) {
      json.writeNumber(range.getKey().longValue());
      json.writeNumber(range.getValue().longValue());
    }
    json.writeEndArray();
    json.writeFieldName("summary");
    entry.summary().write(json);
    json.writeEndObject();
  }

  private void read(JsonParser json) throws IOException {
    json.nextToken();
    JsonText.expect(json, JsonToken.START_OBJECT);
    if (!FORMAT.equals(JsonText.field(json, "format").getText())) {
      throw new JsonParseException(json, "its format is not " + FORMAT);
    }
    int version = JsonText.field(json, "version").getIntValue();
    if (version != VERSION) {
      throw new JsonParseException(
          json, "it has version " + version + ", and this release reads version " + VERSION);
    }
    JsonText.expect(JsonText.field(json, "campaigns"), JsonToken.START_ARRAY);
    while (JsonText.nextEntry(json)) {
      readEntry(json);
    }
    JsonText.endObject(json);
    if (json.nextToken() != null) {
      throw new JsonParseException(json, "more follows its end");
    }
  }

  private void readEntry(JsonParser json) throws IOException {
    JsonText.expect(json, JsonToken.START_OBJECT);
    Campaign campaign = Campaign.read(JsonText.field(json, "campaign"));
    Ranges finished = new Ranges();
    JsonText.expect(JsonText.field(json, "finished"), JsonToken.START_ARRAY);
    while (JsonText.nextEntry(json)) {
      finished.add(json.getLongValue(), JsonText.nextCount(json));
    }
    Summary summary = Summary.read(JsonText.field(json, "summary"));
    if (summary.trials() != finished.size()) {
      throw new JsonParseException(json, "a summary does not match its finished trials");
    }
    entries.put(campaign, new Entry(finished, summary));
    JsonText.endObject(json);
  }
}
