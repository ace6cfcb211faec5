package dev.tailbound.core;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;

/**
 * One of this library's optimisers in progress. Not for others to implement: it may gain methods.
 */
public interface Run<V> extends Optimizer<V> {
  /** Returns the number of gradients taken. */
  long steps();

  /**
   * Returns the norm of the last gradient before any clip, or 0 before the first. It is the norm in
   * which the method clips, and l_2 for a method that does not. It is NaN if the run does not know
   * it, as on resuming from a checkpoint that did not store it.
   */
  default double gradientNorm() {
    return Double.NaN;
  }

  /** Returns min(1, τ/{@link #gradientNorm}), which is 1 before the first step or with no clip. */
  default double clipFactor() {
    return 1;
  }

  /**
   * Writes a checkpoint for {@link Algorithm#resume}. The file is replaced in one move, so a failed
   * save leaves the previous checkpoint whole. It keeps its mode, and a symbolic link is followed.
   * An interrupted thread saves too, and stays interrupted.
   */
  void save(Path file) throws IOException;

  /** Writes the bytes that a file would hold. The stream is flushed, and left open. */
  void save(OutputStream out) throws IOException;
}
