package dev.tailbound.cli.internal.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.Numbers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;

/**
 * A program that answers each line with one line. Whatever goes wrong with it is a {@link
 * BadInput}.
 */
final class ChildProcess implements AutoCloseable {
  private static final int LAST_WORDS = 300;

  /** How long a program that has closed its output gets to exit, and its last words to arrive. */
  private static final long GRACE_MILLIS = 1000;

  private final Process process;
  private final long timeoutMillis;
  private final InputStream replies;
  private final Set<ProcessHandle> offspring = new HashSet<>();
  private final AtomicReference<String> errors = new AtomicReference<>("");
  private final Future<?> listening;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(
          task -> {
            Thread thread = new Thread(task);
            thread.setDaemon(true);
            return thread;
          });

  ChildProcess(List<String> command, double timeoutSeconds) {
    try {
      this.process = new ProcessBuilder(command).start();
    } catch (IOException e) {
      throw new BadInput(
          "cannot start "
              + BadInput.quote(command.get(0))
              + "; give the program and each argument as words of their own, after --");
    }
    this.timeoutMillis = (long) Math.ceil(1000 * timeoutSeconds);
    this.replies = process.getInputStream();
    InputStream source = process.getErrorStream();
    AtomicReference<String> sink = errors;
    this.listening = threads.<Boolean>submit(() -> keepTail(source, sink));
  }

  private static boolean keepTail(InputStream source, AtomicReference<String> sink)
      throws IOException {
    Reader reader = new InputStreamReader(source, UTF_8);
    char[] buffer = new char[4096];
    for (int count = reader.read(buffer); count >= 0; count = reader.read(buffer)) {
      String text = sink.get() + new String(buffer, 0, count);
      sink.set(text.substring(Math.max(0, text.length() - LAST_WORDS)));
    }
    return true;
  }

  /** Sends a line, and returns the reply, which may have at most so many bytes. */
  String ask(String request, int longest) {
    String reply =
        inTime(
            () -> {
              process.getOutputStream().write((request + "\n").getBytes(UTF_8));
              process.getOutputStream().flush();
              return readLine(longest);
            },
            "gave no reply within %s s; flush each reply, or raise --timeout");
    if (reply.isEmpty()) {
      throw ended("before it replied");
    }
    if (reply.length() > longest) {
      throw failure(
          "floods its output, with a line of more than " + Numbers.count(longest) + " bytes");
    }
    return reply;
  }

  /** Returns the line with its end, or nothing at the end of the output. */
  private String readLine(int longest) throws IOException {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    for (int next = replies.read(); next >= 0; next = replies.read()) {
      line.write(next);
      if (next == '\n' || line.size() > longest) {
        break;
      }
    }
    return line.toString(UTF_8);
  }

  /** Ends its input, and requires it to exit with nothing more to say. */
  void finish() {
    process.descendants().forEach(offspring::add);
    String more =
        inTime(
            () -> {
              process.getOutputStream().close();
              String line = readLine(LAST_WORDS);
              return line.isEmpty() && process.waitFor() == 0 ? "" : line.isEmpty() ? "\0" : line;
            },
            "did not exit within %s s of the end of its input");
    if (more.equals("\0")) {
      throw ended("at the end of its input");
    }
    if (!more.isEmpty()) {
      throw failure(
          "printed more than one line for a request, such as " + BadInput.quote(more.strip()));
    }
  }

  private String inTime(Callable<String> exchange, String late) {
    try {
      return threads.<String>submit(exchange).get(timeoutMillis, TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw failure(late.formatted(Numbers.format(timeoutMillis / 1000.0)));
    } catch (ExecutionException brokenPipe) {
      throw ended("before it replied");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw failure("was interrupted");
    }
  }

  private BadInput ended(String when) {
    try {
      boolean exited = process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      listening.get(GRACE_MILLIS, TimeUnit.MILLISECONDS);
      return failure(
          (exited ? "exited with code " + process.exitValue() : "closed its pipes") + " " + when);
    } catch (ExecutionException | TimeoutException e) {
      return failure("stopped " + when);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return failure("was interrupted");
    }
  }

  /** Returns the refusal of a program that has done this, with its last words. */
  BadInput failure(String what) {
    String words = errors.get().strip();
    return new BadInput(
        "the program " + what + (words.isEmpty() ? "" : "; its last words: " + words));
  }

  @Override
  public void close() {
    process.descendants().forEach(offspring::add);
    // The handle, unlike the process, does not wait for a pipe that a thread is blocked on.
    process.toHandle().destroyForcibly();
    offspring.forEach(ProcessHandle::destroyForcibly);
    threads.shutdownNow();
  }
}
