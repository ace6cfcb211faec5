package dev.tailbound.bench;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ValidationSpeedTest {
  @Test
  void anotherLawIsRefused() {
    Work work = ValidationSpeed.work("", 2);
    Random random = new Random(1);
    double[] ours = random.doubles(512).toArray();
    ValidationSpeed.requireSameLaw(work, ours, random.doubles(512).toArray());
    double[] diverged = ours.clone();
    diverged[7] = Double.NaN;
    for (double[] theirs :
        List.of(random.doubles(512, 0.3, 1.3).toArray(), diverged, Arrays.copyOf(ours, 511))) {
      assertThrows(
          IllegalStateException.class, () -> ValidationSpeed.requireSameLaw(work, ours, theirs));
    }
  }
}
