package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.core.internal.common.Require;
import dev.tailbound.proofs.TrialResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Shares the unfinished trials of campaigns among threads, and enters each batch in a store. */
public final class Runner {
  private static final int MOST_THREADS = 4096;

  /** Long enough to dwarf a save, and short enough that an interruption loses little. */
  private static final long BATCH_STEPS = 4_000_000;

  private static final long LARGEST_BATCH = 1 << 14;

  private final int threads;
  private final CampaignStore store;
  private final Workers workers;
  private double stepsRun;
  private long nanos;
  private long trialsResumed;

  public Runner(int threads, CampaignStore store) {
    this(threads, store, Workers.thisThread());
  }

  public Runner(int threads, CampaignStore store, Workers workers) {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException(
          "the number of threads must be from 1 to " + MOST_THREADS + ", but is " + threads);
    }
    this.threads = threads;
    this.store = store;
    this.workers = workers;
  }

  public static int allCores() {
    return Runtime.getRuntime().availableProcessors();
  }

  /**
   * Returns the summary of the first so many trials, running those that the store lacks.
   *
   * @param progress is told the number of finished trials after each batch, by one thread at a time
   * @throws CancellationException if this thread is interrupted, once the running batches are in
   */
  public Summary run(Campaign campaign, Experiment experiment, long trials, LongConsumer progress) {
    return run(campaign, experiment, trials, progress, null);
  }

  /**
   * Does the same, and hands over each trial's row, in order and from one thread at a time. The
   * store keeps no rows, so the trials that it has are run again.
   */
  public Summary run(
      Campaign asked,
      Experiment experiment,
      long trials,
      LongConsumer progress,
      @Nullable Consumer<TrialResult> rows) {
    Require.atLeast("the number of trials", trials, 1);
    Campaign campaign = experiment.key(asked);
    experiment.formerKey(campaign).ifPresent(former -> store.inherit(campaign, former));
    store.adopt(campaign, index -> workers.run(campaign, experiment, index, index + 1, false));
    CampaignStore.Entry entry = store.entry(campaign);
    if (!entry.summary().complete(experiment.bounds())) {
      // The stored trials stay as they are, beside a campaign that judges them by every bound.
      return run(
          campaign.with("judgedAgain", (long) campaign.real("judgedAgain", 0) + 1),
          experiment,
          trials,
          progress,
          rows);
    }
    if (entry.finished().end() > trials) {
      throw new IllegalArgumentException(
          "the campaign file already goes up to trial "
              + entry.finished().end()
              + "; ask for at least that many trials, or name another file");
    }
    long resumed = rows == null ? entry.summary().trials() : 0;
    long start = System.nanoTime();
    new Job(campaign, experiment, trials, progress, rows).finish();
    nanos += System.nanoTime() - start;
    stepsRun += (double) (trials - resumed) * experiment.steps();
    trialsResumed += resumed;
    return new Summary().merge(entry.summary());
  }

  /** Runs the one trial with this number, counted from 1, on this thread. */
  public static Summary replay(
      Experiment experiment, long seed, long number, @Nullable Consumer<TrialResult> rows) {
    Summary summary = Summary.of(experiment, seed, number - 1, number, true);
    for (TrialResult row : summary.takeRows().values()) {
      if (rows != null) {
        rows.accept(row);
      }
    }
    return summary;
  }

  /** Returns the speed so far, over all threads, or NaN if nothing had to be run. */
  public double stepsPerSecond() {
    return stepsRun == 0 ? Double.NaN : stepsRun / (nanos * 1e-9);
  }

  /** Returns how many trials came from the store instead of being run. */
  public long trialsResumed() {
    return trialsResumed;
  }

  private record Batch(long from, long to, boolean stored) {}

  private final class Job {
    private final Campaign campaign;
    private final Experiment experiment;
    private final long trials;
    private final LongConsumer progress;
    private final @Nullable Consumer<TrialResult> rows;
    private final Map<Long, TrialResult> waitingRows = new HashMap<>();
    private final long batch;
    private long rowsHandedOver;
    private long next;
    private @Nullable Throwable failure;

    Job(
        Campaign campaign,
        Experiment experiment,
        long trials,
        LongConsumer progress,
        @Nullable Consumer<TrialResult> rows) {
      this.rows = rows;
      this.campaign = campaign;
      this.experiment = experiment;
      this.trials = trials;
      this.progress = progress;
      long wanted = Math.min(BATCH_STEPS / experiment.steps(), trials / (4L * threads));
      long groups = Math.max(1, Math.min(wanted, LARGEST_BATCH) / experiment.lanes());
      this.batch = Math.min(groups * experiment.lanes(), (trials - 1) / threads + 1);
    }

    void finish() {
      List<Thread> started = new ArrayList<>();
      while (started.size() < Math.min(threads, trials)) {
        Thread worker = new Thread(this::work, "tailbound-trials-" + started.size());
        worker.setUncaughtExceptionHandler((thread, e) -> fail(e));
        worker.start();
        started.add(worker);
      }
      boolean interrupted = false;
      for (Thread worker : started) {
        while (worker.isAlive()) {
          try {
            worker.join();
          } catch (InterruptedException e) {
            interrupted = true;
            fail(new CancellationException("the campaign was interrupted"));
          }
        }
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
      rethrow();
    }

    private void work() {
      for (Batch taken = take(); taken != null; taken = take()) {
        enter(taken, workers.run(campaign, experiment, taken.from(), taken.to(), rows != null));
      }
    }

    private synchronized @Nullable Batch take() {
      Ranges finished = store.entry(campaign).finished();
      long from = rows == null ? finished.nextAbsent(next) : next;
      if (failure != null || from >= trials) {
        return null;
      }
      long size = workers.batch(experiment).orElse(batch);
      boolean stored = finished.nextAbsent(from) > from;
      next =
          Math.min(
              from + Math.min(size, trials - from),
              stored ? finished.nextAbsent(from) : finished.nextPresent(from));
      return new Batch(from, next, stored);
    }

    private synchronized void enter(Batch done, Summary summary) {
      waitingRows.putAll(summary.takeRows());
      if (!done.stored()) {
        store.add(campaign, done.from(), done.to(), summary);
      }
      Consumer<TrialResult> listener = rows;
      for (TrialResult row;
          listener != null && (row = waitingRows.remove(rowsHandedOver)) != null;
          rowsHandedOver++) {
        listener.accept(row);
      }
      progress.accept(listener != null ? rowsHandedOver : store.entry(campaign).summary().trials());
    }

    private synchronized void fail(Throwable e) {
      if (failure == null) {
        failure = e;
      }
    }

    private synchronized void rethrow() {
      if (failure instanceof RuntimeException e) {
        throw e;
      }
      if (failure instanceof Error e) {
        throw e;
      }
      if (failure != null) {
        throw new IllegalStateException(failure);
      }
    }
  }
}
