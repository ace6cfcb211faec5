package dev.tailbound.burnin.internal;

import static dev.tailbound.burnin.internal.Fixtures.DESIGN;
import static dev.tailbound.burnin.internal.Fixtures.SIZE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Space;
import dev.tailbound.djl.ParameterLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MuonExperimentTest {
  private static final String TINY =
      "--size 1x8x2 --steps 3 --warm-up 2 --batch 4 --length 5 --muon-rates 0.01,0.1"
          + " --nsgd-rates 0.1 --adamw-rates 0.01 --noise-samples 100";

  @TempDir Path folder;

  private Fixtures.Output run(String options) throws IOException {
    Path text = Files.writeString(folder.resolve("text"), Fixtures.TEXT);
    return Fixtures.run(List.of("muon"), text, folder.resolve("out"), options);
  }

  private static Cell muon(Batches batches) {
    return new Cell(SIZE, TrainingMethod.MUON, 0.05, Opening.WARM_UP, 1, batches);
  }

  @Test
  void oneCommandRunsTheGridAndDrawsIt() throws IOException {
    assertTrue(run(TINY + " --draw-only").succeeded().contains("0 of 46 runs"));
    Fixtures.Output first = run(TINY + " --seeds 1");
    assertFalse(first.succeeded().contains("incomplete"));
    assertEquals(2 * (7 + 5 + 1), first.err().lines().count());
    assertTrue(first.err().contains("[26/26]"), first.err());
    Fixtures.Output again = run(TINY + " --seeds 1 --json");
    assertEquals("", again.err());
    JsonNode panels = new ObjectMapper().readTree(again.succeeded()).get("panels");
    assertEquals(10, panels.size());
    JsonNode panel = panels.get(6);
    assertEquals("corrupted", panel.get("batches").asText());
    assertEquals("clipped-muon", panel.get("method").asText());
    JsonNode tuning = panel.get("tuning");
    int best = tuning.at("/0/loss").asDouble() <= tuning.at("/1/loss").asDouble() ? 0 : 1;
    assertEquals(tuning.get(best).get("rate"), panel.get("rate"));
    assertEquals(List.of("2", "3"), panel.get("tails").findValuesAsText("step"));
    for (String figure : List.of("loss-clean", "loss-corrupted", "rates-corrupted", "noise")) {
      assertTrue(Files.readString(folder.resolve("out/" + figure + ".svg")).startsWith("<svg"));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "--size 2x64,is not a size",
    "--muon-rates 0,--muon-rates must be positive",
    "--noise-samples 99,from 100 to",
    "--tau 0,--tau must be"
  })
  void badOptionsAreRefusedBeforeAFileIsMade(String options, String cause) throws IOException {
    run(options).assertRefused(cause);
    assertFalse(Files.exists(folder.resolve("out")));
  }

  @Test
  void muonTakesTheEncodersMatricesAndLearnsTheContext() {
    Design design = new Design(200, 10, 32, 5, 0.9, 1);
    Schedule schedule = Opening.WARM_UP.schedule(design, 0.05);
    Corpus text = Corpus.of(Fixtures.TEXT);
    List<ParameterLayout.Tensor> tensors = new ArrayList<>();
    try (Network network =
        new Network(
            text,
            design,
            muon(Batches.CLEAN),
            layout -> {
              tensors.addAll(layout.tensors());
              return TrainingMethod.MUON.algorithm(Space.floats(), design, schedule, layout);
            })) {
      while (network.steps() < design.steps()) {
        network.step();
      }
      assertFalse(Collapse.on(text).includes(network.evaluate(512).loss()));
    }
    assertEquals(
        List.of("8x8", "8x8", "8x8", "8x8", "32x8", "8x32"),
        tensors.stream().filter(MaskedModel::isEncoderMatrix).map(t -> "" + t.shape()).toList());
  }

  /** Each count is within five standard deviations of its mean. */
  @Test
  void theWeightsAreRareSymmetricAndHeavyTailed() {
    Random random = new Random(1);
    double[] weights =
        DoubleStream.generate(() -> Batches.CORRUPTED.weightOfRandomLabels(random))
            .limit(1_000_000)
            .toArray();
    for (double sign : new double[] {-1, 1}) {
      // Four times the size is eight times as rare.
      for (double[] tail : new double[][] {{1e-9, 10_000}, {10, 10_000}, {40, 1250}}) {
        long count = Arrays.stream(weights).filter(w -> sign * w >= tail[0]).count();
        assertEquals(tail[1], (double) count, 5 * Math.sqrt(tail[1]));
      }
    }
  }

  @Test
  void corruptionChangesOnlyTheBatchesThatItIsDrawnFor() {
    Lab lab = Fixtures.lab(DESIGN);
    int corrupted = 0;
    try (Network clean = lab.network(muon(Batches.CLEAN));
        Network noisy = lab.network(muon(Batches.CORRUPTED))) {
      for (int i = 0; corrupted < 2; i++) {
        Random random = Draws.PROBE.random(1, i);
        MaskedBatch.training(lab.text(), DESIGN.batch(), DESIGN.length(), random);
        boolean drawn = Batches.CORRUPTED.weightOfRandomLabels(random) != 0;
        float[] plain = clean.sampleGradient(i);
        assertEquals(drawn, !Arrays.equals(plain, noisy.sampleGradient(i)));
        assertArrayEquals(plain, noisy.cleanGradient(i));
        corrupted += drawn ? 1 : 0;
      }
    }
  }
}
