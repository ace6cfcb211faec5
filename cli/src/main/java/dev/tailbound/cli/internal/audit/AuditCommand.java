package dev.tailbound.cli.internal.audit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.data.StepLog;
import dev.tailbound.cli.internal.method.MethodDefaults;
import dev.tailbound.cli.internal.method.MethodSettings;
import dev.tailbound.cli.internal.method.OptimiserOptions;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.Json;
import dev.tailbound.cli.internal.shared.Numbers;
import dev.tailbound.core.Settings;
import dev.tailbound.core.Space;
import dev.tailbound.proofs.internal.shared.audit.Auditor;
import dev.tailbound.proofs.internal.shared.audit.Deviation;
import dev.tailbound.proofs.internal.shared.audit.LogAudit;
import dev.tailbound.proofs.internal.shared.audit.LoggedStep;
import dev.tailbound.proofs.internal.shared.method.NamedMethod;
import dev.tailbound.proofs.reference.PlainNorm;
import dev.tailbound.proofs.reference.Reference;
import dev.tailbound.qual.Primal;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code audit} command. */
@Command(
    name = "audit",
    description = "Check a JSON Lines log of someone else's nsgd or nigt, and name any mistake.")
public final class AuditCommand implements Callable<Integer> {
  @Spec private CommandSpec command = CommandSpec.create();

  @Parameters(paramLabel = "FILE", description = "One object per step, as trace prints them.")
  private Path file = Path.of("");

  @Option(
      names = "--start",
      paramLabel = "X",
      split = ",",
      description = "The starting point (default: the first query).")
  private double[] start = {};

  @Mixin private OptimiserOptions optimiser = new OptimiserOptions();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() {
    NamedMethod method = optimiser.method();
    if (!method.hasTheorems()) {
      throw new BadInput(
          "audit knows the rules of "
              + String.join(" and ", NamedMethod.names(NamedMethod::hasTheorems))
              + " only; for "
              + method
              + ", compare with the output of trace");
    }
    if (given("--decay") && !given("--steps")) {
      throw new BadInput("--decay depends on the length of the run; give it with --steps");
    }
    long most = optimiser.steps().orElse(Long.MAX_VALUE);
    try (StepLog log = new StepLog(file)) {
      LoggedStep entry = log.next();
      if (entry == null) {
        throw BadInput.in(file, "there are no steps in it; write one JSON object per step");
      }
      LogAudit audit = audit(method, log, most);
      for (long read = 1; entry != null && audit.accept(entry); read++) {
        entry = read < most ? following(log, audit) : null;
      }
      return report(audit, log.firstStep() - 1);
    }
  }

  /**
   * Past a deviation, lines only sharpen the diagnosis, and a run gone wrong may end in any way.
   */
  private static @Nullable LoggedStep following(StepLog log, LogAudit audit) {
    try {
      return log.next();
    } catch (BadInput e) {
      if (audit.auditor().deviates()) {
        return null;
      }
      throw e;
    }
  }

  private LogAudit audit(NamedMethod method, StepLog log, long horizon) {
    int dimension = log.dimension();
    if (start.length > 0 && start.length != dimension) {
      throw new BadInput(
          "--start has "
              + start.length
              + " entries and the log's vectors have "
              + dimension
              + "; correct it, or leave it out");
    }
    MethodSettings chosen = optimiser.settings(dimension, horizon, MethodDefaults.plain(method));
    Settings settings = chosen.momentumSettings();
    List<Integer> blocks = new ArrayList<>();
    for (int size : chosen.blocks()) {
      blocks.add(size);
    }
    Space<?> stated = optimiser.space(common.kernel());
    double @Primal @Nullable [] first = start.length > 0 ? Space.doubles().of(start) : null;
    return new LogAudit(
        Reference.of(
            method.theorems().orElseThrow(), new PlainNorm(optimiser.primalExponent()), settings),
        given("--precision") ? stated : null,
        dimension,
        first,
        given("--blocks") ? blocks : log.layers());
  }

  private boolean given(String option) {
    return command.commandLine().getParseResult().hasMatchedOption(option);
  }

  private int report(LogAudit audit, long offset) {
    Auditor auditor = audit.auditor();
    Optional<Deviation> found = auditor.deviation();
    ObjectNode document = Json.object().put("verdict", found.isPresent() ? "deviates" : "conforms");
    List<String> lines = new ArrayList<>();
    if (found.isPresent()) {
      Deviation deviation = found.get();
      long step = deviation.step() + offset;
      document.put("step", step).put("rule", deviation.rule());
      document.put("observation", deviation.observation()).put("diagnosis", deviation.diagnosis());
      lines.add(
          "Deviates at step "
              + step
              + ", from the rule '"
              + deviation.rule()
              + "', judged in "
              + audit.precision()
              + ".");
      lines.add("  seen:         " + deviation.observation());
      lines.add("  likely cause: " + deviation.diagnosis());
    } else {
      document.put("steps", auditor.steps()).put("sharpSteps", auditor.sharpSteps());
      lines.add(
          "Conforms over "
              + Numbers.count(auditor.steps(), "step")
              + ", judged in "
              + audit.precision()
              + ".");
      ArrayNode gaps = document.putArray("notChecked");
      for (String gap : audit.gaps()) {
        lines.add("  not checked: " + gap);
        gaps.add(gap);
      }
    }
    if (common.json()) {
      common.print(document.put("precision", audit.precision()));
    } else {
      PrintWriter out = common.out();
      lines.forEach(out::println);
    }
    return found.isPresent() ? Exit.CONTRADICTED : Exit.DONE;
  }
}
