package dev.tailbound.proofs.internal.shared.conform;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.internal.shared.replay.Knob;
import dev.tailbound.proofs.internal.shared.replay.Recipe;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * What a program claims to be, and so which cases it must take.
 *
 * @param fixed the settings that it is held to; NaN for one that the cases may vary
 * @param blocks its only blocks, or none if it takes any
 * @param recipe for any blocks, and without η, β and τ
 * @param scaleLimit gradients are scaled by no more than this factor, up or down
 */
public record Profile(
    Script.Told fixed,
    List<MatrixShape> blocks,
    Geometry geometry,
    Function<List<MatrixShape>, Recipe> recipe,
    double scaleLimit) {
  /** Few, because a tracing compiler starts afresh for every shape. */
  private static final List<MatrixShape> MATRICES =
      List.of(
          new MatrixShape(3, 2),
          new MatrixShape(2, 4),
          new MatrixShape(3, 3),
          new MatrixShape(5, 7));

  private static final List<MatrixShape> OTHERS =
      List.of(MatrixShape.row(2), new MatrixShape(3, 2), MatrixShape.row(1), MatrixShape.row(37));

  List<MatrixShape> drawBlocks(RandomGenerator random) {
    if (!blocks.isEmpty()) {
      return blocks;
    }
    List<MatrixShape> pool = geometry.hasMatrixNorm() ? MATRICES : OTHERS;
    int first = random.nextInt(pool.size());
    int count = geometry.listedBlocks() > 1 ? geometry.listedBlocks() : 1 + random.nextInt(2);
    return IntStream.range(first, first + count)
        .<MatrixShape>mapToObj(i -> pool.get(i % pool.size()))
        .toList();
  }

  Script.Told drawSettings(Recipe claimed, RandomGenerator random) {
    double largestBeta = claimed.method() == NamedMethod.LION ? claimed.get(Knob.BETA2) : 1;
    return told(
        pick(random, 1, 0.1, 0.01),
        Math.min(largestBeta, pick(random, 0.9, 0.9, 0.5, 0.99, 0.75, 0)),
        pick(random, 5, 1, 0.5, Double.POSITIVE_INFINITY));
  }

  /** Returns these settings, but for those that are fixed. */
  Script.Told told(double eta, double beta, double tau) {
    return new Script.Told(or(fixed.eta(), eta), or(fixed.beta(), beta), or(fixed.tau(), tau));
  }

  private static double or(double given, double otherwise) {
    return Double.isNaN(given) ? otherwise : given;
  }

  static double pick(RandomGenerator random, double... values) {
    return values[random.nextInt(values.length)];
  }
}
