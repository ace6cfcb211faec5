package dev.tailbound.cli.internal.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tailbound.cli.internal.shared.BadInput;
import dev.tailbound.cli.internal.shared.CommonOptions;
import dev.tailbound.cli.internal.shared.Exit;
import dev.tailbound.cli.internal.shared.OutputFile;
import dev.tailbound.cli.internal.shared.Progress;
import dev.tailbound.cli.internal.shared.report.JunitXml;
import dev.tailbound.cli.internal.shared.report.ReportOption;
import dev.tailbound.proofs.CheckOptions;
import dev.tailbound.proofs.Claim;
import dev.tailbound.proofs.ClaimResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code check} command. */
@Command(
    name = "check",
    description = "Check the claims of both sources, or your own, and their mutants.")
public final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ID", description = "The claims to check (default: all; see --list).")
  private List<String> ids = new ArrayList<>();

  @Option(names = "--cases", paramLabel = "N", description = "Cases per claim (default: its own).")
  private @Nullable Integer cases;

  @Option(names = "--case", paramLabel = "N", description = "Replay one case of one claim.")
  private @Nullable Integer onlyCase;

  @Option(names = "--thorough", description = "Add the long runs, which take minutes.")
  private boolean thorough;

  @Option(names = "--list", description = "List the claims, and check nothing.")
  private boolean list;

  @Option(
      names = "--claims",
      paramLabel = "JAR_OR_FOLDER",
      description =
          "Add the claims that this code provides. Repeat it for the jars that the code needs.")
  private List<Path> sources = new ArrayList<>();

  @Option(
      names = "--junit",
      paramLabel = "FILE.xml",
      description = "Also write one JUnit test case a claim.")
  private @Nullable Path junit;

  @Mixin private ReportOption report = new ReportOption();
  @Mixin private CommonOptions common = new CommonOptions();

  @Override
  public Integer call() throws IOException {
    try (ClaimSources available = new ClaimSources(sources)) {
      return check(available.matching(ids));
    }
  }

  private int check(List<Claim> claims) {
    CheckOptions options = options(claims);
    Path xml = junit;
    if (xml != null) {
      OutputFile.requireOurs(xml, "--junit", JunitXml.START);
    }
    if ((report.wanted() || xml != null) && list) {
      throw new BadInput("--list checks nothing, so there is nothing to report; drop one of them");
    }
    ObjectNode document = common.document();
    ArrayNode entries = document.putArray("claims");
    if (list) {
      for (Claim claim : claims) {
        entries.add(ClaimViews.json(claim.info()));
      }
      show(document, () -> CheckTables.printList(common.out(), claims));
      return Exit.DONE;
    }

    List<CheckRun.Timed> timed;
    try (Progress progress = common.progress()) {
      timed =
          new CheckRun(options, sources)
              .checkAll(claims, done -> progress.update("checking", done, claims.size()));
    }
    List<ClaimResult> results = timed.stream().<ClaimResult>map(CheckRun.Timed::result).toList();
    boolean allWell = true;
    for (ClaimResult result : results) {
      entries.add(ClaimViews.json(result));
      allWell &= result.asExpected();
    }
    show(document, () -> CheckTables.printResults(common.out(), options, results, !ids.isEmpty()));
    if (xml != null) {
      OutputFile.write(
          xml,
          JunitXml.of(
              "claims",
              options.seed(),
              options.kernel(),
              timed.stream().<JunitXml.TestCase>map(ClaimViews::testCase).toList()));
    }
    report.write(
        "Claims checked",
        common,
        page -> {
          CheckReport.fill(page, results);
          SlopesReport.fill(page, results, common.kernel());
        });
    return allWell ? Exit.DONE : Exit.CONTRADICTED;
  }

  private void show(ObjectNode document, Runnable table) {
    if (common.json()) {
      common.print(document);
    } else {
      table.run();
    }
  }

  private CheckOptions options(List<Claim> claims) {
    if (onlyCase != null && (claims.size() != 1 || cases != null)) {
      throw new BadInput("--case replays one case of one claim; name the claim, and drop --cases");
    }
    return new CheckOptions(
        common.kernel(),
        common.seed(),
        positive("--cases", cases),
        positive("--case", onlyCase),
        thorough);
  }

  private static OptionalInt positive(String option, @Nullable Integer value) {
    if (value == null) {
      return OptionalInt.empty();
    }
    if (value < 1) {
      throw new BadInput(option + " is " + value + "; give at least 1");
    }
    return OptionalInt.of(value);
  }
}
