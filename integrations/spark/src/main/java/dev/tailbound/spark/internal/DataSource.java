package dev.tailbound.spark.internal;

import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommandFrame;
import dev.tailbound.cli.internal.shared.validate.ValidateCommand;
import dev.tailbound.models.internal.shared.DataProblem;
import dev.tailbound.proofs.Problem;
import dev.tailbound.proofs.internal.shared.campaign.Campaign;
import dev.tailbound.proofs.internal.shared.campaign.Experiment;
import dev.tailbound.proofs.internal.shared.study.Experiments;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine;

/**
 * The command line and the bytes of its data file. An executor reads them with the command's own
 * code, so it needs no shared disk, and no option can mean something else there.
 */
final class DataSource implements ExperimentSource {
  private static final long serialVersionUID = 1;
  private static final long MOST_BYTES = 1L << 30;

  private final String[] args;

  /** A reader goes by the name's ending. */
  private final String ending;

  private final byte[] content;
  private transient @Nullable Problem problem;

  DataSource(String[] args, Path file) {
    this.args = args.clone();
    this.ending = String.valueOf(file.getFileName()).replaceFirst(".*?([\\w.]{0,16})$", "$1");
    try {
      if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
        throw BadInput.in(file, "only a plain file of up to 1 GiB can be sent to the executors");
      }
      this.content = Files.readAllBytes(file);
    } catch (IOException e) {
      throw BadInput.of(file, e);
    }
  }

  @Override
  public Experiment of(Campaign campaign) throws IOException {
    return Experiments.of(campaign, problem(campaign));
  }

  private synchronized Problem problem(Campaign campaign) throws IOException {
    Problem known = problem;
    if (known == null) {
      Path copy = Files.createTempFile("tailbound", ending);
      try {
        known = read(Files.write(copy, content));
      } finally {
        Files.delete(copy);
      }
      if (!(known instanceof DataProblem data
          && data.hash().equals(campaign.word(Campaign.DATA)))) {
        throw new BadInput("the data file changed while the command was starting; run it again");
      }
      problem = known;
    }
    return known;
  }

  /** Nothing is executed, so the data file is the only path that is ever opened. */
  private Problem read(Path copy) {
    ValidateCommand validate = new ValidateCommand();
    CommandLine commands = Main.commands(validate);
    commands.registerConverter(Path.class, name -> copy);
    commands.setExecutionStrategy(parsed -> 0);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    CommandFrame.run(commands, args, nowhere, nowhere);
    return validate.problem();
  }
}
