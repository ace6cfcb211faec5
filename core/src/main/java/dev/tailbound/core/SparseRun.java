package dev.tailbound.core;

import dev.tailbound.qual.Dual;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * Algorithm 1 or 2 in progress, with steps that cost only as much as the gradient has non-zeros.
 *
 * <p>Every coordinate with momentum still moves in every step, as in a dense run, but is worked out
 * only when read. The state is in doubles, also for float data. About one step in 12/((q − 1)·α),
 * where q is the dual exponent, takes a pass over the whole dimension.
 *
 * <p>Reading changes nothing. A run is not thread-safe. Not for others to implement: it may gain
 * methods.
 *
 * @param <V> the array type of gradient values and of copies
 */
public interface SparseRun<V> {
  int dimension();

  /** Returns one coordinate of the point at which the next gradient is wanted. */
  double query(int index);

  /**
   * Takes the gradient that has {@code values[k]} at {@code indices[k]} for k below {@code count},
   * and 0 elsewhere. Indices may come in any order, and the values at a repeated one are added.
   * Neither array is changed or kept, and a refused gradient changes nothing.
   *
   * @throws NonFiniteGradientException naming the coordinate, not k
   * @throws IllegalArgumentException if an index or the count is out of range
   * @throws ArithmeticException if the step could overflow an entry of a point
   */
  void step(int[] indices, @Dual V values, int count);

  /** Returns one coordinate of the answer so far. */
  double iterate(int index);

  /** Returns the answer so far in a new array. */
  @Primal
  V copyIterate();

  /** Returns one coordinate of m_t. */
  double momentum(int index);

  /** Returns ‖m_t‖_*. */
  double momentumNorm();

  /** Returns the dual norm of the last gradient before clipping, or 0 before the first. */
  double gradientNorm();

  /** Returns min(1, τ/‖g_t‖_*) for the last gradient, or 1 before the first. */
  double clipFactor();

  /** Returns the number of gradients taken. */
  long steps();

  /** Writes a checkpoint for {@code resumeSparse}, as {@link Run#save} does. */
  void save(Path file) throws IOException;

  /** Writes the bytes that a file would hold. The stream is flushed, and left open. */
  void save(OutputStream out) throws IOException;
}
