package dev.tailbound.burnin.internal;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tailbound.core.Space;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShakespeareTest {
  /** The longer run of docs/burn-in.md. Knowing only how common each character is gives 3.31. */
  @Test
  void algorithmOneBringsTheSmallModelBelowTwoNats(@TempDir Path folder) throws IOException {
    String data = System.getenv("TAILBOUND_DATA");
    assumeTrue(data != null, "skipped: TAILBOUND_DATA is unset");
    Design design = new Design(4000, 400, 48, 7, 0.9, 1);
    Corpus text = Corpus.read(Path.of(data, "tinyshakespeare.txt"), design.length());
    Cell cell = new Cell(new Size(2, 64, 4), TrainingMethod.NSGD, 0.2, Opening.WARM_UP, 0);
    Results results = Results.open(folder, text.fingerprint(), design);
    TrainingCurve curve = new Lab(text, design, Space.floats()).train(cell, results, step -> {});
    System.out.println(cell.name() + ": " + curve.loss() + " nats, accuracy " + curve.accuracy());
    assertTrue(curve.loss() < 2, curve.toString());
  }
}
