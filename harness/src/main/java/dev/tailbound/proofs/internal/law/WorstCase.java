package dev.tailbound.proofs.internal.law;

import dev.tailbound.proofs.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A search for the vector at which one inequality is nearest to failing, or fails most plainly. It
 * takes the best of some starting vectors, and climbs from them by random moves of every size.
 */
final class WorstCase {
  private static final int CLIMBS = 4;
  private static final int FINEST_MOVE = 14;

  /** Records the one inequality at a vector, or nothing if the vector is out of bounds. */
  interface Inequality {
    void at(double[] z, Evidence evidence);
  }

  @SuppressWarnings("ArrayRecordComponent") // Points are read, and never compared.
  record Point(double[] z, double score, Evidence.@Nullable Violation violation) {}

  private final Inequality inequality;
  private final RandomGenerator random;
  private final List<Point> best = new ArrayList<>();

  WorstCase(Inequality inequality, RandomGenerator random) {
    this.inequality = inequality;
    this.random = random;
  }

  void offer(double[] z) {
    best.add(score(z));
    best.sort(Comparator.comparingDouble(Point::score).reversed());
    if (best.size() > CLIMBS) {
      best.remove(CLIMBS);
    }
  }

  /** Takes vectors made of two halves, and moves each half in proportion to its own size. */
  Point climb(int moves) {
    Point top = best.get(0);
    for (Point start : best) {
      Point here = start;
      for (int move = 0; move < moves && here.score() < Double.POSITIVE_INFINITY; move++) {
        Point there = score(moved(here.z()));
        here = there.score() > here.score() ? there : here;
      }
      top = here.score() > top.score() ? here : top;
    }
    return top;
  }

  private double[] moved(double[] z) {
    int n = z.length / 2;
    int from = random.nextBoolean() ? 0 : n;
    double largest = Arrays.stream(z, from, from + n).map(Math::abs).max().orElse(0);
    double share = Math.scalb(1.0, -random.nextInt(FINEST_MOVE));
    double factor = 1 + share * random.nextDouble(-1, 1);
    int kind = random.nextInt(3);
    int one = from + random.nextInt(n);
    double[] moved = z.clone();
    for (int i = from; i < from + n; i++) {
      if (kind == 0) {
        moved[i] *= factor;
      } else if (kind == 1 || i == one) {
        moved[i] += share * (largest > 0 ? largest : 1) * random.nextDouble(-1, 1);
      }
    }
    return moved;
  }

  /** Every failure scores above every pass, and rounding can raise the score of neither. */
  private Point score(double[] z) {
    Evidence evidence = new Evidence();
    inequality.at(z, evidence);
    Evidence.Violation broken = evidence.violation();
    if (broken == null) {
      return new Point(z, Math.min(1, evidence.margin()), null);
    }
    double ratio = (broken.left() - broken.allowance()) / broken.right();
    return new Point(z, ratio > 1 ? ratio : Double.POSITIVE_INFINITY, broken);
  }

  /** Shows at most the first few entries. */
  static String show(double[] v) {
    return v.length <= 16
        ? Arrays.toString(v)
        : Arrays.toString(Arrays.copyOf(v, 16)).replace("]", ", … (" + v.length + " in all)]");
  }
}
