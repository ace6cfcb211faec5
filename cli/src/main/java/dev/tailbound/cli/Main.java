package dev.tailbound.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.Commands;
import dev.tailbound.cli.internal.LauncherWatch;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;

/** The {@code tailbound} command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    LauncherWatch.start();
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  /** Runs one command in this JVM, flushes both writers, and returns the exit code. */
  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return Commands.run(args, out, err);
  }
}
