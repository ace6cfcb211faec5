package dev.tailbound.core;

import java.io.IOException;
import java.nio.file.Path;

/**
 * One of this library's optimisers in progress. Not for others to implement: it may gain methods.
 */
public interface Run<V> extends Optimizer<V> {
  /** Returns the number of gradients taken. */
  long steps();

  /**
   * Writes a checkpoint for {@link Algorithm#resume}. The file is replaced in one move, so a failed
   * save leaves the previous checkpoint whole.
   */
  void save(Path file) throws IOException;
}
