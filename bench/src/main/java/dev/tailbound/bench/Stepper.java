package dev.tailbound.bench;

/** One implementation of a piece of work, started at the origin. */
interface Stepper {
  /** Sets the gradient of the following steps. */
  void load(double[] gradient);

  void step();

  double query(int index);

  /** Takes the check steps, and returns samples of the query point. */
  default double[] check(Work work) {
    for (int t = 0; t < Work.CHECK_STEPS; t++) {
      load(work.gradient(t));
      step();
    }
    double[] samples = new double[Work.SAMPLES];
    for (int k = 0; k < samples.length; k++) {
      samples[k] = query(work.sampled(k));
    }
    return samples;
  }

  /** Called between the check and the timing. */
  default void prepareForTiming() {}
}
