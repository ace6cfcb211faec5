package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.replay.ConversionParts;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import dev.tailbound.proofs.internal.shared.replay.TensorLayout;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** The kinds of case that are played. All but the first are rare in a log, or never there. */
public enum CaseFamily {
  ORDINARY("ordinary gradients"),
  ZERO("zero gradients"),
  AT_TAU("gradients exactly at τ"),
  TIES("ties"),
  RANK_ONE("rank one"),
  SMALL("small gradients"),
  TINY("tiny gradients"),
  HUGE("huge gradients");

  private static final int STEPS = 6;

  private final String words;

  CaseFamily(String words) {
    this.words = words;
  }

  /** Returns the factor on its gradients. */
  double scale(FloatFormat format) {
    // The extremes are those whose squares are out of range.
    double extreme =
        switch (format) {
          case DOUBLE -> 1e200;
          case FLOAT, BFLOAT16 -> 1e25;
          case FLOAT16 -> 1e2;
        };
    return switch (this) {
      case SMALL -> format == FloatFormat.FLOAT16 ? 0.1 : 1e-6;
      case TINY -> 1 / extreme;
      case HUGE -> extreme;
      default -> 1;
    };
  }

  Script draw(Profile profile, RandomGenerator random) {
    List<MatrixShape> blocks = profile.drawBlocks(random);
    Recipe recipe = profile.recipe().apply(blocks);
    FloatFormat format = recipe.allowances().format();
    Script.Told told = profile.drawSettings(recipe, random);
    int n = recipe.layout().dimension();
    // At the origin, the rounding of the weights hides nothing.
    double @Primal [] start = Vectors.times(random.nextBoolean() ? 0 : 0.25, eighths(n, random));
    recipe.conversion().ifPresent(parts -> pullInside(start, parts));
    double scale = scale(format) * (this == SMALL ? Profile.pick(random, 1, 0.01, 100) : 1);
    scale = Math.max(1 / profile.scaleLimit(), Math.min(profile.scaleLimit(), scale));
    List<double[]> gradients = new ArrayList<>();
    for (int t = 0; t < STEPS; t++) {
      double[] gradient = gradient(recipe.layout(), told.tau(), t, random);
      gradients.add(rounded(Vectors.times(scale, gradient), format));
    }
    return new Script(told, blocks, rounded(start, format), gradients);
  }

  private static void pullInside(double @Primal [] start, ConversionParts parts) {
    parts.learner().domain().project(start);
    Arrays.setAll(start, i -> start[i] / 2);
  }

  private double[] gradient(TensorLayout layout, double tau, int t, RandomGenerator random) {
    int n = layout.dimension();
    double @Dual [] g = Vectors.times(Profile.pick(random, 1, 1, 0.0625, 8), eighths(n, random));
    switch (this) {
      case ZERO -> {
        // All of it, its first block, or its first entry.
        int zeros = (int) Profile.pick(random, n, n, layout.sizes().get(0), 1, 0);
        Arrays.fill(g, 0, zeros, 0);
      }
      case AT_TAU -> {
        if (t % 2 == 1 && Double.isFinite(tau)) {
          // With one entry the norm is exact. With all, it is within rounding, on either side.
          Arrays.fill(g, random.nextBoolean() ? 1 : n, n, 0);
          return Vectors.times(tau, Vectors.over(g, layout.clipNorm().dual(g)));
        }
      }
      case TIES -> {
        double size = Math.abs(g[0]);
        Arrays.setAll(g, i -> Math.copySign(size, g[i]));
      }
      case RANK_ONE -> {
        int from = 0;
        for (MatrixShape shape : layout.tensors()) {
          double[] left = eighths(shape.rows(), random);
          double[] right = eighths(shape.columns(), random);
          for (int i = 0; i < shape.size(); i++) {
            g[from++] = Math.signum(left[i / shape.columns()]) * right[i % shape.columns()];
          }
        }
      }
      default -> {}
    }
    return g;
  }

  /** Returns entries that every format holds exactly. None is zero. */
  private static double[] eighths(int n, RandomGenerator random) {
    double[] entries = new double[n];
    Arrays.setAll(entries, i -> (random.nextBoolean() ? 1 : -1) * (1 + random.nextInt(24)) / 8.0);
    return entries;
  }

  /** Adding 0 turns −0 into 0. */
  private static double[] rounded(double[] entries, FloatFormat format) {
    return Arrays.stream(entries).map(entry -> format.round(entry) + 0.0).toArray();
  }

  @Override
  public String toString() {
    return words;
  }
}
