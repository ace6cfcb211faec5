package dev.tailbound.burnin.internal;

import static dev.tailbound.burnin.internal.Fixtures.DESIGN;
import static dev.tailbound.burnin.internal.Fixtures.SIZE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ai.djl.ndarray.NDManager;
import dev.tailbound.core.Schedule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LabTest {
  @TempDir Path folder;
  private final Lab lab = Fixtures.lab(DESIGN);

  private Results results(String name) throws IOException {
    return Results.open(folder.resolve(name), "text", DESIGN);
  }

  @Test
  void theOpeningsAreThePapersAndDecayTogether() {
    Design paper = new Design(10_000, 3125, 512, 128, 0.9, 1);
    assertEquals(
        List.of(3125L, 0L, 250L, 500L, 1000L, 2000L, 3125L),
        Stream.of(Opening.values()).map(opening -> paper.shareOfWarmUp(opening.percent)).toList());
    for (Opening opening : Opening.values()) {
      assertEquals(0.3 * (1 - 0.3126), opening.schedule(paper, 0.3).rate(3126), 1e-15);
    }
    Schedule burnIn = Opening.BURN_IN_8.schedule(paper, 0.3);
    assertEquals(
        List.of(0.0, 0.3, 0.3), List.of(burnIn.rate(250), burnIn.rate(251), burnIn.rate(3125)));
    assertEquals(0.06, Opening.WARM_UP.schedule(paper, 0.3).rate(625), 1e-15);
  }

  @ParameterizedTest
  @EnumSource
  void anInterruptedRunGoesOnToTheSameCurve(TrainingMethod method) throws IOException {
    Cell cell = new Cell(SIZE, method, 0.05, Opening.BURN_IN_32, 1);
    TrainingCurve whole = lab.train(cell, results("whole"), step -> {});
    Results broken = results("broken");
    interrupt(cell, broken, 13);
    byte[] atTwelve = Files.readAllBytes(broken.checkpoint(cell));
    // A kill between the two files leaves the curve ahead of the checkpoint.
    interrupt(cell, broken, 15);
    Files.write(broken.checkpoint(cell), atTwelve);
    assertTrue(broken.outcome(cell).isEmpty());
    List<Long> repeated = new ArrayList<>();
    assertEquals(whole, lab.train(cell, broken, repeated::add));
    assertEquals(13, repeated.get(0));
    assertEquals(whole, broken.outcome(cell).orElseThrow());
    assertFalse(Files.exists(broken.checkpoint(cell)));
  }

  private void interrupt(Cell cell, Results results, long at) {
    assertThrows(
        CancellationException.class,
        () ->
            lab.train(
                cell,
                results,
                step -> {
                  if (step == at) {
                    throw new CancellationException();
                  }
                }));
  }

  @Test
  void aRunThatBlowsUpIsRecordedAsSuch() throws IOException {
    Cell cell = new Cell(SIZE, TrainingMethod.LAMB, 1e20, Opening.BURN_IN_32, 1);
    TrainingCurve curve = lab.train(cell, results("wild"), step -> {});
    assertEquals(TrainingCurve.Status.DIVERGED, curve.status());
    assertEquals(Double.POSITIVE_INFINITY, curve.loss());
    assertEquals(curve, results("wild").outcome(cell).orElseThrow());
  }

  @Test
  void probingLeavesTheRunAsItWas() {
    Cell cell = new Cell(SIZE, TrainingMethod.NSGD, 0.1, Opening.WARM_UP, 1);
    try (Network probed = lab.network(cell);
        Network plain = lab.network(cell)) {
      Probe probe = new Prober(probed, 2, 3).probe(DESIGN, cell.opening(), step -> {});
      while (plain.steps() < DESIGN.steps()) {
        plain.step();
      }
      assertArrayEquals(plain.optimizer().run().iterate(), probed.optimizer().run().iterate());
      assertEquals(List.of(0L, 10L, 30L), probe.noise().stream().map(Probe.Noise::step).toList());
    }
  }

  @Test
  void noTensorOutlivesItsStep() {
    try (NDManager base = NDManager.newBaseManager();
        Network network =
            lab.network(new Cell(SIZE, TrainingMethod.NSGD, 0.1, Opening.WARM_UP, 1))) {
      network.step();
      int before = base.getParentManager().getManagedArrays().size();
      network.step();
      network.sampleGradient(0);
      network.evaluate(1);
      assertEquals(before, base.getParentManager().getManagedArrays().size());
    }
  }

  /** Without a clip, m_t has the mean (1 − β^t)·∇F while the point rests. */
  @Test
  void burnInBringsTheMomentumToTheGradient() {
    Design design = new Design(100, 50, 64, 5, 0.9, 1e9);
    Cell cell = new Cell(SIZE, TrainingMethod.NSGD, 0.1, Opening.BURN_IN_100, 1);
    try (Network network = Fixtures.lab(design).network(cell)) {
      Probe probe = new Prober(network, 16, 0).probe(design, cell.opening(), step -> {});
      Probe.Momentum first = probe.momentum().get(0);
      Probe.Momentum last =
          probe.momentum().stream().filter(at -> at.step() == 50).findAny().orElseThrow();
      assertEquals(0.9, first.error() / first.gradientNorm(), 0.1);
      assertTrue(last.error() < last.gradientNorm() / 2, last.toString());
      assertTrue(last.slope() > first.slope(), first + " " + last);
    }
  }

  /** ‖∇F‖² is 900 and E‖ḡ‖² is 3,400. The corrected square has a standard deviation of 51. */
  @Test
  void theMeansOwnVarianceIsTakenOff() {
    Random random = new Random(1);
    MeanGradient mean = new MeanGradient(10_000);
    for (int n = 0; n < 4; n++) {
      float[] gradient = new float[10_000];
      for (int i = 0; i < gradient.length; i++) {
        gradient[i] = (float) (0.3 + random.nextGaussian());
      }
      mean.add(gradient);
    }
    assertEquals(900, Math.pow(mean.norm(), 2), 5 * 51);
    assertEquals(mean.norm(), mean.distanceTo(new float[10_000]), 1e-9);
  }
}
