package dev.tailbound.cli.internal.shared;

import java.io.PrintWriter;
import picocli.CommandLine;

/** How any of our commands has its arguments parsed and its failures reported. */
public final class CommandFrame {
  private CommandFrame() {}

  public static int run(CommandLine commands, String[] args, PrintWriter out, PrintWriter err) {
    commands.setOut(out).setErr(err).setExpandAtFiles(false);
    Converters.register(commands);
    GroupedHelp.install(commands);
    commands.setParameterExceptionHandler((e, unused) -> Exit.report(e, err));
    commands.setExecutionExceptionHandler((e, command, parsed) -> Exit.report(e, err));
    int code;
    try {
      code = commands.execute(args);
    } catch (VirtualMachineError | LinkageError | AssertionError e) {
      code = Exit.report(e, err);
    }
    if (out.checkError() && code == Exit.DONE) {
      code =
          Exit.report(new BadInput("standard output is closed or full, so it is cut short"), err);
    }
    err.flush();
    return code;
  }

  /** Returns the version in the jar's manifest. */
  public static String version() {
    Package here = CommandFrame.class.getPackage();
    String version = here == null ? null : here.getImplementationVersion();
    return version == null ? "(unpackaged)" : version;
  }
}
