package dev.tailbound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.Commands;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;

/** The {@code tailbound} command. */
public final class Main {
  private static final int TERMINATED = 143;

  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    endWithLauncher();
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  /** Runs one command in this JVM, flushes both writers, and returns the exit code. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return Commands.run(args, out, err);
  }

  /** The launcher stays between its caller and this JVM, so killing it must end the JVM too. */
  @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to wait once the JVM exits.
  private static void endWithLauncher() {
    Long launcher = Long.getLong("tailbound.launcher");
    if (launcher != null) {
      ProcessHandle.of(launcher)
          .ifPresent(process -> process.onExit().thenRun(() -> System.exit(TERMINATED)));
    }
  }
}
