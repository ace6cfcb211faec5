package dev.tailbound.cli.internal.data;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.qual.Fresh;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The numbers of a JSON array, which may nest as a list of tensors does. */
public final class JsonVector {
  /** Python writes NaN and Infinity bare, and a run that produced them must be told so. */
  public static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
          .build();

  static final int MOST_ENTRIES = 100_000_000;

  private final JsonParser parser;
  private final int limit;
  private final List<MatrixShape> tensors = new ArrayList<>();
  private double[] entries;
  private int size;

  private JsonVector(JsonParser parser, int expected) {
    this.parser = parser;
    this.limit = expected == 0 ? MOST_ENTRIES : expected;
    this.entries = new double[expected == 0 ? 16 : expected];
  }

  /**
   * Reads the value at which the parser stands.
   *
   * @param expected the number of entries, or 0 if it is not yet known
   * @throws IllegalArgumentException with what is wrong, in words that follow the field's name
   */
  public static JsonVector read(JsonParser parser, int expected) throws IOException {
    JsonVector vector = new JsonVector(parser, expected);
    vector.flatten(0);
    if (vector.size == 0 || (expected > 0 && vector.size != expected)) {
      throw new IllegalArgumentException(
          "has "
              + vector.size
              + " entries"
              + (expected > 0 ? ", where " + expected + " are due" : ""));
    }
    return vector;
  }

  public double @Fresh [] entries() {
    double @Fresh [] copy = new double @Fresh [size];
    System.arraycopy(entries, 0, copy, 0, size);
    return copy;
  }

  /** Returns the shapes of its parts if all are arrays, and otherwise one row. */
  List<MatrixShape> tensors() {
    boolean whole = tensors.stream().mapToInt(MatrixShape::size).sum() == size;
    return whole ? List.copyOf(tensors) : List.of(MatrixShape.row(size));
  }

  private void flatten(int depth) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_ARRAY) {
      int from = size;
      int rows = 0;
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        rows += parser.isExpectedStartArrayToken() ? 1 : 0;
        flatten(depth + 1);
      }
      if (depth == 1 && size > from) {
        boolean matrix = rows > 0 && (size - from) % rows == 0;
        tensors.add(
            matrix ? new MatrixShape(rows, (size - from) / rows) : MatrixShape.row(size - from));
      }
    } else if (token == JsonToken.VALUE_NULL) {
      // Most languages write NaN as null.
      add(Double.NaN);
    } else if (token != null && token.isNumeric()) {
      add(parser.getDoubleValue());
    } else {
      throw new IllegalArgumentException(
          "holds " + BadInput.quote(parser.getText()) + ", and not bare numbers in an array");
    }
  }

  private void add(double entry) {
    if (size == limit) {
      throw new IllegalArgumentException("has more than " + Numbers.count(limit) + " entries");
    }
    if (size == entries.length) {
      entries = Arrays.copyOf(entries, Math.min(limit, 2 * size));
    }
    entries[size++] = entry;
  }
}
