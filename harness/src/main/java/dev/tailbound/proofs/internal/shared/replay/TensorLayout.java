package dev.tailbound.proofs.internal.shared.replay;

import dev.tailbound.core.MatrixShape;
import dev.tailbound.core.Norm;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.lanes.NormLayout;
import dev.tailbound.proofs.internal.shared.method.Geometry;
import dev.tailbound.proofs.reference.PlainNorm;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The blocks of a point, and the norms in which a method moves and clips them.
 *
 * @param tensors the shapes of the parameters
 * @param parts the ranges that have norms of their own; none for a norm that is given as code
 * @param across the exponent that joins the parts
 * @param quintic the iteration for spectral parts, or null for the exact direction
 */
public record TensorLayout(
    List<MatrixShape> tensors,
    List<NormLayout.Block> parts,
    double across,
    @Nullable Quintic quintic,
    Norm<double[]> norm,
    Norm<double[]> clipNorm) {
  /** Takes the tensors from the geometry's blocks. */
  public static TensorLayout of(Geometry geometry, int dimension) {
    NormLayout layout = geometry.layout(dimension);
    OptionalDouble whole = geometry.primalExponent();
    Norm<double[]> built = geometry.<double[]>norm(Space.doubles(), dimension);
    Norm<double[]> norm = whole.isPresent() ? new PlainNorm(whole.getAsDouble()) : built;
    return new TensorLayout(
        geometry.shapes(dimension),
        layout.blocks(),
        layout.across(),
        layout.iteration().isPresent() ? Quintic.of(layout.iteration().get()) : null,
        norm,
        geometry.clipsInL2() ? Sides.EUCLIDEAN : norm);
  }

  /** Returns one vector in a norm of which only the code is known. */
  public static TensorLayout of(Norm<double[]> norm, int dimension) {
    return new TensorLayout(
        List.of(MatrixShape.row(dimension)), List.of(), Double.POSITIVE_INFINITY, null, norm, norm);
  }

  public int dimension() {
    return tensors.stream().mapToInt(MatrixShape::size).sum();
  }

  public List<Integer> sizes() {
    return tensors.stream().<Integer>map(MatrixShape::size).toList();
  }

  public boolean hasMatrixNorm() {
    return parts.stream().anyMatch(part -> part.matrix());
  }

  public TensorLayout withParts(UnaryOperator<NormLayout.Block> change) {
    List<NormLayout.Block> changed = parts.stream().<NormLayout.Block>map(change).toList();
    return new TensorLayout(tensors, changed, across, quintic, norm, clipNorm);
  }

  public TensorLayout withQuintic(@Nullable Quintic other) {
    return new TensorLayout(tensors, parts, across, other, norm, clipNorm);
  }
}
