package dev.tailbound.bench;

/** Algorithm 1 on floats in three ordinary loops. Sums are doubles, since float ones stall. */
class PlainLoops implements Stepper {
  static final float BETA = (float) Work.BETA;

  final float[] g;
  final float[] m;
  final float[] w;

  PlainLoops(Work work) {
    g = new float[work.dimension()];
    m = new float[work.dimension()];
    w = new float[work.dimension()];
  }

  @Override
  public void load(double[] gradient) {
    for (int i = 0; i < g.length; i++) {
      g[i] = (float) gradient[i];
    }
  }

  @Override
  public void step() {
    double clip = Math.min(1, Work.TAU / norm(g));
    double momentumNorm = mix(m, g, (float) ((1 - Work.BETA) * clip));
    move(w, m, (float) (Work.ETA / momentumNorm));
  }

  private static double norm(float[] g) {
    double sum = 0;
    for (float entry : g) {
      sum += entry * entry;
    }
    return Math.sqrt(sum);
  }

  private static double mix(float[] m, float[] g, float weight) {
    double sum = 0;
    for (int i = 0; i < m.length; i++) {
      float mixed = BETA * m[i] + weight * g[i];
      m[i] = mixed;
      sum += mixed * mixed;
    }
    return Math.sqrt(sum);
  }

  private static void move(float[] w, float[] m, float rate) {
    for (int i = 0; i < w.length; i++) {
      w[i] -= rate * m[i];
    }
  }

  @Override
  public double query(int index) {
    return w[index];
  }

  /**
   * The physical floor: one pass that reads g, m and w and writes m and w, which the compiler
   * vectorises. It takes no norm, and so is no step of Algorithm 1.
   */
  static final class Floor extends PlainLoops {
    Floor(Work work) {
      super(work);
    }

    @Override
    public void step() {
      stream(g, m, w);
    }

    private static void stream(float[] g, float[] m, float[] w) {
      for (int i = 0; i < w.length; i++) {
        float mixed = BETA * m[i] + (1 - BETA) * g[i];
        m[i] = mixed;
        w[i] -= (float) Work.ETA * mixed;
      }
    }
  }
}
