package dev.tailbound.proofs.internal.audit;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.internal.pathwise.Plain;
import dev.tailbound.proofs.internal.pathwise.PlainNorm;
import dev.tailbound.proofs.internal.pathwise.Update;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The usual ways to get Algorithms 1 and 2 wrong, as recipes. The more common come first. */
final class Mistakes {
  private final Update update;
  private final List<Recipe> recipes = new ArrayList<>();

  private Mistakes(Update update) {
    this.update = update;
  }

  /**
   * Returns the recipes to try.
   *
   * @param layouts ways in which the parameters may be split into layers
   * @param stretch the length of the deviating step over η, or NaN
   * @param momentumNorm at that step
   */
  static List<Recipe> of(
      Update update, List<List<Integer>> layouts, double stretch, double momentumNorm) {
    Mistakes mistakes = new Mistakes(update);
    mistakes.addClips();
    mistakes.addMomenta();
    mistakes.addDirections();
    mistakes.addNorms();
    mistakes.addQueries();
    for (List<Integer> layout : layouts) {
      mistakes.addLayers(layout);
    }
    for (int decade = 1; decade <= 16; decade++) {
      mistakes.addEpsilon(Math.pow(10, -decade));
    }
    for (int digits : new int[] {1, 3, 17}) {
      if (stretch > 0 && Double.isFinite(stretch)) {
        mistakes.addStretch(rounded(stretch, digits));
      }
      if (stretch > 0
          && stretch < 1
          && momentumNorm > 0
          && Double.isFinite(momentumNorm / stretch)) {
        mistakes.addEpsilon(rounded(momentumNorm * (1 / stretch - 1), digits));
      }
    }
    return mistakes.recipes;
  }

  private static double rounded(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits)).doubleValue();
  }

  private void addClips() {
    double tau = update.settings().tau();
    clip("no clipping, or a larger τ", g -> g);
    clip(
        "per-coordinate clipping: each entry is clamped to ±τ, where the whole gradient should be scaled",
        g -> {
          double @Dual [] clamped = g.clone();
          Arrays.setAll(clamped, i -> Math.max(-tau, Math.min(tau, g[i])));
          return clamped;
        });
    clip(
        "every gradient is scaled to norm τ, also the shorter ones",
        g -> update.norm().dual(g) > 0 ? Plain.over(g, update.norm().dual(g) / tau) : g);
    String late = "clipping after momentum: the average is clipped, where each gradient should be";
    recipes.add(
        new Recipe(update, "clip", late) {
          @Override
          double @Dual [] clip(double @Dual [] g) {
            return g;
          }

          @Override
          double @Dual [] mix(double @Dual [] m, double @Dual [] g, long t) {
            return Plain.clip(norm, super.mix(m, g, t), tau);
          }
        });
  }

  private void addMomenta() {
    double alpha = update.settings().alpha();
    double beta = update.settings().beta();
    String corrected = "bias correction: the momentum is divided by 1 − β^t, as in Adam";
    recipes.add(
        new Recipe(update, "momentum", corrected) {
          @Override
          double loggedFactor(long t) {
            return 1 / bias(t);
          }
        });
    recipes.add(
        new Recipe(update, "momentum", corrected + ", and stored so") {
          @Override
          double @Dual [] mix(double @Dual [] m, double @Dual [] clipped, long t) {
            return Plain.over(super.mix(m, clipped, t), bias(t));
          }
        });
    recipes.add(
        new Recipe(update, "step", "bias correction: the step is divided by 1 − β^t, as in Adam") {
          @Override
          double @Primal [] direction(double @Dual [] m, long t) {
            return Plain.over(super.direction(m, t), bias(t));
          }
        });
    weights("α and β are swapped", alpha, beta, beta);
    weights("the factor α is missing: m = β·m + g, as in heavy-ball momentum", beta, 1, 1);
    weights(
        "the momentum starts at the first gradient, where it should start at 0", beta, alpha, 1);
  }

  private void addDirections() {
    Norm<double[]> norm = update.norm();
    direction("ascent: the step has the wrong sign", m -> Plain.over(Plain.direction(norm, m), -1));
    direction("no normalisation: the step is η·m", m -> rawStep(m, 1));
  }

  private void addNorms() {
    Norm<double[]> norm = update.norm();
    double tau = update.settings().tau();
    List<Double> primalExponents = new ArrayList<>(List.of(2.0, 1.0, Double.POSITIVE_INFINITY));
    if (norm instanceof PlainNorm lp) {
      primalExponents.add(PlainNorm.conjugate(lp.primalExponent()));
    }
    for (double a : primalExponents) {
      PlainNorm other = new PlainNorm(a);
      double q = PlainNorm.conjugate(a);
      String wrong =
          "the wrong dual norm: l_" + (Double.isInfinite(q) ? "∞" : brief(q)) + " is used ";
      clip(wrong + "in the clip", g -> Plain.clip(other, g, tau));
      direction(wrong + "for the direction", m -> Plain.direction(other, m));
      recipes.add(
          new Recipe(update, "", wrong + "throughout") {
            @Override
            double @Dual [] clip(double @Dual [] g) {
              return Plain.clip(other, g, tau);
            }

            @Override
            double @Primal [] direction(double @Dual [] m, long t) {
              return Plain.direction(other, m);
            }
          });
      direction(wrong + "to divide m by, with no duality map", m -> rawStep(m, other.dual(m)));
    }
    direction("m is divided by its dual norm, with no duality map", m -> rawStep(m, norm.dual(m)));
  }

  private void addQueries() {
    double lead = update.settings().beta() / update.settings().alpha();
    if (update.transported()) {
      query("a flipped extrapolation: the query lies behind the iterate, not ahead of it", -lead);
      query("no extrapolation: the gradient is taken at the iterate, as in Algorithm 1", 0);
      query(
          "the extrapolation has the factor β, as Nesterov's does, not β/α",
          update.settings().beta());
      query("the extrapolation has the factor 1/α, not β/α", lead + 1);
    } else {
      query("the query is extrapolated: this is Algorithm 2, nigt", lead);
    }
  }

  private void addLayers(List<Integer> sizes) {
    Norm<double[]> norm = update.norm();
    double tau = update.settings().tau();
    String blocks = " (blocks " + sizes + "), where one norm should span all parameters";
    DualMap clipEach = g -> Layers.each(sizes, g, part -> Plain.clip(norm, part, tau));
    Heading stepEach = m -> Layers.each(sizes, m, part -> Plain.direction(norm, part));
    clip("per-layer clipping" + blocks, clipEach);
    direction("per-layer normalisation" + blocks, stepEach);
    both("", "per-layer clipping and normalisation" + blocks, clipEach, stepEach);
  }

  private void addEpsilon(double epsilon) {
    Norm<double[]> norm = update.norm();
    double tau = update.settings().tau();
    String what = "an epsilon in the norm: ";
    String size = brief(epsilon);
    DualMap clip = g -> Plain.over(g, Math.max(1, (norm.dual(g) + epsilon) / tau));
    Heading step = m -> Plain.over(Plain.direction(norm, m), 1 + epsilon / norm.dual(m));
    direction(what + "the step divides by ‖m‖ + " + size, step);
    clip(what + "the clip divides by ‖g‖ + " + size + ", as PyTorch's clip_grad_norm_ does", clip);
    both("", what + "the clip and the step divide by the norm plus " + size, clip, step);
    direction(
        what + "the step divides by √(‖m‖² + " + size + ")",
        m ->
            Plain.over(Plain.direction(norm, m), Math.hypot(1, Math.sqrt(epsilon) / norm.dual(m))));
  }

  private void addStretch(double stretch) {
    direction(
        "another step size: the steps are " + brief(stretch) + " times η",
        m -> Plain.over(Plain.direction(update.norm(), m), 1 / stretch));
  }

  private static String brief(double value) {
    return new BigDecimal(value)
        .round(new MathContext(4))
        .stripTrailingZeros()
        .toString()
        .replace('E', 'e');
  }

  /** Returns m/divisor, misread as a step. */
  private static double @Primal [] rawStep(double @Dual [] m, double divisor) {
    double @Primal [] step = new double @Primal [m.length];
    Arrays.setAll(step, i -> divisor > 0 ? m[i] / divisor : 0);
    return step;
  }

  private interface DualMap {
    double @Dual [] of(double @Dual [] g);
  }

  private interface Heading {
    double @Primal [] of(double @Dual [] m);
  }

  private void clip(String description, DualMap clip) {
    both("clip", description, clip, m -> Plain.direction(update.norm(), m));
  }

  private void direction(String description, Heading heading) {
    both("step", description, g -> Plain.clip(update.norm(), g, update.settings().tau()), heading);
  }

  private void both(String rule, String description, DualMap clip, Heading heading) {
    recipes.add(
        new Recipe(update, rule, description) {
          @Override
          double @Dual [] clip(double @Dual [] g) {
            return clip.of(g);
          }

          @Override
          double @Primal [] direction(double @Dual [] m, long t) {
            return heading.of(m);
          }
        });
  }

  private void weights(String description, double keep, double take, double takeFirst) {
    recipes.add(
        new Recipe(update, "momentum", description) {
          @Override
          double @Dual [] mix(double @Dual [] m, double @Dual [] clipped, long t) {
            return Plain.gradients(keep, m, t == 1 ? takeFirst : take, clipped);
          }
        });
  }

  private void query(String description, double lead) {
    recipes.add(
        new Recipe(update, "query", description) {
          @Override
          double lead() {
            return lead;
          }
        });
  }
}
