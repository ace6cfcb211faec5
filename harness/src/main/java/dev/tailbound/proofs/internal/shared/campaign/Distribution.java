package dev.tailbound.proofs.internal.shared.campaign;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A histogram with 1,024 bins between successive powers of two, and the exact extremes. It holds
 * counts alone, so merging is associative and commutative, and its size depends on the range of the
 * values but not on their number. Not thread-safe.
 */
public final class Distribution implements Serializable {
  /** The most by which a quantile is overstated, relative to a normal number. */
  public static final double RESOLUTION = 0x1p-10;

  private static final long serialVersionUID = 1;
  private static final int DROPPED_BITS = 42;

  private final TreeMap<Integer, Long> bins = new TreeMap<>();
  private long count;
  private double min = Double.POSITIVE_INFINITY;
  private double max = Double.NEGATIVE_INFINITY;

  /** Adds a value. NaN counts as ∞, the worst outcome. */
  public void add(double value) {
    double known = Double.isNaN(value) ? Double.POSITIVE_INFINITY : value + 0.0;
    add(bin(known), 1);
    min = Math.min(min, known);
    max = Math.max(max, known);
  }

  public void merge(Distribution other) {
    for (Map.Entry<Integer, Long> bin : other.bins.entrySet()) {
      add(bin.getKey(), bin.getValue());
    }
    min = Math.min(min, other.min);
    max = Math.max(max, other.max);
  }

  private void add(int bin, long times) {
    bins.put(bin, bins.getOrDefault(bin, 0L) + times);
    count += times;
  }

  /** Returns whether the other's values are all in or, by rounding, beside a bin that is used. */
  boolean mayHold(Distribution other) {
    for (int bin : other.bins.keySet()) {
      if (bins.subMap(bin - 1, true, bin + 1, true).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  public long count() {
    return count;
  }

  public double min() {
    return min;
  }

  public double max() {
    return max;
  }

  /** Returns the ⌈level·n⌉-th smallest value, rounded up to the end of its bin; NaN if n = 0. */
  public double quantile(double level) {
    // A product such as 0.07·100 can round to just above a whole number.
    double rank = Math.ceil(level * count * (1 - 0x1p-50));
    long seen = 0;
    for (Map.Entry<Integer, Long> bin : bins.entrySet()) {
      seen += bin.getValue();
      if (seen >= rank) {
        return top(bin.getKey());
      }
    }
    return Double.NaN;
  }

  /** Returns the mean of the values, each rounded up to the end of its bin; NaN if n = 0. */
  public double mean() {
    double mean = count == 0 ? Double.NaN : 0;
    for (Map.Entry<Integer, Long> bin : bins.entrySet()) {
      mean += top(bin.getKey()) * ((double) bin.getValue() / count);
    }
    return mean;
  }

  /** Returns {x, count}: for each bin in turn, its upper or its lower end, and the values in it. */
  double[][] atoms(boolean upperEnds) {
    double[] ends = new double[bins.size()];
    double[] counts = new double[bins.size()];
    int i = 0;
    for (Map.Entry<Integer, Long> bin : bins.entrySet()) {
      ends[i] = upperEnds ? top(bin.getKey()) : Math.max(min, top(bin.getKey() - 1));
      counts[i++] = (double) bin.getValue();
    }
    return new double[][] {ends, counts};
  }

  /** Returns {x, share}: for each bin in turn, its end and the share of values in it or above. */
  public double[][] tail() {
    double[][] tail = atoms(true);
    double left = (double) count;
    for (int i = 0; i < bins.size(); i++) {
      double inBin = tail[1][i];
      tail[1][i] = left / count;
      left -= inBin;
    }
    return tail;
  }

  /** Bins are closed above, so that 0, ∞ and small whole numbers are ends of bins. */
  private static int bin(double value) {
    long bits = Double.doubleToLongBits(Math.abs(value));
    return (int) (value < 0 ? -(bits >> DROPPED_BITS) : -(-bits >> DROPPED_BITS));
  }

  private double top(int bin) {
    double size = Double.longBitsToDouble(Math.abs((long) bin) << DROPPED_BITS);
    return Math.min(max, bin < 0 ? -size : size);
  }

  /** Writes the extremes as text, because they may be infinite. */
  void write(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("min", Double.toString(min));
    json.writeStringField("max", Double.toString(max));
    json.writeArrayFieldStart("bins");
    for (Map.Entry<Integer, Long> bin : bins.entrySet()) {
      json.writeNumber(bin.getKey().intValue());
      json.writeNumber(bin.getValue().longValue());
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  static Distribution read(JsonParser json) throws IOException {
    JsonText.expect(json, JsonToken.START_OBJECT);
    Distribution read = new Distribution();
    read.min = Double.parseDouble(JsonText.field(json, "min").getText());
    read.max = Double.parseDouble(JsonText.field(json, "max").getText());
    JsonText.expect(JsonText.field(json, "bins"), JsonToken.START_ARRAY);
    while (JsonText.nextEntry(json)) {
      int bin = json.getIntValue();
      long times = JsonText.nextCount(json);
      if (times < 1 || bin < bin(read.min) || bin > bin(read.max)) {
        throw new JsonParseException(json, "a bin is empty, or beyond the extremes");
      }
      read.add(bin, times);
    }
    JsonText.endObject(json);
    return read;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Distribution that
        && bins.equals(that.bins)
        && min == that.min
        && max == that.max;
  }

  @Override
  public int hashCode() {
    return bins.hashCode();
  }
}
