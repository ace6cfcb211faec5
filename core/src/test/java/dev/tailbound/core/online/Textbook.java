package dev.tailbound.core.online;

import static dev.tailbound.core.online.Fixtures.cube;
import static dev.tailbound.core.online.Fixtures.loss;

import dev.tailbound.core.Space;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The learners and conversions as their equations read, with no care for range or speed. */
final class Textbook {
  private Textbook() {}

  static double[] sum(double a, double[] x, double b, double[] y) {
    double[] out = new double[x.length];
    Arrays.setAll(out, i -> a * x[i] + b * y[i]);
    return out;
  }

  static double[] times(double a, double[] x) {
    return sum(a, x, 0, x);
  }

  static double dot(double[] x, double[] y) {
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += x[i] * y[i];
    }
    return sum;
  }

  static double norm(double[] x) {
    return Math.sqrt(dot(x, x));
  }

  /** The ball of radius {@code size}, or the cube [−size/2, size]^d. */
  record Region(boolean ball, double size) {
    double diameter(int dimension) {
      return ball ? 2 * size : 1.5 * size * Math.sqrt(dimension);
    }

    double[] project(double[] w) {
      return ball
          ? times(Math.min(1, size / norm(w)), w)
          : Arrays.stream(w).map(x -> Math.max(-size / 2, Math.min(size, x))).toArray();
    }

    <V> Domain<V> in(Space<V> space, int dimension) {
      return ball ? Domain.ball(space, size) : cube(space, dimension, -size / 2, size);
    }
  }

  /** The learner at one index of {@link Fixtures#learners}. */
  static final class Player {
    private final int kind;
    private final Region region;
    private final double[] start;
    private double[] hint;
    private double squares;
    private int t;
    private double wealth = 2000;
    private double heads;
    private double[] free;
    private double[] v;
    double[] w;

    Player(int kind, Region region, double[] start) {
      this.kind = kind;
      this.region = region;
      this.start = start;
      w = start;
      free = start;
      hint = new double[start.length];
      v = hint;
    }

    void update(double[] loss, double[] next) {
      t++;
      if (kind == 3) {
        bet(loss);
        return;
      }
      double[] error = sum(1, loss, -1, hint);
      squares += dot(error, error);
      double[] etas = {
        0.25, 0.5 / Math.sqrt(t), region.diameter(w.length) / Math.sqrt(2 * squares)
      };
      w = region.project(sum(1, w, -etas[kind], sum(1, error, 1, next)));
      hint = next;
    }

    private void bet(double[] loss) {
      double[] out = sum(1, free, -1, w);
      double[] sent =
          norm(out) == 0 ? loss : sum(1, loss, -Math.min(0, dot(loss, out)) / dot(out, out), out);
      double coin = -dot(sent, v) / 1000;
      wealth += coin * wealth * heads / t;
      heads += coin;
      squares += dot(sent, sent);
      v = new Region(true, 1).project(sum(1, v, -2 / Math.sqrt(2 * squares), sent));
      free = sum(1, start, wealth * heads / (t + 1), v);
      w = region.project(free);
    }
  }

  /** What a run shows around one step. */
  @SuppressWarnings("ArrayRecordComponent") // Steps are read, and never compared.
  record Step(
      double[] query, double[] learnerPoint, double[] iterate, int rounds, double clipFactor) {}

  static List<Step> run(
      Fixtures.Method method, Player player, Weights weights, List<double[]> gradients) {
    List<Step> steps = new ArrayList<>();
    double[] y = player.w;
    double total = 0;
    double z = 0.5;
    for (int t = 1; steps.size() + 2 <= gradients.size(); t++) {
      double alpha = weights.at(t);
      double next = weights.at(t + 1L);
      total += alpha;
      double[] w = player.w;
      double[] x = sum(1 - alpha / total, y, alpha / total, w);
      double[] g = gradients.get(steps.size());
      z += total * dot(g, g);
      y = method == Fixtures.Method.ACCELERATED ? sum(1, x, -3 / Math.sqrt(z), g) : x;
      double tau =
          switch (method) {
            case CLIPPED_GROWING -> 0.75 * Math.pow(t / Math.log(2 * t * (t + 1) / 0.25), 1 / 1.5);
            case CLIPPED_CONSTANT -> 1.25;
            default -> Double.POSITIVE_INFINITY;
          };
      double factor = Math.min(1, tau / norm(g));
      double[] query =
          switch (method) {
            case AVERAGED, AVERAGED_WITH_HINTS -> w;
            case SCHEDULE_FREE -> sum(0.25, w, 0.75, x);
            default -> x;
          };
      steps.add(new Step(query, w, y, t, factor));
      double[] hint =
          switch (method) {
            case OPTIMISTIC, AVERAGED_WITH_HINTS -> g;
            case LOOK_AHEAD -> gradients.get(steps.size());
            default -> new double[g.length];
          };
      if (method == Fixtures.Method.LOOK_AHEAD) {
        steps.add(new Step(sum(total / (total + next), x, next / (total + next), w), w, y, t, 1));
      }
      player.update(times(alpha * factor, g), times(next, hint));
    }
    return steps;
  }
}
