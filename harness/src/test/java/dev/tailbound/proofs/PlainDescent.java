package dev.tailbound.proofs;

import dev.tailbound.core.Optimizer;
import java.util.Arrays;

/** Gradient descent as a user would write it: no clip, no momentum, and none of our classes. */
class PlainDescent implements Optimizer<double[]> {
  private final double eta;
  private final double[] w;

  PlainDescent(double eta, double[] start) {
    this.eta = eta;
    this.w = start;
  }

  @Override
  public void step(double[] g) {
    Arrays.setAll(w, i -> w[i] - eta * g[i]);
  }

  @Override
  public double[] query() {
    return w;
  }

  @Override
  public double[] iterate() {
    return w;
  }
}
