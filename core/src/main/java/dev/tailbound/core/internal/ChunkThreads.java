package dev.tailbound.core.internal;

import dev.tailbound.core.internal.kernel.Job;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Threads that share the parts of a {@link Job} with its caller.
 *
 * <p>The caller takes chunks too, and never waits for a thread to arrive. So the threads may end
 * when idle and be replaced later, and nothing has to be closed. A fork-join pool would allocate a
 * task for each pass.
 */
final class ChunkThreads {
  /** Long enough to bridge the gap between the passes of one step. */
  private static final long SPIN_NANOS = 200_000;

  private static final long IDLE_NANOS = 10_000_000_000L;

  /** A job with more parts than this runs on its caller alone. */
  static final int MOST_PARTS = Pass.chunks(Integer.MAX_VALUE);

  private static final Job NONE = part -> 0;

  private final @Nullable Thread[] threads;
  private final double[] shares = new double[MOST_PARTS];
  private final AtomicBoolean reserved = new AtomicBoolean();
  private final AtomicInteger unclaimed = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();

  // The job. It is written before `unclaimed` is set, and read only after claiming a chunk.
  private Job job = NONE;
  private int chunks;
  private volatile @Nullable Throwable failure;

  ChunkThreads(int extraThreads) {
    this.threads = new Thread[extraThreads];
  }

  /** Whether the threads were free. If so, the caller must go on to {@link #run}. */
  boolean reserve() {
    return reserved.compareAndSet(false, true);
  }

  double run(Job next, int parts) {
    try {
      chunks = parts;
      int wanted = Math.min(threads.length, chunks - 1);
      for (int i = 0; i < wanted; i++) {
        hire(i);
      }
      job = next;
      failure = null;
      unfinished.set(chunks);
      unclaimed.set(chunks);
      for (Thread thread : threads) {
        if (thread != null) {
          LockSupport.unpark(thread);
        }
      }
      work();
      for (long since = System.nanoTime(); unfinished.get() > 0; ) {
        pause(System.nanoTime() - since, SPIN_NANOS);
      }
      return total();
    } finally {
      next.release();
      job = NONE;
      reserved.set(false);
    }
  }

  private double total() {
    Throwable cause = failure;
    if (cause != null) {
      throw new IllegalStateException("a thread failed in the middle of a pass", cause);
    }
    double sum = 0;
    for (int chunk = 0; chunk < chunks; chunk++) {
      sum += shares[chunk];
    }
    return sum;
  }

  private void hire(int place) {
    Thread thread = threads[place];
    if (thread == null || !thread.isAlive()) {
      thread = new Thread(this::serve, "tailbound-" + (place + 1));
      thread.setDaemon(true);
      thread.start();
      threads[place] = thread;
    }
  }

  private void serve() {
    long lastJob = System.nanoTime();
    for (long idle = 0; idle < IDLE_NANOS; idle = System.nanoTime() - lastJob) {
      if (unclaimed.get() > 0) {
        work();
        lastJob = System.nanoTime();
      } else {
        pause(idle, IDLE_NANOS);
      }
    }
  }

  private static void pause(long waited, long longestSleep) {
    if (waited < SPIN_NANOS) {
      Thread.onSpinWait();
    } else {
      LockSupport.parkNanos(longestSleep);
    }
  }

  private void work() {
    for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
      if (unclaimed.compareAndSet(left, left - 1)) {
        int chunk = chunks - left;
        try {
          shares[chunk] = job.over(chunk);
        } catch (RuntimeException | Error e) {
          failure = e;
        }
        unfinished.decrementAndGet();
      }
    }
  }
}
