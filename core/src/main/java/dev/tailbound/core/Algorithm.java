package dev.tailbound.core;

import dev.tailbound.core.internal.checkpoint.Checkpoints;
import dev.tailbound.qual.Primal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** A method with its settings: immutable, and able to start any number of runs. */
public interface Algorithm<V> {
  Space<V> space();

  /**
   * Starts at a copy of the point.
   *
   * @throws IllegalArgumentException if the point is empty or not finite
   */
  Run<V> start(@Primal V point);

  /**
   * Moves a finite point to the nearest one that {@link #start} accepts. Only a method that keeps
   * to a domain has anything to do.
   */
  default void project(@Primal V point) {}

  /**
   * Continues from a checkpoint. On the same release, kernel, vector width and JVM, the run goes on
   * with the very bits that it would have had without the interruption.
   *
   * <p>A checkpoint holds no code: a schedule or a norm of your own is taken from this algorithm,
   * unchecked. Every other setting must be the one that was saved.
   *
   * @throws IOException if the file is not a whole checkpoint of this algorithm; the message names
   *     the file and the cause
   */
  Run<V> resume(Path file) throws IOException;

  /**
   * Continues from the checkpoint that is the rest of this stream, as {@link #resume(Path)} does.
   * The stream is left open. Its bytes pass through a temporary file, which is deleted.
   */
  default Run<V> resume(InputStream in) throws IOException {
    return Checkpoints.<Run<V>>fromStream(in, this::resume);
  }
}
