package dev.tailbound.catalogue.internal.formal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each Java formula lies inside the intervals that Coq certifies for its own definition. */
class EnclosuresTest {
  @TestFactory
  Stream<DynamicTest> javaAgreesWithCoq() throws IOException {
    List<MatchResult> lines =
        CoqSources.find("Enclosures.v", "^Lemma (\\w+) : (\\S+) <= (\\w+) (.+) <= (\\S+)\\.$");
    assertFalse(lines.isEmpty());
    assertEquals(
        CoqSources.find("Enclosures.v", "^Proof\\. enclose\\.").size(),
        lines.size(),
        "a line was not understood");
    return lines.stream().map(line -> dynamicTest(line.group(1), () -> assertEnclosed(line)));
  }

  @Test
  void everyFormulaIsEnclosedOrIsPartOfAnother() throws IOException {
    List<MatchResult> formulas = CoqSources.find("Formulas.v", "^Definition (\\w+)");
    assertFalse(formulas.isEmpty());
    List<String> loose = new ArrayList<>(formulas.stream().map(each -> each.group(1)).toList());
    CoqSources.find("Enclosures.v", "^Lemma \\w+ : \\S+ <= (\\w+) ")
        .forEach(line -> loose.remove(line.group(1)));
    CoqSources.find("Formulas.v", "(?<!Definition )\\b\\w+")
        .forEach(word -> loose.remove(word.group()));
    assertEquals(List.of(), loose);
  }

  private static void assertEnclosed(MatchResult line) {
    double[] arguments =
        Arrays.stream(line.group(4).split(" ")).mapToDouble(Double::parseDouble).toArray();
    double value = JavaFormulas.evaluate(line.group(3), arguments);
    // Java clamps a burn-in that is negative, and no other formula is.
    double low = Math.max(0, Double.parseDouble(line.group(2)));
    double high = Math.max(0, Double.parseDouble(line.group(5)));
    assertTrue(low <= value && value <= high, value + " is outside " + line.group());
    assertTrue(high - low <= 1e-11 * high, "too wide to pin the formula: " + line.group());
  }
}
