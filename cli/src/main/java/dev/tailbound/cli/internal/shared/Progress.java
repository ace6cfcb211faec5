package dev.tailbound.cli.internal.shared;

import java.io.PrintWriter;

/** One line on standard error that rewrites itself and is gone when closed. Thread-safe. */
public final class Progress implements AutoCloseable {
  private static final long PAUSE_NANOS = 100_000_000;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintWriter err;
  private final boolean terminal;
  private boolean showing;
  private long shownAt;

  Progress(PrintWriter err, boolean terminal) {
    this.err = err;
    this.terminal = terminal;
  }

  /** Shows "label 37%", at most ten times a second. */
  public void update(String label, long done, long total) {
    if (terminal) {
      show(label + " " + (int) (100.0 * done / Math.max(1, total)) + "%");
    }
  }

  private synchronized void show(String line) {
    long now = System.nanoTime();
    if (!showing || now - shownAt >= PAUSE_NANOS) {
      err.print(ERASE_LINE + Text.oneLine(line));
      err.flush();
      showing = true;
      shownAt = now;
    }
  }

  @Override
  public synchronized void close() {
    if (showing) {
      err.print(ERASE_LINE);
      err.flush();
      showing = false;
    }
  }
}
