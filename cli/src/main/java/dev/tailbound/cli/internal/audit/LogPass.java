package dev.tailbound.cli.internal.audit;

import dev.tailbound.cli.internal.data.StepLog;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.FormatGuess;
import dev.tailbound.proofs.internal.shared.replay.FloatFormat;
import dev.tailbound.proofs.internal.shared.replay.LoggedStep;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One reading of a log. Its first steps are read ahead, because they tell how to judge it. */
final class LogPass implements AutoCloseable {
  /** The steps that are read ahead hold no more entries than this, or are three. */
  private static final int ENTRIES_AHEAD = 1 << 20;

  private final Path file;
  private final StepLog log;
  private final long most;
  private final Deque<LoggedStep> ahead = new ArrayDeque<>();
  private long read;

  /** A refusal waits for its turn, since a run that has gone wrong may end in any way. */
  private @Nullable BadInput refusal;

  LogPass(Path file, long most) {
    this.file = file;
    this.log = StepLog.open(file);
    this.most = most;
  }

  StepLog log() {
    return log;
  }

  LoggedStep first() {
    if (ahead.isEmpty() && readAhead() == null) {
      throw refusal != null
          ? refusal
          : BadInput.in(file, "there are no steps in it; write one JSON object per step");
    }
    return ahead.getFirst();
  }

  private @Nullable LoggedStep readAhead() {
    try {
      LoggedStep step = refusal == null && read++ < most ? log.next() : null;
      if (step != null) {
        ahead.addLast(step);
      }
      return step;
    } catch (BadInput e) {
      refusal = e;
      return null;
    }
  }

  FloatFormat guessFormat() {
    FormatGuess guess = new FormatGuess();
    int limit = Math.max(3, ENTRIES_AHEAD / Math.max(16, first().gradient.length));
    for (LoggedStep step = first(); step != null; ) {
      guess.add(step);
      boolean enough = ahead.size() >= limit || (ahead.size() >= 3 && guess.settled());
      step = enough ? null : readAhead();
    }
    return guess.format();
  }

  /** Returns the first steps. Those without a rate get the schedule's. */
  List<LoggedStep> opening(LongToDoubleFunction schedule) {
    int window = Auditor.window(first().gradient.length);
    boolean more = true;
    while (more && ahead.size() < window) {
      more = readAhead() != null;
    }
    List<LoggedStep> steps = new ArrayList<>();
    for (LoggedStep step : ahead) {
      steps.add(rated(step, steps.size() + 1, schedule));
    }
    return steps.stream().limit(window).takeWhile(LoggedStep::hasFiniteState).toList();
  }

  /** Feeds it every step that it wants. */
  Auditor audit(Auditor auditor, LongToDoubleFunction schedule) {
    long t = 0;
    boolean wanted = true;
    while (wanted && (!ahead.isEmpty() || readAhead() != null)) {
      wanted = auditor.accept(rated(ahead.removeFirst(), ++t, schedule));
    }
    BadInput waiting = refusal;
    if (waiting != null && !auditor.deviates()) {
      throw waiting;
    }
    return auditor;
  }

  private static LoggedStep rated(LoggedStep step, long t, LongToDoubleFunction schedule) {
    return Double.isNaN(step.rate) ? step.withRate(schedule.applyAsDouble(t)) : step;
  }

  @Override
  public void close() {
    log.close();
  }
}
