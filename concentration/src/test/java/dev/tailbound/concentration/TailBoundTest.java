package dev.tailbound.concentration;

import static dev.tailbound.concentration.Expect.close;
import static dev.tailbound.concentration.Expect.justAbove;
import static dev.tailbound.concentration.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tailbound.core.Smoothness;
import java.util.List;
import java.util.function.DoubleFunction;
import org.hipparchus.dfp.Dfp;
import org.hipparchus.dfp.DfpField;
import org.junit.jupiter.api.Test;

/** Reference values are the documented formulas in 50-digit decimal arithmetic. */
class TailBoundTest {
  private static final Smoothness ROUGH = new Smoothness(1.5, 1.5);
  private static final Smoothness L4 = new Smoothness(2, 3);
  private static final DfpField DIGITS = new DfpField(60);

  /** Each bound, for a martingale that has been multiplied by some scale. */
  private static final List<DoubleFunction<TailBound>> BOUNDS =
      List.of(
          s -> Freedman.scalar(2 * s, 50 * s * s),
          s -> Freedman.scalarSharp(2 * s, 50 * s * s),
          s -> Freedman.hilbert(2 * s, 50 * s * s),
          s -> Freedman.banach(L4, 2 * s, 50 * s * s, 50 * s * s),
          s -> Freedman.banachSimplified(L4, 2 * s, 50 * s * s),
          s -> Freedman.banachSharp(L4, 2 * s, 50 * s * s, 50 * s * s),
          s -> Pinelis.bernstein(L4, 2 * s, 50 * s * s),
          s -> Pinelis.bennett(L4, 2 * s, 50 * s * s));

  @Test
  void matchesReferenceValues() {
    justAbove(21.302493524094842, Freedman.scalar(2, 50).deviation(0.05));
    justAbove(19.30533867505885, Freedman.scalarSharp(2, 50).deviation(0.05));
    justAbove(67.48989587219725, Freedman.hilbert(2, 50).deviation(0.05));
    justAbove(70.54730187763036, Freedman.banach(ROUGH, 2, 50, 80).deviation(0.05));
    justAbove(258.3275460634702, Freedman.banachSimplified(ROUGH, 2, 80).deviation(0.05));
    justAbove(64.02993045397143, Freedman.banachSharp(ROUGH, 2, 50, 80).deviation(0.05));
    justAbove(35.72581029405863, Pinelis.bernstein(L4, 2, 50).deviation(0.05));
    assertEquals("Lemma 12", Freedman.hilbert(2, 50).toString());
  }

  @Test
  void convertsBothWaysFarBelowTheSmallestDouble() {
    for (DoubleFunction<TailBound> family : BOUNDS) {
      TailBound bound = family.apply(1);
      for (double logDelta : new double[] {-0.5, -3, -700, -1e6, -1e100}) {
        double deviation = bound.deviationAtLog(logDelta);
        close(logDelta, bound.logProbability(deviation));
        assertTrue(bound.deviationAtLog(bound.logProbability(deviation)) <= deviation);
      }
      close(0.05, bound.probability(bound.deviation(0.05)));
      assertTrue(bound.probability(1e100) > 0);
      assertTrue(bound.probability(Double.POSITIVE_INFINITY) < Double.MIN_NORMAL);
      assertEquals(1, bound.probability(0));
      assertEquals(0.0, bound.logProbability(-1));
    }
  }

  @Test
  void scalesWithTheMartingale() {
    for (DoubleFunction<TailBound> family : BOUNDS) {
      for (double scale : new double[] {0x1p-500, 0x1p500}) {
        double expected = scale * family.apply(1).deviation(0.05);
        // Rounding 1/r in x^(1/r) costs |log x| roundoffs.
        assertEquals(expected, family.apply(scale).deviation(0.05), 4 * Expect.ROUNDING * expected);
      }
    }
    close(
        1e200 * Freedman.banach(L4, 1, 0, 0).deviation(0.05),
        Freedman.banach(L4, 1e200, 0, 0).deviation(0.05));
  }

  @Test
  void bennettIsItsFormulaFromTheSafeSide() {
    for (double variance : new double[] {1e-200, 1e-3, 7, 1e4, 1e12, 1e30}) {
      TailBound bound = Pinelis.bennett(L4, 2, variance);
      for (double delta : new double[] {0.9, 0.05, 1e-200}) {
        double y = bound.deviation(delta);
        Dfp v = DIGITS.newDfp(variance).multiply(3).divide(4);
        Dfp u = DIGITS.newDfp(y).divide(2).divide(v);
        Dfp exponent = v.multiply(u.add(1).multiply(u.add(1).log()).subtract(u));
        double excess =
            exponent.divide(DIGITS.newDfp(2).divide(delta).log()).subtract(1).toDouble();
        // The form used errs by min(u/λ, λ²) for the roundoff u, which is at most u^(2/3).
        assertTrue(excess >= 0 && excess < 1e-10, variance + ", " + delta + ": " + excess);
        assertTrue(y <= Pinelis.bernstein(L4, 2, variance).deviation(delta));
      }
    }
    assertEquals(0, Pinelis.bennett(L4, 2, 0).deviation(0.05));
  }

  @Test
  void refusesWhatTheLemmasDoNotCover() {
    TailBound bound = Freedman.scalar(1, 1);
    for (double delta : new double[] {0, 1, Double.NaN}) {
      refused("delta", () -> bound.deviation(delta));
    }
    for (double log : new double[] {0, Double.NEGATIVE_INFINITY, Double.NaN}) {
      refused("log delta", () -> bound.deviationAtLog(log));
    }
    refused("deviation", () -> bound.probability(Double.NaN));
    for (DoubleFunction<TailBound> family : BOUNDS) {
      refused("must be", () -> family.apply(-1));
      refused("must be", () -> family.apply(Double.NaN));
    }
    refused("variance", () -> Freedman.hilbert(1, -1));
    refused("power sum", () -> Freedman.banach(L4, 1, 1, -1));
    refused("smoothness exponent must be 2", () -> Pinelis.bennett(ROUGH, 1, 1));
    refused("smoothness exponent must be 2", () -> Pinelis.bernstein(ROUGH, 1, 1));
  }
}
