package dev.tailbound.cli.internal;

import dev.tailbound.cli.internal.audit.AuditCommand;
import dev.tailbound.cli.internal.audit.ConformCommand;
import dev.tailbound.cli.internal.check.CheckCommand;
import dev.tailbound.cli.internal.fit.FitCommand;
import dev.tailbound.cli.internal.plan.PlanCommand;
import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.validate.ValidateCommand;
import dev.tailbound.cli.internal.tails.TailsCommand;
import dev.tailbound.cli.internal.trace.TraceCommand;
import java.io.PrintWriter;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The list of commands. */
@Command(
    name = "tailbound",
    description = "Stochastic optimisers that come with their proofs as executable checks.",
    commandListHeading = "%nCommands:%n",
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
    commands.addSubcommand(new ConformCommand());
    commands.addSubcommand(new TailsCommand());
    CommandLine completion = new CommandLine(new AutoComplete.GenerateCompletion());
    completion
        .getCommandSpec()
        .name("completion")
        .usageMessage()
        .description(
            "Print a script that completes commands and options in bash and zsh.",
            "Load it with: source <(tailbound completion)");
    commands.addSubcommand(completion);
    commands.addSubcommand(new CommandLine.HelpCommand());
    return commands;
  }

  public static int run(String[] args, PrintWriter out, PrintWriter err) {
    return CommandFrame.run(all(), args, out, err);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"tailbound " + CommandFrame.version()};
    }
  }
}
