package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.Norm;
import dev.tailbound.proofs.reference.Vectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The directions in which an honest step may go: an enclosure, and limits on ranges as a whole.
 * Where only such a limit is known, the enclosure's radius is infinite.
 */
record Heading(Enclosure entries, List<Limit> limits) {
  /**
   * That a range of the direction, divided by the scale, misses by no more than the slack.
   *
   * @param yardstick measures the rounding of the iterates, which adds to the slack
   * @param size the miss of a direction that is twice too long
   */
  record Limit(
      int from,
      int length,
      double scale,
      String what,
      ToDoubleFunction<double[]> miss,
      Norm<double[]> yardstick,
      double slack,
      double size) {}

  Heading(Enclosure entries) {
    this(entries, List.of());
  }

  /** Returns the directions within a distance of this one. */
  static Heading near(double[] mid, Norm<double[]> norm, double slack) {
    return within(
        mid,
        norm,
        slack,
        seen -> norm.primal(Vectors.points(1, Sides.any(seen), -1, Sides.any(mid))));
  }

  static Heading within(
      double[] mid, Norm<double[]> norm, double slack, ToDoubleFunction<double[]> miss) {
    double[] radius = new double[mid.length];
    Arrays.fill(radius, Double.POSITIVE_INFINITY);
    double size = norm.primal(Sides.any(mid));
    return new Heading(
        new Enclosure(mid, radius),
        List.of(new Limit(0, mid.length, 1, "the step is off η·d(m)", miss, norm, slack, size)));
  }

  /** Adds that the direction has this length, or at most this if it may be zero. */
  Heading ofLength(Norm<double[]> norm, double length, double slack, boolean mayBeZero) {
    ToDoubleFunction<double[]> miss =
        seen -> {
          double excess = norm.primal(Sides.any(seen)) - length;
          return mayBeZero ? excess : Math.abs(excess);
        };
    List<Limit> all = new ArrayList<>(limits);
    all.add(
        0,
        new Limit(
            0,
            entries.mid.length,
            1,
            "the step's length is off what η gives",
            miss,
            norm,
            slack,
            mayBeZero ? 0 : length));
    return new Heading(entries, all);
  }

  /** Returns it times a factor that is known to within an error. */
  Heading times(double factor, double error) {
    if (factor == 1 && error == 0) {
      return this;
    }
    // No entry of a unit vector exceeds 1, and Muon's quintic adds a fifth to that.
    boolean vague = error >= factor;
    double[] radius = new double[entries.mid.length];
    for (int i = 0; i < radius.length; i++) {
      double own = vague ? Math.min(entries.radius[i], 2.5) : entries.radius[i];
      radius[i] = (factor + error) * own + error * Math.abs(entries.mid[i]);
    }
    List<Limit> scaled = new ArrayList<>();
    for (Limit limit : vague ? List.<Limit>of() : limits) {
      double slack = limit.slack + error / factor * (limit.slack + Math.max(1, limit.size));
      scaled.add(moved(limit, 0, factor, slack));
    }
    return new Heading(new Enclosure(Vectors.times(factor, entries.mid), radius), scaled);
  }

  /** Lays the headings of consecutive ranges end to end. */
  static Heading joined(List<Heading> parts) {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    int n = parts.stream().mapToInt(part -> part.entries.mid.length).sum();
    Heading all = new Heading(new Enclosure(new double[n], new double[n]), new ArrayList<>());
    int from = 0;
    for (Heading part : parts) {
      int size = part.entries.mid.length;
      System.arraycopy(part.entries.mid, 0, all.entries.mid, from, size);
      System.arraycopy(part.entries.radius, 0, all.entries.radius, from, size);
      for (Limit limit : part.limits) {
        all.limits.add(moved(limit, from, 1, limit.slack));
      }
      from += size;
    }
    return all;
  }

  private static Limit moved(Limit limit, int offset, double factor, double slack) {
    return new Limit(
        limit.from + offset,
        limit.length,
        limit.scale * factor,
        limit.what,
        limit.miss,
        limit.yardstick,
        slack,
        limit.size);
  }
}
