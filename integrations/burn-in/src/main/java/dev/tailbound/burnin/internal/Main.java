package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.CommandFrame;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine;

/** The experiment of Section 4 and Appendix D of Cutkosky and Mehta (2021), as a command. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    Offline.enforce();
    return CommandFrame.run(new CommandLine(new BurnInCommand()), args, out, err);
  }
}
