package dev.tailbound.proofs.internal.shared.campaign;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.tailbound.core.Kernel;
import dev.tailbound.core.internal.common.Require;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * All that the outcome of a trial depends on, but its number: named words and numbers. It is
 * immutable. The number of trials is no part of it, so a campaign can be extended.
 */
public final class Campaign implements Serializable {
  /** The field with a hash of the problem's data. Version 1 of the file lacks it. */
  public static final String DATA = "data";

  /** The field with the SIMD kernel's width. Version 1 lacks it too. */
  public static final String VECTOR_BITS = "vectorBits";

  /** The field with the revision of the lanes' arithmetic. Version 1 lacks it too. */
  public static final String LANES = "laneArithmetic";

  private static final long serialVersionUID = 1;

  /** Each value is a String, a Long or a finite Double. */
  private final TreeMap<String, Serializable> fields;

  private Campaign(Map<String, Serializable> fields) {
    this.fields = new TreeMap<>(fields);
  }

  public static Campaign empty() {
    return new Campaign(new TreeMap<>());
  }

  public Campaign with(String name, String value) {
    return put(name, value);
  }

  public Campaign with(String name, long value) {
    return put(name, value);
  }

  /** Holds 2.0 as 2, because JSON tools do not keep the two apart. */
  public Campaign with(String name, double value) {
    return isWhole(Require.finite(name, value)) ? with(name, (long) value) : put(name, value);
  }

  static boolean isWhole(double value) {
    return value == Math.rint(value) && Math.abs(value) < 0x1p53;
  }

  /** Adds the kernel, and its vector width, since another width adds in another order. */
  public Campaign with(Kernel kernel) {
    Campaign named = with("kernel", kernel.name()).without(VECTOR_BITS);
    return kernel.vectorBits() > 0 ? named.with(VECTOR_BITS, kernel.vectorBits()) : named;
  }

  /** Adds the other's fields, which prevail. */
  public Campaign withAll(Campaign other) {
    TreeMap<String, Serializable> copy = new TreeMap<>(fields);
    copy.putAll(other.fields);
    return new Campaign(copy);
  }

  public Campaign without(String... names) {
    TreeMap<String, Serializable> copy = new TreeMap<>(fields);
    for (String name : names) {
      copy.remove(name);
    }
    return new Campaign(copy);
  }

  private Campaign put(String name, Serializable value) {
    TreeMap<String, Serializable> copy = new TreeMap<>(fields);
    copy.put(name, value);
    return new Campaign(copy);
  }

  public boolean has(String name) {
    return fields.containsKey(name);
  }

  public String word(String name) {
    if (fields.get(name) instanceof String word) {
      return word;
    }
    throw lacks(name, "a word");
  }

  public long count(String name) {
    if (fields.get(name) instanceof Long count) {
      return count;
    }
    throw lacks(name, "a whole number");
  }

  public double real(String name) {
    if (fields.get(name) instanceof Number number) {
      return number.doubleValue();
    }
    throw lacks(name, "a number");
  }

  public double real(String name, double otherwise) {
    return has(name) ? real(name) : otherwise;
  }

  private static IllegalArgumentException lacks(String name, String kind) {
    return new IllegalArgumentException("the campaign needs " + kind + " for " + name);
  }

  public Map<String, Serializable> fields() {
    return Collections.unmodifiableMap(fields);
  }

  /** Returns one flat JSON object. */
  public String toJson() {
    return JsonText.write(this::write);
  }

  public static Campaign fromJson(String text) {
    return JsonText.<Campaign>read(text, Campaign::read);
  }

  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    for (Map.Entry<String, Serializable> field : fields.entrySet()) {
      json.writeFieldName(field.getKey());
      json.writeObject(field.getValue());
    }
    json.writeEndObject();
  }

  static Campaign read(JsonParser json) throws IOException {
    JsonText.expect(json, JsonToken.START_OBJECT);
    Campaign campaign = empty();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      String name = json.currentName();
      campaign =
          switch (json.nextToken()) {
            case VALUE_STRING -> campaign.with(name, json.getText());
            case VALUE_NUMBER_INT -> campaign.with(name, json.getLongValue());
            default -> campaign.with(name, json.getDoubleValue());
          };
    }
    return campaign;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Campaign campaign && fields.equals(campaign.fields);
  }

  @Override
  public int hashCode() {
    return fields.hashCode();
  }

  @Override
  public String toString() {
    return toJson();
  }
}
