package dev.tailbound.catalogue.internal.matrix;

import dev.tailbound.core.Kernel;
import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.NewtonSchulz;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.Reals;
import dev.tailbound.proofs.reference.Vectors;
import dev.tailbound.qual.Fresh;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** A block norm, described so that a counterexample can be read. */
record Layout(List<Layout.Part> parts, double across) {
  /** What a block's exponent applies to. */
  enum Kind {
    ENTRIES,
    SINGULAR_VALUES,
    /** The spectral norm, with Muon's five iterations. */
    QUINTIC,
    /** A {@link PlaneNorm}, which stands for a user's own. */
    PLANE
  }

  record Part(Kind kind, MatrixShape shape, double exponent, double radius) {
    Part {
      shape = kind == Kind.PLANE ? MatrixShape.row(2) : shape;
    }

    Norm<double[]> norm(Space<double[]> space) {
      return switch (kind) {
        case ENTRIES -> Norm.lp(space, exponent);
        case SINGULAR_VALUES -> Norm.schatten(space, shape, exponent);
        case QUINTIC -> NewtonSchulz.muon().applyTo(Norm.spectral(space, shape));
        case PLANE -> new PlaneNorm(space, false);
      };
    }
  }

  /** The most entries that a generated layout has. */
  static final int LARGEST = 27;

  static Arbitrary<Layout> arbitrary(List<Kind> kinds, Arbitrary<Double> exponents) {
    Arbitrary<Part> part =
        Combinators.combine(
                Arbitraries.<Kind>of(kinds), Spectrum.shapes(3), exponents, Reals.magnitudes(-2, 1))
            .<Part>as(Part::new);
    return Combinators.combine(part.list().ofMinSize(1).ofMaxSize(3), exponents)
        .<Layout>as(Layout::new);
  }

  /** Returns the layouts in which people step: any of this library's norms, exact or not. */
  static Arbitrary<Layout> ofSteps() {
    return arbitrary(
        List.of(Kind.ENTRIES, Kind.SINGULAR_VALUES, Kind.QUINTIC),
        Arbitraries.<Double>of(Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 2.0, 1.5, 3.0));
  }

  static Layout single(Kind kind, int rows, int columns) {
    return new Layout(
        List.of(new Part(kind, new MatrixShape(rows, columns), Double.POSITIVE_INFINITY, 1)),
        Double.POSITIVE_INFINITY);
  }

  /** Returns vectors that are long enough for any layout, and are cut by {@link #fit}. */
  static Arbitrary<List<Double>> entries(Arbitrary<Double> entry) {
    return entry.list().ofSize(LARGEST);
  }

  int dimension() {
    return parts.stream().mapToInt(part -> part.shape().size()).sum();
  }

  double @Fresh [] fit(List<Double> entries) {
    double @Fresh [] vector = Vectors.zeros(dimension());
    Arrays.setAll(vector, entries::get);
    return vector;
  }

  Norm<double[]> norm(Kernel kernel) {
    Space<double[]> space = Space.doubles(kernel);
    return norm(
        part -> new Norm.Block<double[]>(part.shape().size(), part.norm(space), part.radius()));
  }

  Norm<double[]> norm(Function<Part, Norm.Block<double[]>> block) {
    return Norm.<double[]>blocks(parts.stream().<Norm.Block<double[]>>map(block).toList(), across);
  }
}
