package dev.tailbound.proofs.internal.shared.study;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.Noise;
import dev.tailbound.proofs.Objective;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.Shape;
import dev.tailbound.proofs.internal.problem.Separable;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.qual.Primal;
import java.util.List;
import java.util.Optional;

/**
 * The problems that a campaign can name, by the fields problem, dimension, primal, noise, tailIndex
 * and noiseScale. Each is Σ φ(w_i), and starts where φ is steepest, or for log cosh at 2. Under a
 * {@link Geometry} with blocks or two norms, noise falls on random entries.
 */
public final class BuiltInProblems {
  public static final String NAMES = "log-square, cosine, rational, gaussian-well or log-cosh";
  public static final String NOISES = "pareto, student, stable, two-point, multiplicative or none";

  private static final int LARGEST_DIMENSION = 1_000_000;
  private static final long LARGEST_DECOMPOSITION = 64 * 64 * 64;

  private BuiltInProblems() {}

  /** Returns the default campaign, whose sharp Theorem 2 is informative. */
  public static Campaign defaults(Kernel kernel) {
    return Experiments.defaults(kernel)
        .with("steps", 1_000_000)
        .with("moment", 1.8)
        .with("problem", "log-square")
        .with("dimension", 10)
        .with("primal", 2.0)
        .with("noise", "pareto")
        .with("tailIndex", 1.9)
        .with("noiseScale", 1.0);
  }

  public static Problem of(Campaign campaign) {
    String name = campaign.word("problem");
    return switch (name) {
      case "log-square" -> of(campaign, Shape.LOG_SQUARE, 1);
      case "cosine" -> of(campaign, Shape.COSINE, Math.PI / 2);
      case "rational" -> of(campaign, Shape.RATIONAL, Math.sqrt(1.0 / 3));
      case "gaussian-well" -> of(campaign, Shape.GAUSSIAN_WELL, 1);
      case "log-cosh" -> of(campaign, Shape.LOG_COSH, 2);
      default -> throw unknown("problem", name, NAMES);
    };
  }

  private static Problem of(Campaign campaign, Shape curve, double coordinate) {
    long dimension = campaign.count("dimension");
    if (dimension < 1 || dimension > LARGEST_DIMENSION) {
      throw new IllegalArgumentException(
          "the dimension must be from 1 to " + LARGEST_DIMENSION + ", but is " + dimension);
    }
    Geometry geometry = Geometry.of(campaign);
    Norm<double[]> norm = geometry.norm(Space.doubles(kernel(campaign)), (int) dimension);
    for (MatrixShape shape : geometry.shapes(dimension)) {
      if (geometry.primalExponent().isEmpty()
          && (long) shape.smallerSide() * shape.size() > LARGEST_DECOMPOSITION) {
        throw new IllegalArgumentException(
            "validate decomposes each matrix at every step, and "
                + shape
                + " is past its limit, the work of 64x64; plan takes any size");
      }
    }
    Objective objective =
        new Separable(curve, (int) dimension, norm, Optional.of(geometry.layout((int) dimension)));
    double @Primal [] start = start(geometry.shapes(dimension), (int) dimension, coordinate);
    double scale = Require.nonNegative("the scale of the noise", campaign.real("noiseScale"));
    if (campaign.word("noise").equals("multiplicative")) {
      Require.that(scale == 1, "the scale of multiplicative noise", scale, "1");
      return Problem.multiplicative(objective, start, campaign.real("tailIndex"));
    }
    Noise noise = noise(campaign.word("noise"), campaign.real("tailIndex"));
    Noise scaled = scale == 1 ? noise : noise.times(scale);
    return geometry.primalExponent().isEmpty() || geometry.clipsInL2()
        ? Problem.inRandomEntries(objective, start, scaled)
        : Problem.additive(objective, start, scaled);
  }

  /** Takes the signs of a Hadamard matrix, whose first row is positive, to give full rank. */
  private static double @Primal [] start(List<MatrixShape> shapes, int dimension, double size) {
    double @Primal [] start = new double @Primal [dimension];
    int next = 0;
    for (MatrixShape shape : shapes) {
      for (int i = 0; i < shape.size(); i++) {
        start[next++] =
            Integer.bitCount((i / shape.columns()) & (i % shape.columns())) % 2 == 0 ? size : -size;
      }
    }
    return start;
  }

  private static Noise noise(String name, double tailIndex) {
    return switch (name) {
      case "pareto" -> Noise.pareto(tailIndex, 0.1);
      case "student" -> Noise.studentT(tailIndex);
      case "stable" -> Noise.stable(tailIndex, 1);
      case "two-point" -> Noise.twoPoint(100, 1e-4);
      case "none" -> Noise.none();
      default -> throw unknown("noise", name, NOISES);
    };
  }

  private static Kernel kernel(Campaign campaign) {
    String name = campaign.word("kernel");
    return switch (name) {
      case "simd" -> Kernel.simd();
      case "scalar" -> Kernel.scalar();
      default -> throw unknown("kernel", name, "simd or scalar");
    };
  }

  private static IllegalArgumentException unknown(String kind, String name, String choices) {
    return new IllegalArgumentException(
        "the " + kind + " '" + name + "' is unknown; choose " + choices);
  }
}
