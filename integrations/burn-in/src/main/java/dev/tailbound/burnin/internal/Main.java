package dev.tailbound.burnin.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tailbound.cli.internal.shared.CommandFrame;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** The experiments on the masked language model, as a command. */
public final class Main {
  private static final List<String> NAMES = List.of("muon", "step-time");

  private Main() {}

  public static void main(String[] args) {
    Locale.setDefault(Locale.ROOT);
    PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    System.exit(run(args, out, err));
  }

  static int run(String[] args, PrintWriter out, PrintWriter err) {
    Offline.enforce();
    // The burn-in experiment has no name of its own, and may be given a text called "muon".
    if (args.length > 0 && NAMES.contains(args[0]) && !Files.isRegularFile(Path.of(args[0]))) {
      String[] rest = List.of(args).subList(1, args.length).toArray(new String[0]);
      Object command = args[0].equals("muon") ? new MuonCommand() : new StepTimeCommand(out);
      return CommandFrame.run(new CommandLine(command), rest, out, err);
    }
    return CommandFrame.run(new CommandLine(new BurnInCommand()), args, out, err);
  }
}
