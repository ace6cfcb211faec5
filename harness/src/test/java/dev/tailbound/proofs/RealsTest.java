package dev.tailbound.proofs;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.proofs.internal.common.Cases;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RealsTest {
  @Test
  void reachWhatDefaultGeneratorsMiss() {
    List<Double> drawn =
        Cases.session(
            () -> {
              Cases<Double> cases = new Cases<>(List.of(), Reals.anyFinite(), 1);
              return IntStream.rangeClosed(1, 2000).mapToObj(cases::get).toList();
            });
    assertTrue(drawn.stream().allMatch(Double::isFinite));
    assertTrue(drawn.contains(-0.0));
    assertTrue(drawn.stream().anyMatch(x -> x != 0 && Math.abs(x) < Double.MIN_NORMAL));
    assertTrue(drawn.stream().anyMatch(x -> x > Double.MIN_NORMAL && x < 1e-200));
    assertTrue(drawn.stream().anyMatch(x -> x < -1e200));
    assertTrue(drawn.stream().anyMatch(x -> (Double.doubleToLongBits(x) & 1) == 1));
  }
}
