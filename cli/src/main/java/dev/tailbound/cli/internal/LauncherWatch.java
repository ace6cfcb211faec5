package dev.tailbound.cli.internal;

import java.io.File;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The launcher stays between its caller and this JVM, so killing it must end the JVM too. */
public final class LauncherWatch {
  private static final int TERMINATED = 143;
  private static final long PERIOD = TimeUnit.MILLISECONDS.toNanos(200);

  private LauncherWatch() {}

  /** Starts to watch, if there is a launcher whose process this JVM can see. */
  public static void start() {
    Long launcher = Long.getLong("tailbound.launcher");
    if (launcher != null) {
      Thread watcher = new Thread(() -> watch(launcher), "tailbound-launcher");
      watcher.setDaemon(true);
      watcher.start();
    }
  }

  private static void watch(long launcher) {
    // A shell on Windows numbers its processes in its own way, and a sandbox hides its subshells.
    if (File.separatorChar != '/'
        || ProcessHandle.current().parent().flatMap(ProcessHandle::parent).isEmpty()) {
      return;
    }
    // One look can fail, as when the JVM has run out of file descriptors.
    for (int misses = 0; misses < 2; misses = descendsFrom(launcher) ? 0 : misses + 1) {
      LockSupport.parkNanos(PERIOD);
    }
    System.exit(TERMINATED);
  }

  /** A dead process looks alive until it is waited for, but it loses its children at once. */
  private static boolean descendsFrom(long pid) {
    Optional<ProcessHandle> ancestor = Optional.of(ProcessHandle.current());
    while (ancestor.isPresent() && ancestor.get().pid() != pid) {
      ancestor = ancestor.get().parent();
    }
    return ancestor.isPresent();
  }
}
