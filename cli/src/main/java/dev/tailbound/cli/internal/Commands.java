package dev.tailbound.cli.internal;

import dev.tailbound.cli.internal.audit.AuditCommand;
import dev.tailbound.cli.internal.check.CheckCommand;
import dev.tailbound.cli.internal.fit.FitCommand;
import dev.tailbound.cli.internal.plan.PlanCommand;
import dev.tailbound.cli.internal.tails.TailsCommand;
import dev.tailbound.cli.internal.trace.TraceCommand;
import dev.tailbound.cli.internal.validate.ValidateCommand;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The list of commands, and how their arguments are parsed. */
@Command(
    name = "tailbound",
    description = "Stochastic optimisers that come with their proofs as executable checks.",
    synopsisSubcommandLabel = "COMMAND",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Commands.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100)
public final class Commands {
  private Commands() {}

  /** Each command is a {@code Callable<Integer>} that returns an {@link Exit} code. */
  private static CommandLine all() {
    CommandLine commands = new CommandLine(new Commands());
    commands.addSubcommand(new CheckCommand());
    commands.addSubcommand(new FitCommand());
    commands.addSubcommand(new TraceCommand());
    commands.addSubcommand(new PlanCommand());
    commands.addSubcommand(new ValidateCommand());
    commands.addSubcommand(new AuditCommand());
    commands.addSubcommand(new TailsCommand());
    commands.addSubcommand(new CommandLine.HelpCommand());
    return commands;
  }

  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return run(all(), args, out, err);
  }

  public static int run(CommandLine commands, String[] args, PrintWriter out, PrintWriter err) {
    commands.setOut(out).setErr(err).setExpandAtFiles(false);
    Converters.register(commands);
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
    Package here = Commands.class.getPackage();
    String version = here == null ? null : here.getImplementationVersion();
    return version == null ? "(unpackaged)" : version;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"tailbound " + version()};
    }
  }
}
