package dev.tailbound.core;

import dev.tailbound.qual.AnySide;

/**
 * Saves or restores state, so that one description serves both directions. Assign each returned
 * value back to its field, and visit the same names in the same order every time. Not for others to
 * implement: it may gain methods.
 */
public interface StateVisitor {
  /** Saves a setting; on restoring, refuses a checkpoint that has another value. */
  void setting(String name, String value);

  /** Saves a setting; on restoring, refuses a checkpoint that has another value. */
  void setting(String name, double value);

  /** Saves and returns the value, or returns the saved one. */
  long count(String name, long value);

  /** Saves and returns the value, or returns the saved one. */
  double scalar(String name, double value);

  /** Saves the entries, or overwrites them with the saved ones. */
  <V> void vector(String name, Space<V> space, @AnySide V entries);
}
