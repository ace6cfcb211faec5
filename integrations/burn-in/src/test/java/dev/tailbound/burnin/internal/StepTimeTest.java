package dev.tailbound.burnin.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class StepTimeTest {
  private final StringWriter out = new StringWriter();

  private int run(String steps) {
    String[] args = {"step-time", "--sizes", "1x8x2", "--steps", steps};
    return Main.run(args, new PrintWriter(out), new PrintWriter(out));
  }

  @Test
  void bothAdamsAgreeAndEachMethodHasARow() {
    assertEquals(0, run("3"), out.toString());
    assertEquals(4, out.toString().lines().count());
    assertTrue(out.toString().contains(" tensors | Algorithm 1 | "), out.toString());
  }

  @Test
  void aRateOnePercentOffIsNoAgreement() {
    Size size = new Size(1, 8, 2);
    try (TimedTrainer ours = new TimedTrainer(size, StepTimeCommand::adam);
        TimedTrainer theirs = new TimedTrainer(size, model -> StepTimeCommand.djlAdam(1.01e-3f))) {
      assertThrows(
          IllegalStateException.class, () -> StepTimeCommand.requireAgreement(ours, theirs));
    }
  }

  @Test
  void noStepsAreRefused() {
    assertEquals(2, run("0"));
  }
}
