package dev.tailbound.burnin.internal;

import dev.tailbound.core.MomentumRun;
import dev.tailbound.core.NonFiniteGradientException;
import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongConsumer;

/** Repeats a run, and stops now and then to draw many gradients at one point. */
final class Prober {
  private static final int[] PERCENTS_OF_WARM_UP = {0, 2, 4, 8, 16, 32, 64, 100, 132, 200};

  private final Network network;
  private final int meanBatches;
  private final int noiseBatches;
  private long drawn;

  /** Takes how many batches estimate ∇F, and how many make a sample of the noise. */
  Prober(Network network, int meanBatches, int noiseBatches) {
    this.network = network;
    this.meanBatches = meanBatches;
    this.noiseBatches = noiseBatches;
  }

  /**
   * Follows Algorithm 1's momentum for twice the warm-up. The run under warm-up also gives the
   * noise: at the first weights, where every burn-in takes place, after the warm-up, and at the
   * end.
   */
  Probe probe(Design design, Opening opening, LongConsumer listener) {
    Set<Long> watched = new HashSet<>();
    for (int percent : PERCENTS_OF_WARM_UP) {
      watched.add(Math.max(1, design.shareOfWarmUp(percent)));
    }
    boolean whole = opening == Opening.WARM_UP;
    long end = whole ? design.steps() : Math.min(design.steps(), 2 * design.warmUp());
    List<Probe.Momentum> momentum = new ArrayList<>();
    List<Probe.Noise> noise = new ArrayList<>();
    try {
      for (long t = 0; t <= end; t++) {
        if (watched.contains(t)) {
          momentum.add(watchStep());
        } else if (t > 0) {
          network.step();
        }
        if (whole && (t == 0 || t == design.warmUp() || t == end)) {
          noise.add(sampleNoise());
        }
        listener.accept(t * design.steps() / end);
      }
    } catch (NonFiniteGradientException | ArithmeticException e) {
      // The run's own curve records the divergence; what came before it stands.
      return new Probe(momentum, noise);
    }
    return new Probe(momentum, noise);
  }

  /** Samples the noise of any method's run, after the warm-up and at the end. */
  Probe noiseAlone(Design design, LongConsumer listener) {
    List<Probe.Noise> noise = new ArrayList<>();
    try {
      while (network.steps() < design.steps()) {
        network.step();
        if (network.steps() == design.warmUp() || network.steps() == design.steps()) {
          noise.add(sampleNoise());
        }
        listener.accept(network.steps());
      }
    } catch (NonFiniteGradientException | ArithmeticException e) {
      return new Probe(List.of(), noise);
    }
    return new Probe(List.of(), noise);
  }

  /** m_t estimates ∇F at w_t, the point before step t. */
  private Probe.Momentum watchStep() {
    MeanGradient truth = meanGradient();
    network.step();
    MomentumRun<float[]> run = (MomentumRun<float[]>) network.optimizer().run();
    float @Dual [] m = run.momentum();
    double slope = run.momentumNorm() > 0 ? truth.innerProduct(m) / run.momentumNorm() : 0;
    return new Probe.Momentum(run.steps(), truth.distanceTo(m), truth.norm(), slope);
  }

  private Probe.Noise sampleNoise() {
    MeanGradient truth = meanGradient();
    List<Double> norms = new ArrayList<>();
    for (int i = 0; i < noiseBatches; i++) {
      norms.add(truth.distanceTo(network.sampleGradient(drawn++)));
    }
    return new Probe.Noise(network.steps(), norms);
  }

  private MeanGradient meanGradient() {
    MeanGradient mean = new MeanGradient(network.optimizer().run().iterate().length);
    for (int i = 0; i < meanBatches; i++) {
      mean.add(network.cleanGradient(drawn++));
    }
    return mean;
  }
}
