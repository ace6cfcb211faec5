package dev.tailbound.cli.release;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonShapeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"a":1}             | {"b":1}               | $.a is gone
          {"a":[{"b":1}]}     | {"a":[{}]}            | $.a[].b is gone
          {"a":[{"b":1}]}     | {"a":[]}              | $.a[].b is gone
          [{"id":"x"}]        | [{"id":"y"}]          | $[].id=x is gone
          {"a":1}             | {"a":"1"}             | $.a was [number], and is [string]
          {"a":null}          | {"a":"NaN"}           | $.a was [null], and is [string]
          {"a":"x"}           | {"a":null}            | $.a was [string], and is [null]
          {"a":[1]}           | {"a":[1,"2"]}         | $.a[] was [number], and is [number, string]
          {"a":1}             | {"a":2.5,"b":true}    | ''
          {"a":1}             | {"a":null}            | ''
          {"a":null}          | {"a":1}               | ''
          {"a":"x"}{"a":null} | {"a":"y"}             | ''
          {"a":["x"]}         | {"a":[]}              | ''
          """)
  void onlyALostFieldOrANewTypeIsABreak(String before, String after, String expected)
      throws IOException {
    JsonShape released = JsonShape.parse(JsonShape.of(CommandLines.documents(before)).lines());
    JsonShape now = JsonShape.of(CommandLines.documents(after));
    assertEquals(expected, String.join("; ", now.breaks(released)));
  }
}
