package dev.tailbound.bench;

import org.apache.commons.math3.linear.ArrayRealVector;

/** Algorithm 1 with Commons Math, in place. It has no floats. */
final class RealVectorSteps implements Stepper {
  private final ArrayRealVector g;
  private final ArrayRealVector m;
  private final ArrayRealVector w;

  RealVectorSteps(Work work) {
    g = new ArrayRealVector(work.dimension());
    m = new ArrayRealVector(work.dimension());
    w = new ArrayRealVector(work.dimension());
  }

  @Override
  public void load(double[] gradient) {
    g.setSubVector(0, gradient);
  }

  @Override
  public void step() {
    m.combineToSelf(Work.BETA, (1 - Work.BETA) * Math.min(1, Work.TAU / g.getNorm()), g);
    w.combineToSelf(1, -Work.ETA / m.getNorm(), m);
  }

  @Override
  public double query(int index) {
    return w.getEntry(index);
  }
}
