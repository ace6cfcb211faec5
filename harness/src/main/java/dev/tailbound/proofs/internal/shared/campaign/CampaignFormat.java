package dev.tailbound.proofs.internal.shared.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.tailbound.proofs.internal.shared.campaign.CampaignStore.Entry;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32C;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The text of a campaign file. See docs/validate.md. */
public final class CampaignFormat {
  /** Stands in the first line or two of every campaign file. */
  public static final String NAME = "tailbound-campaign";

  private static final int VERSION = 2;

  private CampaignFormat() {}

  static void write(OutputStream out, Map<Campaign, Entry> entries) throws IOException {
    String campaigns =
        JsonText.write(
            json -> {
              json.writeStartArray();
              for (Map.Entry<Campaign, Entry> entry : entries.entrySet()) {
                write(json, entry.getKey(), entry.getValue());
              }
              json.writeEndArray();
            });
    try (JsonGenerator json = JsonText.FACTORY.createGenerator(out)) {
      json.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
      json.writeStartObject();
      json.writeStringField("format", NAME);
      json.writeNumberField("version", VERSION);
      json.writeFieldName("campaigns");
      json.writeRawValue(campaigns);
      json.writeStringField("checksum", JsonText.<String>read(campaigns, CampaignFormat::checksum));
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

  /** Sums values and not their spelling, so that a file survives a JSON formatter. */
  private static String checksum(JsonParser json) throws IOException {
    CRC32C sum = new CRC32C();
    ByteBuffer number = ByteBuffer.allocate(Long.BYTES);
    int depth = 0;
    do {
      JsonToken token = json.currentToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (token.isNumeric()) {
        sum.update(number.putLong(0, canonical(json)).array());
      } else {
        sum.update(json.getText().getBytes(UTF_8));
      }
      sum.update(0);
    } while (depth > 0 && json.nextToken() != null);
    return HexFormat.of().toHexDigits((int) sum.getValue());
  }

  private static long canonical(JsonParser json) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_NUMBER_INT) {
      return json.getLongValue();
    }
    double value = json.getDoubleValue();
    return Campaign.isWhole(value) ? (long) value : Double.doubleToLongBits(value);
  }

  /**
   * Reads a file of any version so far.
   *
   * @throws IllegalArgumentException if it holds anything else
   */
  static Map<Campaign, Entry> read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = JsonText.FACTORY.createParser(in)) {
      int version = enterCampaigns(json);
      Map<Campaign, Entry> entries = new LinkedHashMap<>();
      while (JsonText.nextEntry(json)) {
        readEntry(json, entries);
      }
      if (version > 1 && !JsonText.field(json, "checksum").getText().equals(checksum(file))) {
        throw new JsonParseException(json, "its checksum shows that it was edited or damaged");
      }
      JsonText.endObject(json);
      if (json.nextToken() != null) {
        throw new JsonParseException(json, "more follows its end");
      }
      return entries;
    } catch (JsonProcessingException e) {
      throw foreign(file, e.getOriginalMessage(), e);
    } catch (IllegalArgumentException | CharConversionException e) {
      throw foreign(file, e.getMessage(), e);
    }
  }

  private static String checksum(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        JsonParser json = JsonText.FACTORY.createParser(in)) {
      enterCampaigns(json);
      return checksum(json);
    }
  }

  /** Moves to the start of the list of campaigns, and returns the version. */
  private static int enterCampaigns(JsonParser json) throws IOException {
    json.nextToken();
    JsonText.expect(json, JsonToken.START_OBJECT);
    if (!NAME.equals(JsonText.field(json, "format").getText())) {
      throw new JsonParseException(json, "its format is not " + NAME);
    }
    int version = JsonText.field(json, "version").getIntValue();
    if (version < 1 || version > VERSION) {
      throw new JsonParseException(
          json, "it has version " + version + ", and this release reads up to " + VERSION);
    }
    JsonText.expect(JsonText.field(json, "campaigns"), JsonToken.START_ARRAY);
    return version;
  }

  private static void readEntry(JsonParser json, Map<Campaign, Entry> entries) throws IOException {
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

  private static IllegalArgumentException foreign(Path file, @Nullable String why, Exception e) {
    return new IllegalArgumentException(
        file + " is not a whole campaign file (" + why + "); name another file", e);
  }
}
