package dev.tailbound.core;

import dev.tailbound.core.internal.AbstractRun;
import dev.tailbound.core.internal.Headroom;
import dev.tailbound.core.internal.WideRange;
import dev.tailbound.core.internal.WorkingNorm;
import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.core.internal.common.AtomicFile;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Sparse steps, by keeping the decay and the movement that all coordinates share in two scalars:
 *
 * <pre>
 * m = s·v,   w = u − c·h,   h_i = sign(v_i)·(|v_i|/unit)^(q − 1),   sum = Σ (|v_i|/unit)^q
 * </pre>
 *
 * <p>Then d(m) = h/sum^(1 − 1/q), so a step adds to c. A gradient entry changes one v_i and h_i,
 * and u_i makes up for the change. When this would lose accuracy or leave the range of doubles, the
 * step instead folds s and c into the arrays and measures m as a dense run does.
 */
final class LazyRun<V> implements SparseRun<V> {
  /** The most that c·‖h‖ may exceed η by, since u − c·h loses that factor of a step's accuracy. */
  private static final double LONGEST_LEVER = 0x1p24;

  /** The most that the terms which have passed through the sum may exceed it by. */
  private static final double MOST_TURNOVER = 0x1p20;

  /** Past this, u and c·h could overflow although their difference does not. */
  private static final double LONGEST_LAZY_MOVE = 0x1p800;

  private final String method;
  private final Space<V> given;
  private final Space<double[]> space;
  private final LpNorm<double[]> norm;
  private final Settings settings;
  private final double q;
  private final double lead;
  private final double smallestScale;
  private final SparseGradient gradient;
  private final Headroom<V> headroom;
  private final WorkingNorm<double[]> workingNorm;
  private final double @Primal [] u;
  private final double @Dual [] v;

  /** Empty in l_2, where h = v/unit is quicker to work out than to fetch. */
  private final double @Primal [] h;

  private long steps;
  private double s = 1;
  private double c;

  /** The query is u − (c + ahead)·h. */
  private double ahead;

  /** ‖m‖ as of the last fold. */
  private double unit;

  private double sum = 1;
  private double turnover = 1;

  /** The query runs {@code lead} times the last step ahead of the iterate. */
  LazyRun(String method, Norm<V> geometry, Settings settings, double lead, @Primal V start) {
    if (!(geometry instanceof LpNorm<V> lp)) {
      throw new IllegalArgumentException("sparse steps need a norm from Norm.lp or Norm.euclidean");
    }
    this.method = method;
    this.given = geometry.space();
    this.space = Space.doubles(given.kernel());
    this.norm = new LpNorm<>(space, lp.primalExponent());
    this.settings = settings;
    this.q = lp.dualExponent();
    this.lead = lead;
    this.smallestScale = Math.max(Math.pow(1e-6, 1 / (q - 1)), 0x1p-100);
    this.gradient = new SparseGradient(AbstractRun.dimensionOfStart(given, start));
    this.headroom = new Headroom<>(given.sweeps());
    this.u = given.toDoubles(start);
    this.v = space.zeros(u.length);
    this.h = space.zeros(norm.isEuclidean() ? 0 : u.length);
    this.workingNorm = norm.workingNorm(h);
  }

  @Override
  public void step(int[] indices, @Dual V values, int count) {
    double eta = AbstractRun.rate(settings.schedule(), steps + 1);
    gradient.read(steps + 1, given, indices, values, count);
    double length = (1 + lead) * eta;
    if (!headroom.admits(1, length)) {
      headroom.requireFrom(largestEntry(), 1, length);
    }
    gradient.clip(q, settings.tau());
    steps++;
    if (unit == 0 && gradient.norm() == 0) {
      return;
    }
    s -= settings.alpha() * s;
    if (hasRoom(eta)) {
      mixLazily();
      if (turnover > MOST_TURNOVER * sum || momentumNorm() < 0x1p32 * Double.MIN_NORMAL) {
        fold();
        measure();
      }
    } else {
      fold();
      for (int k = 0; k < gradient.size(); k++) {
        v[gradient.index(k)] += settings.alpha() * gradient.value(k);
      }
      measure();
    }
    double move = unit > 0 ? eta * (radius() / sum) : 0;
    c += move;
    ahead = lead * move;
  }

  private double largestEntry() {
    double largest = 0;
    for (int i = 0; i < u.length; i++) {
      largest = Math.max(largest, Math.abs(iterate(i)));
    }
    return largest;
  }

  /** Whether the gradient can be mixed in lazily, however it lies relative to v. */
  private boolean hasRoom(double eta) {
    double reach =
        radius() + settings.alpha() * Math.min(gradient.norm(), settings.tau()) / unit / s;
    double growth = q == 2 ? reach : Math.pow(reach, q - 1);
    return Double.isFinite(q)
        && s >= smallestScale
        && growth * reach <= 0x1p200
        && reach * unit <= Double.MAX_VALUE / 2
        && (1 + lead) * eta <= LONGEST_LAZY_MOVE
        && c * growth / LONGEST_LEVER <= eta;
  }

  private void mixLazily() {
    double weight = settings.alpha() / s;
    double removed = 0;
    double added = 0;
    for (int k = 0; k < gradient.size(); k++) {
      int i = gradient.index(k);
      double mixed = v[i] + weight * gradient.value(k);
      double raised = WideRange.relativePower(mixed, unit, q - 1);
      double old = heading(i);
      removed += old * (v[i] / unit);
      added += raised * (mixed / unit);
      u[i] += c * (raised - old);
      v[i] = mixed;
      if (h.length > 0) {
        h[i] = raised;
      }
    }
    sum += added - removed;
    turnover += added + removed + sum;
  }

  /** Makes u = w, to the bit, and v = m. */
  private void fold() {
    if (h.length > 0) {
      space.addPrimal(u, -c, h);
      space.scale(v, s);
    } else if (unit > 0) {
      foldEuclidean(u, c, v, unit, s);
    }
    s = 1;
    c = 0;
  }

  private static void foldEuclidean(double[] u, double c, double[] v, double unit, double s) {
    for (int i = 0; i < u.length; i++) {
      double entry = v[i];
      u[i] -= c * (entry / unit);
      v[i] = s * entry;
    }
  }

  /** Takes the unit, h and the sum afresh, after a fold. */
  private void measure() {
    workingNorm.aim(v, space.sweeps().sumSquares(v));
    unit = Math.min(workingNorm.norm(), Double.MAX_VALUE);
    sum = 1;
    if (unit < Double.MIN_NORMAL) {
      unit = 0;
      space.clear(v);
      space.clear(h);
    } else if (h.length > 0) {
      workingNorm.direction(v, h);
    } else {
      // This is 1, unless the norm is past the largest double.
      sum = Math.pow(workingNorm.clipFactor(unit), -2);
    }
    turnover = sum;
  }

  private double heading(int index) {
    return h.length > 0 ? h[index] : unit > 0 ? v[index] / unit : 0;
  }

  /** Returns ‖v‖/unit. */
  private double radius() {
    return q == 2 ? Math.sqrt(sum) : Math.pow(sum, 1 / q);
  }

  @Override
  public int dimension() {
    return u.length;
  }

  @Override
  public double query(int index) {
    return iterate(index) - ahead * heading(index);
  }

  @Override
  public double iterate(int index) {
    return u[index] - c * heading(index);
  }

  @Override
  public @Primal V copyIterate() {
    @Primal V copy = given.zeros(u.length);
    for (int i = 0; i < u.length; i++) {
      given.set(copy, i, iterate(i));
    }
    return copy;
  }

  @Override
  public double momentum(int index) {
    return s * v[index];
  }

  @Override
  public double momentumNorm() {
    return s * radius() * unit;
  }

  @Override
  public double gradientNorm() {
    return gradient.norm();
  }

  @Override
  public double clipFactor() {
    return gradient.clipFactor();
  }

  @Override
  public long steps() {
    return steps;
  }

  @Override
  public void save(Path file) throws IOException {
    AtomicFile.write(file, this::save);
  }

  @Override
  public void save(OutputStream out) throws IOException {
    Checkpoints.save(out, method, space, u.length, this::visit);
  }

  void restore(Path file) throws IOException {
    Checkpoints.restore(file, method, space, this::visit);
  }

  private void visit(StateVisitor state) {
    steps = state.count("steps", steps);
    norm.visit(state, "");
    state.setting("alpha", settings.alpha());
    state.setting("tau", settings.tau());
    gradient.visit(state);
    s = state.scalar("s", s);
    c = state.scalar("c", c);
    ahead = state.scalar("ahead", ahead);
    unit = state.scalar("unit", unit);
    sum = state.scalar("sum", sum);
    turnover = state.scalar("turnover", turnover);
    state.vector("u", space, u);
    state.vector("v", space, v);
    state.vector("h", space, h);
  }
}
