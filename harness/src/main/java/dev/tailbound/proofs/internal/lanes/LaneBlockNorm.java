package dev.tailbound.proofs.internal.lanes;

import static dev.tailbound.proofs.internal.lanes.Rows.LANES;
import static dev.tailbound.proofs.internal.lanes.Rows.WIDTH;
import static dev.tailbound.proofs.internal.lanes.Rows.load;

import dev.tailbound.qual.Dual;
import java.util.ArrayList;
import java.util.List;
import jdk.incubator.vector.DoubleVector;

/** The l_q norm of the lengths n_i = r_i·‖v_i‖, with d(v)_i = r_i·d(n)_i·d_i(v_i). */
record LaneBlockNorm(NormLayout layout, List<LaneNorm> parts) implements LaneNorm {
  @Override
  public double[] measure(Passes passes, double @Dual [] v) {
    List<double[]> norms = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      norms.add(parts.get(i).measure(passes, block(passes, v, i)));
    }
    return join(passes, norms).pairing();
  }

  @Override
  public Aim aim(Passes passes, double @Dual [] v) {
    List<Aim> aims = new ArrayList<>();
    List<double[]> pairings = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      aims.add(parts.get(i).aim(passes, block(passes, v, i)));
      pairings.add(aims.get(i).pairing());
    }
    Aim across = join(passes, pairings);
    double[] heading = new double[v.length];
    for (int i = 0; i < parts.size(); i++) {
      Aim own = aims.get(i);
      int row = i * WIDTH;
      int start = start(i);
      double radius = layout.blocks().get(i).radius();
      double[] weight = Rows.of(1);
      double[] weighted = new double[own.heading().length];
      passes.add(
          () -> {
            for (int lane = 0; lane < WIDTH; lane += LANES) {
              DoubleVector share = load(across.heading(), row + lane).mul(radius);
              share.div(load(own.divisor(), lane)).intoArray(weight, lane);
            }
          });
      passes.add(() -> Rows.scale(weighted, own.heading(), weight, 0));
      passes.add(() -> System.arraycopy(weighted, 0, heading, start, weighted.length));
    }
    return new Aim(heading, across.divisor(), across.pairing());
  }

  private int start(int block) {
    return WIDTH * layout.blocks().stream().limit(block).mapToInt(b -> b.shape().size()).sum();
  }

  private double @Dual [] block(Passes passes, double @Dual [] v, int i) {
    double @Dual [] entries = Rows.of(layout.blocks().get(i).shape().size());
    int start = start(i);
    passes.add(() -> System.arraycopy(v, start, entries, 0, entries.length));
    return entries;
  }

  private Aim join(Passes passes, List<double[]> norms) {
    double @Dual [] lengths = Rows.of(norms.size());
    for (int i = 0; i < norms.size(); i++) {
      double[] norm = norms.get(i);
      double radius = layout.blocks().get(i).radius();
      int row = i * WIDTH;
      // A block takes a full step however small it is beside the others.
      passes.add(() -> Rows.confine(norm, 1e-100, 1e100));
      passes.add(
          () -> {
            for (int lane = 0; lane < WIDTH; lane += LANES) {
              load(norm, lane).mul(radius).intoArray(lengths, row + lane);
            }
          });
    }
    return LaneNorm.lp(NormLayout.dual(layout.across())).aim(passes, lengths);
  }
}
