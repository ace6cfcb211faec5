package dev.tailbound.bench;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Everything about the suite but its timing. */
class SuiteTest {
  @Test
  void javaContendersAgreeAndPartialStepsDoNot() {
    for (Row row : Row.all()) {
      if (row.work.isValidation()) {
        continue;
      }
      Work work =
          new Work(
              row.work.method(),
              row.work.precision(),
              row.work.isMuon() ? 4 * row.work.count() : 1000,
              row.work.q(),
              1);
      assertEquals(work, Work.parse(work.toString()));
      double[] expected = Contender.SCALAR_KERNEL.start(work).check(work);
      for (Contender contender : row.contenders) {
        if (contender.isPython()) {
          continue;
        }
        double[] actual = contender.start(work).check(work);
        if (contender.isComplete()) {
          Agreement.require(contender, work, expected, actual);
        } else {
          assertThrows(
              IllegalStateException.class,
              () -> Agreement.require(contender, work, expected, actual));
        }
      }
    }
  }

  @Test
  void ratiosAreTakenWithinRounds() {
    Row row = new Row(Work.of("nsgd", "float", 1024), Contender.PYTORCH, Contender.JAX);
    for (double[] round : new double[][] {{100, 4000, 9000}, {200, 5000, 100}, {400, 6000, 9000}}) {
      for (int i = 0; i < round.length; i++) {
        row.record(row.contenders.get(i), round[i]);
      }
    }
    String line =
        "| Algorithm 1, float, 2^10 | 200 ns ±75% | 5 µs ±20% |  | 9 µs ±49% "
            + "| **25×** (15–40) |\n";
    String tables = Tables.of(List.of(row), "");
    assertTrue(tables.contains(line), tables);
  }

  @Test
  void thePageHasAPlaceForTheTables() throws Exception {
    String page =
        Files.readString(Path.of(System.getProperty("tailbound.root"), "docs/performance.md"));
    assertTrue(Tables.placeIn(page, "new").contains(Tables.BEGIN + "new\n" + Tables.END));
    assertThrows(IllegalArgumentException.class, () -> Tables.placeIn("", "new"));
  }
}
