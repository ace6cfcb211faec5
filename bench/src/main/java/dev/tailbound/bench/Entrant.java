package dev.tailbound.bench;

import java.io.IOException;

/**
 * A contender that is warm, and waits to be timed. A shared machine changes speed within a second,
 * so the entrants of a row take short turns, and a slow spell falls on all of them.
 */
interface Entrant extends AutoCloseable {
  int TURNS = 12;
  int TURN_MILLIS = 50;

  /** Returns when the turn is over. */
  void takeTurn() throws IOException;

  /** Returns the mean over the turns of the nanoseconds a step. */
  double finish() throws IOException;

  @Override
  default void close() throws IOException {}
}
