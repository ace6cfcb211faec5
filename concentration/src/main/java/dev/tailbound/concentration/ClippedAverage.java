package dev.tailbound.concentration;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import java.util.Arrays;

/** A weighted average of samples that are clipped around a centre. It is kept in doubles. */
final class ClippedAverage<V> {
  private final Norm<V> norm;
  private final Space<V> space;
  private final double[] centre;
  private final @Dual V clipped;
  private final double[] offset;
  private double totalWeight;
  private long count;
  private long clippedCount;

  ClippedAverage(Norm<V> norm, @Dual V centre) {
    this.norm = norm;
    this.space = norm.space();
    // Adding 0 turns −0 into 0, so that equal centres compare as equal.
    this.centre = Arrays.stream(space.toDoubles(centre)).map(entry -> entry + 0.0).toArray();
    if (!Arrays.stream(this.centre).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("the centre must be finite");
    }
    this.clipped = space.zeros(this.centre.length);
    this.offset = new double[this.centre.length];
  }

  void add(@Dual V sample, double tau, double weight) {
    Samples.require(space, sample, centre.length, count + 1);
    for (int i = 0; i < centre.length; i++) {
      space.set(clipped, i, space.get(sample, i) - centre[i]);
      if (!Double.isFinite(space.get(clipped, i))) {
        throw new IllegalArgumentException(
            "sample " + (count + 1) + " less the centre overflows at index " + i);
      }
    }
    if (norm.dual(clipped) > tau) {
      norm.clip(clipped, tau);
      clippedCount++;
    }
    count++;
    totalWeight += weight;
    for (int i = 0; i < centre.length; i++) {
      moveTowards(i, space.get(clipped, i), totalWeight / weight);
    }
  }

  void merge(ClippedAverage<V> other) {
    if (other == this || !Arrays.equals(centre, other.centre)) {
      throw new IllegalArgumentException(
          "only another estimator with the same dimension and centre can be merged");
    }
    count += other.count;
    clippedCount += other.clippedCount;
    totalWeight += other.totalWeight;
    for (int i = 0; i < centre.length && other.count > 0; i++) {
      moveTowards(i, other.offset[i], totalWeight / other.totalWeight);
    }
  }

  /** Dividing first keeps the difference of two huge entries finite. */
  private void moveTowards(int index, double value, double parts) {
    offset[index] += value / parts - offset[index] / parts;
  }

  long count() {
    return count;
  }

  long clippedCount() {
    return clippedCount;
  }

  double totalWeight() {
    return totalWeight;
  }

  @Dual
  V mean() {
    Samples.requireSome(count);
    double[] mean = new double[centre.length];
    Arrays.setAll(mean, i -> centre[i] + offset[i]);
    return space.of(mean);
  }
}
