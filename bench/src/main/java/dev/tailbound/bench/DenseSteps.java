package dev.tailbound.bench;

import dev.tailbound.core.Adam;
import dev.tailbound.core.Algorithm;
import dev.tailbound.core.Lion;
import dev.tailbound.core.Muon;
import dev.tailbound.core.Nigt;
import dev.tailbound.core.Norm;
import dev.tailbound.core.NormalizedSgd;
import dev.tailbound.core.Run;
import dev.tailbound.core.Schedule;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.core.online.Conversion;
import dev.tailbound.core.online.Domain;
import dev.tailbound.core.online.Learner;
import dev.tailbound.core.online.Weights;
import dev.tailbound.qual.Dual;
import java.util.List;

/** Tailbound, through its public API. */
class DenseSteps<V> implements Stepper {
  final Space<V> space;
  final @Dual V g;
  private final Run<V> run;

  DenseSteps(Space<V> space, Work work, double eta) {
    this.space = space;
    this.g = space.zeros(work.dimension());
    this.run = DenseSteps.<V>algorithm(space, work, eta).start(space.zeros(work.dimension()));
  }

  static <V> Algorithm<V> algorithm(Space<V> space, Work work, double eta) {
    if (work.method().equals("anytime")) {
      Domain<V> ball = Domain.ball(space, Work.RADIUS);
      return Conversion.anytime(Learner.<V>adaGradNorm(ball), Weights.uniform());
    }
    if (work.isMuon()) {
      return Muon.of(space, List.of(work.shape()), work.settings(eta));
    }
    if (work.method().equals("adamw")) {
      return Adam.of(space, Schedule.constant(eta), Work.BETA, 0.999, 1e-8)
          .withClip(Work.TAU)
          .withWeightDecay(Work.DECAY);
    }
    if (work.method().equals("lion")) {
      Settings settings = Settings.ofBeta(Schedule.constant(eta), 0.99, Work.TAU);
      return Lion.of(space, settings, Work.BETA).withWeightDecay(Work.DECAY);
    }
    Norm<V> norm = Norm.lp(space, work.q() / (work.q() - 1));
    if (work.method().endsWith("nigt")) {
      return Nigt.of(norm, work.settings(eta));
    }
    return NormalizedSgd.of(norm, work.settings(eta));
  }

  @Override
  public void load(double[] gradient) {
    for (int i = 0; i < gradient.length; i++) {
      space.set(g, i, gradient[i]);
    }
  }

  @Override
  public void step() {
    run.step(g);
  }

  @Override
  public double query(int index) {
    return space.get(run.query(), index);
  }

  /** Only the first pass of a step. */
  static final class NormAlone<V> extends DenseSteps<V> {
    private double norm;

    NormAlone(Space<V> space, Work work) {
      super(space, work, 0);
    }

    @Override
    public void step() {
      norm = space.euclideanNorm(g);
    }

    @Override
    public double query(int index) {
      return norm;
    }
  }
}
