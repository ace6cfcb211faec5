package dev.tailbound.burnin.internal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.concentration.TailIndex;
import java.util.List;

/** What the momentum and the gradient noise looked like during one run. */
record Probe(List<Momentum> momentum, List<Noise> noise) {
  /**
   * At step t: ‖m_t − ∇F(w_t)‖, ‖∇F(w_t)‖, and the slope ⟨m_t, ∇F(w_t)⟩/‖m_t‖ along which the step
   * descends.
   */
  record Momentum(long step, double error, double gradientNorm, double slope) {}

  /** After so many steps: ‖g − ∇F‖ for independent batches. */
  record Noise(long step, List<Double> norms) {
    Noise {
      norms = List.copyOf(norms);
    }

    /** Returns Hill's estimate from the k largest norms, or NaN if there are too few. */
    double tailIndex(int k) {
      double[] sample =
          norms.stream().mapToDouble(Double::doubleValue).filter(x -> x > 0).toArray();
      return k >= 1 && k < sample.length ? TailIndex.hill(sample, k) : Double.NaN;
    }

    String describe(int k) {
      return ("the noise after " + Numbers.count(step, "step"))
          + (" has tail index " + Numbers.format(tailIndex(k), 2))
          + (" (Hill, k = " + k + " of " + norms.size() + ").");
    }

    void addTail(ObjectNode entry, int k) {
      entry.put("step", step).put("k", k).put("index", tailIndex(k));
    }
  }

  Probe {
    momentum = List.copyOf(momentum);
    noise = List.copyOf(noise);
  }
}
