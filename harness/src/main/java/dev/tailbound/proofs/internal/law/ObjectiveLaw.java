package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Norm;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Evidence;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Rounding;
import dev.tailbound.proofs.internal.common.Seeds;
import dev.tailbound.proofs.reference.Evaluation;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What an {@link Objective} promises, at points w around a centre and along steps h from them. */
public final class ObjectiveLaw {
  private static final double REACH = 64;
  private static final int POINTS = 40;
  private static final int DESCENT_STEPS = 300;
  private static final int POWER_ITERATIONS = 12;
  private static final int MOVES = 300;

  /**
   * Short enough that a wrong gradient shows against L‖h‖²/2, and a wrong L is not blamed on it.
   */
  private static final double DIFFERENCE = 0x1p-20;

  private interface Rule {
    void at(double @Primal [] w, double @Primal [] h, Evidence evidence);
  }

  private final Objective objective;
  private final Norm<double[]> norm;
  private final double @Primal [] centre;
  private final int n;
  private final double scale;
  private final long seed = Seeds.fromSystemProperty();
  private final RandomGenerator random = Seeds.generator(seed);

  public ObjectiveLaw(Objective objective, double @Primal [] centre) {
    if (centre.length != objective.dimension()) {
      throw new IllegalArgumentException(
          "the point has length "
              + centre.length
              + ", but the objective has dimension "
              + objective.dimension());
    }
    Require.nonNegative("L", objective.gradientLipschitz());
    this.objective = objective;
    this.norm = objective.norm();
    this.centre = centre.clone();
    this.n = centre.length;
    this.scale = 1 + Arrays.stream(centre).map(Math::abs).max().orElse(0);
  }

  public void check() {
    List<double @Primal []> points = new ArrayList<>(List.<double @Primal []>of(centre));
    for (int k = 1; k < POINTS; k++) {
      points.add(Vectors.points(1, centre, Math.scalb(scale, 3 - k % 8), direction()));
    }
    for (int k = 0; k < 3; k++) {
      points.add(descend(points.get(k)));
    }
    points.add(Vectors.zeros(n));
    search("gradient", this::gradient, points, false);
    search("L", this::smoothness, points, true);
    if (objective.hessianLipschitz() != Double.POSITIVE_INFINITY) {
      search("ρ", this::hessian, points, true);
    }
    if (Math.min(objective.gradientBound(), objective.euclideanGradientBound())
        != Double.POSITIVE_INFINITY) {
      search("bound on the gradient", this::steepness, points, true);
    }
    search("lower bound", this::lowerBound, points, false);
  }

  private void gradient(double @Primal [] w, double @Primal [] along, Evidence evidence) {
    double @Primal [] h = Vectors.times(DIFFERENCE * scale, Vectors.unit(along, along));
    Evaluation here = evaluate(w);
    Evaluation ahead = evaluate(Vectors.points(1, w, 1, h));
    Evaluation behind = evaluate(Vectors.points(1, w, -1, h));
    double length = norm.primal(h);
    double curvature = Math.max(objective.gradientLipschitz(), change(ahead, behind) / length);
    evidence.equal(
        "⟨∇F(w), u⟩ = (F(w + εu) − F(w − εu))/(2ε), for u along h",
        Vectors.pair(here.gradient, h) / length,
        (ahead.value - behind.value) / (2 * length),
        curvature * length / 2
            + here.gradientError
            + (ahead.valueError + behind.valueError + cancellation() * scale) / length);
  }

  private void smoothness(double @Primal [] w, double @Primal [] h, Evidence evidence) {
    Evaluation from = evaluate(w);
    Evaluation to = evaluate(Vectors.points(1, w, 1, h));
    evidence.atMost(
        "‖∇F(w + h) − ∇F(w)‖ ≤ L‖h‖",
        change(to, from),
        objective.gradientLipschitz() * norm.primal(h),
        from.gradientError + to.gradientError + cancellation());
  }

  private void hessian(double @Primal [] w, double @Primal [] h, Evidence evidence) {
    Evaluation here = evaluate(w);
    Evaluation ahead = evaluate(Vectors.points(1, w, 1, h));
    Evaluation behind = evaluate(Vectors.points(1, w, -1, h));
    evidence.atMost(
        "‖∇F(w + h) − 2∇F(w) + ∇F(w − h)‖ ≤ ρ‖h‖²",
        norm.dual(
            Vectors.gradients(
                1, Vectors.gradients(1, ahead.gradient, 1, behind.gradient), -2, here.gradient)),
        objective.hessianLipschitz() * Vectors.square(norm.primal(h)),
        ahead.gradientError + behind.gradientError + 2 * here.gradientError + 2 * cancellation());
  }

  private void steepness(double @Primal [] w, double @Primal [] unused, Evidence evidence) {
    Evaluation here = evaluate(w);
    evidence.atMost(
        "‖∇F(w)‖ ≤ its bound",
        norm.dual(here.gradient),
        objective.gradientBound(),
        here.gradientError + cancellation());
    double most = objective.euclideanGradientBound();
    if (most != Double.POSITIVE_INFINITY) {
      evidence.atMost(
          "‖∇F(w)‖₂ ≤ its bound",
          norm.space().euclideanNorm(here.gradient),
          most,
          objective.roundings() * Rounding.DOUBLE.ofTerms(most));
    }
  }

  private void lowerBound(double @Primal [] w, double @Primal [] unused, Evidence evidence) {
    Evaluation here = evaluate(w);
    evidence.atMost(
        "the lower bound ≤ F(w)",
        objective.infimum(),
        here.value,
        here.valueError + cancellation() * scale);
  }

  /** A formula such as 1 − cos x errs near 0 as much as it does at the problem's own scale. */
  private double cancellation() {
    return 2
        * objective.roundings()
        * Rounding.DOUBLE.unit()
        * objective.gradientLipschitz()
        * scale
        * n;
  }

  private double change(Evaluation to, Evaluation from) {
    return norm.dual(Vectors.gradients(1, to.gradient, -1, from.gradient));
  }

  private void search(String what, Rule rule, List<double @Primal []> points, boolean climb) {
    WorstCase search =
        new WorstCase(
            (z, evidence) -> {
              double @Primal [] w = Vectors.times(1, Arrays.copyOf(z, n));
              double @Primal [] h = Vectors.times(1, Arrays.copyOfRange(z, n, 2 * n));
              if (IntStream.range(0, n)
                  .allMatch(i -> Math.abs(w[i] - centre[i]) + Math.abs(h[i]) <= REACH * scale)) {
                rule.at(w, h, evidence);
              }
            },
            random);
    for (double @Primal [] w : points) {
      double @Primal [] axis = Vectors.zeros(n);
      axis[random.nextInt(n)] = 1;
      for (double @Primal [] along : List.<double @Primal []>of(axis, direction(), mostCurved(w))) {
        double[] h = Vectors.times(Math.scalb(scale, -random.nextInt(2, 12)), along);
        search.offer(DoubleStream.concat(Arrays.stream(w), Arrays.stream(h)).toArray());
      }
    }
    WorstCase.Point worst = search.climb(climb ? MOVES : 0);
    if (worst.violation() != null) {
      throw new AssertionError(
          "the objective's "
              + what
              + " is wrong: "
              + worst.violation()
              + "\n  at w = "
              + WorstCase.show(Arrays.copyOf(worst.z(), n))
              + "\n  and h = "
              + WorstCase.show(Arrays.copyOfRange(worst.z(), n, 2 * n))
              + origin());
    }
  }

  /** The power method on differences of the gradient. */
  private double @Primal [] mostCurved(double @Primal [] w) {
    double @Dual [] here = evaluate(w).gradient;
    double @Primal [] h = direction();
    for (int i = 0; i < POWER_ITERATIONS; i++) {
      double @Dual [] there = evaluate(Vectors.points(1, w, 0x1p-12 * scale, h)).gradient;
      h = Vectors.unit(Vectors.direction(norm, Vectors.gradients(1, there, -1, here)), h);
    }
    return h;
  }

  /** Steepest descent with a step that doubles while it gains, since L may be far too large. */
  private double @Primal [] descend(double @Primal [] from) {
    double @Primal [] w = from;
    Evaluation here = evaluate(w);
    double length = scale;
    for (int t = 0; t < DESCENT_STEPS; t++) {
      double @Primal [] next =
          Vectors.points(1, w, -length, Vectors.direction(norm, here.gradient));
      Evaluation there = Vectors.distance(next, centre) < REACH * scale / 2 ? evaluate(next) : here;
      boolean gained = there.value < here.value;
      length *= gained ? 2 : 0.25;
      w = gained ? next : w;
      here = gained ? there : here;
    }
    return w;
  }

  private double @Primal [] direction() {
    double[] entries = random.doubles(n, -1, 1).toArray();
    return Vectors.times(1, entries);
  }

  private Evaluation evaluate(double @Primal [] w) {
    Evaluation found;
    try {
      found = new Evaluation(objective, w.clone());
    } catch (RuntimeException e) {
      throw new AssertionError(
          "the objective threw " + e + "\n  at w = " + WorstCase.show(w) + origin(), e);
    }
    if (!Double.isFinite(found.value)
        || !Arrays.stream(found.gradient).allMatch(Double::isFinite)) {
      throw new AssertionError(
          "the objective gave the value "
              + found.value
              + " and the gradient "
              + WorstCase.show(found.gradient)
              + "\n  at w = "
              + WorstCase.show(w)
              + origin());
    }
    return found;
  }

  private String origin() {
    return "\n  found with -D" + Seeds.PROPERTY + "=" + seed;
  }
}
