package dev.tailbound.proofs.internal.law;

import dev.tailbound.core.Norm;
import dev.tailbound.core.Smoothness;
import dev.tailbound.core.Space;
import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.util.Arrays;
import java.util.Optional;

/** A norm of either precision, taking doubles. */
final class WidenedNorm<V> implements Norm<double[]> {
  private final Norm<V> norm;
  private final Space<V> narrow;

  WidenedNorm(Norm<V> norm) {
    this.norm = norm;
    this.narrow = norm.space();
  }

  @Override
  public Space<double[]> space() {
    return Space.doubles(narrow.kernel());
  }

  @Override
  public double primal(double @Primal [] w) {
    return norm.primal(narrow.of(w));
  }

  @Override
  public double dual(double @Dual [] g) {
    return norm.dual(narrow.of(g));
  }

  @Override
  public void direction(double @Dual [] g, double @Primal [] out) {
    @Primal V direction = narrow.zeros(g.length);
    norm.direction(narrow.of(g), direction);
    Arrays.setAll(out, i -> narrow.get(direction, i));
  }

  @Override
  public Optional<Smoothness> dualSmoothness() {
    return norm.dualSmoothness();
  }
}
