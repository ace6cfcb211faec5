package dev.tailbound.catalogue.internal.arithmetic;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.AnySide;
import dev.tailbound.qual.Fresh;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/**
 * Places in the range of a precision, from −1 for its smallest normal numbers to 1 for its largest.
 * Scaling by a power of two is exact, so an ordinary case can be moved to any of them.
 */
public final class Magnitudes {
  private Magnitudes() {}

  /** Returns places up to this far from 0. The middle and both ends are frequent. */
  public static Arbitrary<Double> within(double reach) {
    return Arbitraries.<Double>oneOf(
        Arbitraries.<Double>of(0.0, 0.0, reach, -reach), Reals.between(-reach, reach));
  }

  public static int exponent(Space<?> space, double place) {
    return (int) (place * (1 - Math.getExponent(space.minNormal())));
  }

  /** Returns 2^exponent·x, rounded to the precision. */
  public static <V> @Fresh V scaled(Space<V> space, double[] x, int exponent) {
    return space.of(Vectors.times(Math.scalb(1.0, exponent), x));
  }

  /** Returns x/2^exponent. */
  public static <V> double @Fresh [] unscaled(Space<V> space, @AnySide V x, int exponent) {
    return Vectors.times(Math.scalb(1.0, -exponent), space.toDoubles(x));
  }

  /** Returns the precision on the kernel of the check, and on the scalar one if that is another. */
  public static List<Space<?>> onBothKernels(boolean single, Kernel chosen) {
    List<Space<?>> spaces = new ArrayList<>();
    spaces.add(space(single, chosen));
    if (!chosen.name().equals(Kernel.scalar().name())) {
      spaces.add(space(single, Kernel.scalar()));
    }
    return spaces;
  }

  public static Space<?> space(boolean single, Kernel kernel) {
    return single ? Space.floats(kernel) : Space.doubles(kernel);
  }
}
